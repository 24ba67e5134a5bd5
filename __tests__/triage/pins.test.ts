import { scanned } from "../support/dismissing.ts";
import { exception } from "../support/fixtures.ts";
import { decide, folder } from "../support/in-process.ts";
import { APP, giveVerdict } from "./giving.ts";

const scan = (version, rule = {}, code = APP, fields = {}) =>
  scanned({ "a.py": code }, fields, { version, rules: [{ id: "no-eval", ...rule }] });
const REWRITTEN = { fullDescription: { text: "Flags more" } };

async function pinned(version, files = {}, request = {}) {
  const project = folder({ ...scan(version), ...files });
  await giveVerdict(project, "fp", request);
  return project;
}

test.each([
  ["minor", "1.2.3", "1.2.9", false],
  ["minor", "1.2.3", "1.1.0", false],
  ["minor", "2.1.0", "1.9.0", false],
  ["minor", "1.9.0", "1.10.0", true],
  ["minor", "9.5.0", "10.0.0", true],
  ["minor", "v1.2", "v1.3", true],
  ["minor", "11", "12", true],
  ["minor", "1.2.3", " 1.3.0 ", true],
  ["minor", "scan 1.2.3", "scan v1.3.0", true],
  ["minor", "R2021a", "R2021b", true],
  ["minor", "R2021b", "R2022a", true],
  ["minor", "R2021b", "R2021a", false],
  ["major", "1.2.3", "1.9.0", false],
  ["major", "1.2.3", "2.0.0", true],
])("pinned by %s at %s, release %s brings it back: %s, whatever the rule says", async (pin, then, now, back) => {
  const project = await pinned(then, { ".reprieve.yml": `pin: ${pin}\n` });
  for (const rule of [{}, REWRITTEN])
    expect((await decide(project.write(scan(now, rule)))).states).toEqual([back ? "resurfaced" : "suppressed"]);
});

test.each([
  ["rule", "1.2.3", "2.0.0"],
  ["minor", "development", "2.0.0"],
  ["minor", "1.2.3", "development"],
  ["minor", "1234567a", "7654321b"],
  ["minor", "a1234567", "b7654321"],
  ["minor", "not-an-R2021a", "not-an-R2021b"],
  ["minor", null, null],
])("pinned by %s at %s and run at %s, only a change to the rule brings it back", async (pin, then, now) => {
  const project = await pinned(then, { ".reprieve.yml": `pin: ${pin}\n` });
  expect((await decide(project.write(scan(now)))).states).toEqual(["suppressed"]);
  expect((await decide(project.write(scan(now, REWRITTEN)))).first).toMatchObject({
    resurfacedBecause: "scanner-upgraded",
    resurfacedDetail: expect.stringMatching(/^the rule's (title, )?description changed/),
  });
});

test("an upgrade alone does not block, unless the settings say so", async () => {
  const project = (await pinned("1.2.3")).write(scan("1.3.0"));
  expect(await decide(project)).toMatchObject({ gate: "pass", first: { nonBlockingBecause: "scanner-upgraded" } });
  expect((await giveVerdict(project, "known")).verdict.resurfacedFrom).toBe("1.2.3");
  expect((await decide(project.write({ ".reprieve.yml": "upgrade-blocks: true\n" }))).gate).toBe("fail");
});

test.each([
  ["changed code", scan("1.3.0", {}, APP.replace("check", "log")), {}, "code-changed"],
  ["a rise in severity", scan("1.3.0", {}, APP, { properties: { "security-severity": 8 } }), {}, "severity-rose"],
  ["a passed review date", scan("1.3.0"), { reviewBy: "2027-01-31" }, "expired"],
  [
    "an expired exception",
    { ...scan("1.3.0"), "exceptions/a.yml": exception({ review_by: "2027-01-31" }) },
    {},
    "expired",
  ],
])("an upgrade does not excuse %s", async (_, changes, request, resurfacedBecause) => {
  const project = (await pinned("1.2.3", {}, request)).write(changes);
  expect(await decide(project, { today: "2027-02-01" })).toMatchObject({ gate: "fail", first: { resurfacedBecause } });
});

test("an upgrade does not excuse a critical finding whose reason was cut short by hand", async () => {
  const critical = (version) => scan(version, {}, APP, { properties: { severity: "critical" } });
  const note = "Only administrators can reach this handler.";
  const project = folder(critical("1.2.3"));
  const file = `.reprieve/decisions/${(await giveVerdict(project, "fp", { note, force: true })).decision.id}.yml`;
  project.write({ [file]: project.read(file).replace(note, "ok"), ...critical("1.3.0") });
  expect(await decide(project)).toMatchObject({ gate: "fail", states: ["open"] });
});
