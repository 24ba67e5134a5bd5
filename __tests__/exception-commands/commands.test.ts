import { readFileSync } from "node:fs";
import { APP, flagged, json, scan } from "../feedback/support.ts";
import { CLEAR, CTRL_C, converse, DOWN, ENTER } from "../support/converse.ts";
import { exception, matches, sarif } from "../support/fixtures.ts";
import { decide, folder } from "../support/in-process.ts";
import { TODAY } from "../support/project.ts";

const WHY = ["--as", "false-positive", "--justification", "Only constants from this file ever reach it"];
const BY_RULE = ["--rule", "no-eval", "--path", "app.py", ...WHY];
const FIRST = "exceptions/EXC-001.yml";
const codes = ({ problems }) => problems.map(({ code }) => code);

test("the proposed exception hides what was shown, and nothing beside it", async () => {
  const files = { "app/[id]/a.py": `${APP}eval(other)\n`, "app/i/a.py": APP };
  const { project, id } = await flagged({
    ...scan({}, files),
    "exceptions/old.yml": exception({ id: "EXC-007", check_id: "other" }),
  });
  const made = await json(project, "exception", "new", id, ...WHY);
  expect(made).toMatchObject({
    exception: { id: "EXC-008", pattern: "^\\s*return eval\\(text\\)\\s*$", reviewBy: "2027-07-14" },
    hides: [{ id }],
    problems: [],
  });
  expect((await decide(project)).states).toEqual(["suppressed", "open", "open"]);
});

test("a broad scope and a true positive draw warnings, and bad answers write nothing", async () => {
  const { project, id, give } = await flagged();
  const tried = async (...args) => codes(await json(project, "exception", "new", id, ...args));
  await give("tp");
  expect(await tried(...WHY, "--path", "**", "--dry-run")).toEqual(["broad-scope", "hides-true-positive"]);
  expect(await tried(...WHY, "--path", "*.py", "--no-pattern", "--dry-run")).toContain("broad-scope");
  expect(await tried("--as", "accepted-risk")).toEqual(["answer-required"]);
  expect(await tried(...WHY, "--pattern", "(")).toEqual(["invalid-pattern"]);
  expect(await tried(...WHY, "--path", "other.py")).toEqual(["misses-finding"]);
  expect(await tried(...WHY, "--review-by", "2020-01-01")).toEqual(["invalid-date"]);
  expect(project.exists("exceptions")).toBe(false);
});

test("a preview from a failed scan says that it is partial", async () => {
  const { project, id } = await flagged(scan({ invocations: [{ executionSuccessful: false }] }));
  expect(codes(await json(project, "exception", "new", id, ...WHY, "--dry-run"))).toEqual(["partial-preview"]);
});

test.each([
  ["generic-api-key", 'KEY = "made.up+Value"', '"made.*"'],
  ["generic-api-key", "KEY=made.up+Value", "made.*"],
  ["no-eval", 'eval(connect(password="made.up+Value"))', "eval"],
  ["no-eval", 'eval("db://app:made.up+Value@host")', "eval"],
])("the pattern proposed for %s in %s spells out no secret", async (rule, code, flag) => {
  const files = { "app.py": `${code}\n` };
  const { project, id } = await flagged({ ...files, "scan.sarif": sarif(matches(files, flag, rule)) });
  await project.reprieve("--today", TODAY, "exception", "new", id, ...WHY);
  expect(project.read(FIRST)).not.toMatch(/made|Value/);
  expect((await decide(project)).states).toEqual(["suppressed"]);
});

test("a typed pattern that spells out a secret is refused", async () => {
  const files = { "app.py": 'KEY = "made.up+Value"\n' };
  const { project, id } = await flagged({
    ...files,
    "scan.sarif": sarif(matches(files, '"made.*"', "generic-api-key")),
  });
  expect(codes(await json(project, "exception", "new", id, ...WHY, "--pattern", "made\\.up\\+Value"))).toEqual([
    "secret-in-pattern",
  ]);
});

test("concurrent runs each get an id of their own, past a shared folder's", async () => {
  const project = folder({
    ".reprieve.yml": "exception-folders: [org]\n",
    "org/all.yml": exception({ id: "EXC-002" }),
  });
  await Promise.all([1, 2, 3, 4].map(() => project.reprieve("exception", "new", ...BY_RULE)));
  expect(project.list("exceptions")).toEqual(["EXC-001.yml", "EXC-003.yml", "EXC-004.yml", "EXC-005.yml"]);
});

test("on a terminal it asks, lets the answers be changed, and writes only when told to", async () => {
  const { project, id } = await flagged();
  expect((await converse(project, ["exception", "new", id], [["What is it?", CTRL_C]])).screen).toContain(
    "Nothing was written",
  );
  const round = (why, paths, next) => [
    ["Why is it safe", why + ENTER],
    ["In which paths?", paths + ENTER],
    ["Which code?", ENTER],
    ["by when?", ENTER],
    ["What now?", next + ENTER],
  ];
  const steps = [
    ["Which finding?", ENTER],
    ["What is it?", DOWN + ENTER],
    ...round("Admins only", `${CLEAR}**`, DOWN),
    ...round("", `${CLEAR}app.py`, ""),
  ];
  const { screen, unasked } = await converse(project, ["exception", "new"], steps);
  expect(unasked).toEqual([]);
  expect(screen).toContain("the scope is broad");
  expect((await json(project, "exception", "list")).exceptions).toMatchObject([
    { as: "accepted-risk", justification: "Admins only", paths: ["app.py"], reviewBy: "2027-04-15", matches: 1 },
  ]);
});

test("list shows status, matches and due dates, and a shared folder's exception applies", async () => {
  const project = folder({
    ...scan(),
    ".reprieve.yml": "exception-folders: [org]\n",
    "org/all.yml": exception({ id: "ORG-1", review_by: "2027-01-20" }),
    [FIRST]: exception({ review_by: "2027-01-01", check_id: "other" }),
  });
  expect((await json(project, "exception", "list", "scan.sarif")).exceptions).toMatchObject([
    { id: "EXC-001", state: "expired", daysLeft: -14, matches: 0 },
    { id: "ORG-1", state: "due", daysLeft: 5, matches: 1 },
  ]);
  expect((await project.reprieve("--today", TODAY, "exception", "list")).stdout).toMatch(
    /ORG-1 +due +- +2027-01-20 \(in 5 days\)/,
  );
  expect((await project.check()).states).toEqual(["suppressed"]);
});

const entry = (id, date) =>
  `- id: ${id}\n  status: active\n  check_id: no-eval\n  justification: Café\n  scope: { paths: [a.py] }\n  review_by: ${date} # was 2027-01-01\n`;

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark and CRLF", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(`# \x93quoted\x94\n${text}`, "latin1")],
])("renew changes one date and no other byte in %s", async (_name, encode) => {
  const file = (date) => encode(`# Reviewed\n${entry("EXC-001", "2027-01-01")}\n${entry("EXC-002", `"${date}"`)}`);
  const project = folder({ [FIRST]: file("2027-1-1") });
  await project.reprieve("--today", TODAY, "exception", "renew", "EXC-002");
  expect(readFileSync(project.path(FIRST)).equals(file("2027-04-15"))).toBe(true);
});

test("renew refuses a date that others share, or that the settings forbid", async () => {
  const text = entry("EXC-001", "&due 2027-01-01") + entry("EXC-002", "*due") + entry("EXC-003", "2027-01-01");
  const project = folder({ [FIRST]: text, ".reprieve.yml": "max-review-days: 30\n" });
  const tried = async (...args) => codes(await json(project, "exception", "renew", ...args));
  expect(await tried("EXC-003", "EXC-001")).toEqual(["shared-date"]);
  expect(await tried("EXC-002")).toEqual(["shared-date"]);
  expect(await tried("EXC-003", "--review-by", "2028-01-01")).toEqual(["review-too-far"]);
  expect(project.read(FIRST)).toBe(text);
});

test.each([
  ['eval("a tok_9f8e7d6c5b4a3f2e1d0c b"); eval(text)'],
  ['eval("a tok_9f8e7d6c5b4a3f2e1d0c " + text + " b")'],
])("the proposed pattern does not cover %s", async (edited) => {
  const scanOf = (code) => ({ "a.py": code, "scan.sarif": sarif(matches({ "a.py": code }, "eval")) });
  const project = folder(scanOf('eval("a tok_9f8e7d6c5b4a3f2e1d0c b")\n'));
  const [{ id }] = (await project.check()).findings;
  await json(project, "exception", "new", id, ...WHY);
  expect((await project.check()).states).toEqual(["suppressed"]);
  expect((await project.write(scanOf(edited)).check()).states).not.toContain("suppressed");
});
