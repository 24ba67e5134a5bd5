import { error, warning } from "../../../src/model/problem.ts";
import { DEFAULT_SETTINGS } from "../../../src/model/settings.ts";
import { withSafeAuthority } from "../../../src/triage/trust/authority.ts";
import { Proposals } from "../../../src/triage/trust/proposals.ts";
import { trustSettings } from "../../../src/triage/trust/settings.ts";

const scan = (name, more = {}) => ({ name, sarif: `${name}.sarif`, root: null, required: true, full: false, ...more });
const map = (entries) => new Map(Object.entries(entries));

function settle(key, trusted, offered, { base = trusted, accepted = [] } = {}) {
  const proposals = new Proposals((digest) => (accepted.some((each) => each.digest === digest) ? "maintainer" : null));
  const side = (value) => ({ ...DEFAULT_SETTINGS, [key]: value });
  const settings = trustSettings({ trusted: side(trusted), base: side(base), offered: side(offered) }, proposals);
  return { value: settings[key], proposals: proposals.all };
}

/** A setting, a tighter value and a looser one. */
const ORDERED = [
  ["failOn", 5, 7],
  ["scans", [scan("a"), scan("b")], [scan("a")]],
  ["severity", map({ a: 8, b: 5 }), map({ a: 7, b: 5 })],
  ["softDismiss", false, true],
  ["markerReach", 1, 5],
  ["markersOffFrom", 7, 9],
  ["scannerSuppressionsOffFrom", 7, 9],
  ["maxReviewDays", 30, 31],
  ["maxReviewDays", 30, null],
  ["exceptionFolders", ["a"], ["a", "b"]],
  ["upgradeBlocks", true, false],
  ["prGate", "all", "changed"],
  ["selfApproval", false, true],
  ["dismissers", ["admin"], ["admin", "write"]],
];

test.each(ORDERED)("%s tightens to %j from %j at once", (key, tight, loose) => {
  expect(settle(key, loose, tight)).toEqual({ value: tight, proposals: [] });
});

test.each([
  ...ORDERED,
  ["scans", [scan("a")], [scan("a", { required: false })]],
  ["scans", [scan("a")], [scan("a"), scan("b", { root: "tests" })]],
  ["severity", map({}), map({ a: 10 })],
  ["severity", map({ a: 5 }), map({ b: 5 })],
  ["pin", map({}), map({ default: "major" })],
  ["judge", {}, { model: "another" }],
])("%s stays %j until %j is accepted", (key, tight, loose) => {
  const { value, proposals } = settle(key, tight, loose);
  expect({ value, proposals }).toMatchObject({ value: tight, proposals: [{ origin: { file: ".reprieve.yml" } }] });
  expect(settle(key, tight, loose, { accepted: proposals }).value).toEqual(loose);
});

test("accepting one value of a setting accepts no other", () => {
  const { proposals } = settle("failOn", 5, 7);
  expect(proposals[0].what).toBe("changes fail-on from medium to high");
  expect(settle("failOn", 5, 9, { accepted: proposals }).value).toBe(5);
});

test("what the default branch has changed since is not the pull request's doing", () => {
  expect(settle("failOn", 5, 7, { base: 7 })).toEqual({ value: 5, proposals: [] });
  expect(settle("judge", { model: "a" }, { model: "a" }, { base: {} }).proposals).toEqual([]);
  expect(settle("pin", map({ a: "rule", b: "rule" }), map({ b: "rule", a: "rule" })).proposals).toEqual([]);
  expect(settle("fullScan", false, true)).toEqual({ value: true, proposals: [] });
});

describe("with a mistake in the default branch's settings", () => {
  const mistake = error("invalid-setting", "wrong", "repair it", { file: ".reprieve.yml" });
  const elsewhere = [
    { ...mistake, file: "exceptions/a.yml" },
    warning("odd", "odd", "look", { file: ".reprieve.yml" }),
  ];

  test.each([
    [undefined, {}, ["admin"], false],
    ["fail-on: x\n", {}, ["write"], true],
    ["fail-on: x\n  dismisers: [admin]\n", {}, ["admin"], true],
    ["fail-on: x\n# dismissers: [admin]\n# self-approval: false\n", {}, ["write"], true],
    ["fail-on: x\ndismissers: [maintain]\n", { dismissers: ["maintain"] }, ["maintain"], true],
    ["fail-on: x\n  selfApproval: false\n", {}, ["write"], false],
    ["self_approval: no\n", {}, ["write"], false],
    ["fail-on: x\nself-approval:  true\n", {}, ["write"], true],
    ["fail-on: x\n", { selfApproval: false }, ["write"], false],
  ])("%j, read as %j, lets %j dismiss, and self-approval is %s", (text, read, dismissers, selfApproval) => {
    const settings = withSafeAuthority({ ...DEFAULT_SETTINGS, ...read }, text, [...elsewhere, mistake]);
    expect(settings).toMatchObject({ dismissers, selfApproval });
  });

  test("a warning, or a mistake in another file, restricts nobody", () => {
    expect(withSafeAuthority(DEFAULT_SETTINGS, undefined, elsewhere)).toEqual(DEFAULT_SETTINGS);
  });
});
