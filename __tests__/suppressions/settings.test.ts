import { exception, result, sarif } from "../support/fixtures.ts";
import { decide, folder } from "../support/in-process.ts";

const scored = (score, more = {}) =>
  result(`r${score}`, "a.js", 1, { properties: { "security-severity": score, ...more } });
const withSettings = (settings, results, request, options) =>
  decide({ ".reprieve.yml": settings, "scan.sarif": sarif(results, options) }, request);

test.each([
  ["", undefined, "fail"],
  ["", "critical", "pass"],
  ["", "8", "pass"],
  ["", "7", "fail"],
  ["", "none", "pass"],
  ["", "INFO", "fail"],
  ["fail-on: critical", undefined, "pass"],
  ["fail-on: none", "high", "fail"],
  ["# nothing yet\n", undefined, "fail"],
])("with settings %j and --fail-on %s a severity of 7 gives %s", async (settings, failOn, gate) => {
  const report = await withSettings(settings, [scored(7)], { failOn });
  expect([report.gate, report.first.nonBlockingBecause]).toEqual([gate, gate === "pass" ? "below-threshold" : null]);
});

test.each([
  [[], 1],
  [[4, 8], 8],
  [[9], 10],
])("scores of %j give a risk score of %i", async (scores, riskScore) => {
  expect(
    (
      await withSettings(
        "",
        scores.map((score) => scored(score)),
      )
    ).riskScore,
  ).toBe(riskScore);
});

test("a low-confidence finding under 7 stays open and does not block, unless that is switched off", async () => {
  const results = [
    scored(7, { confidence: "low" }),
    scored(6, { confidence: "low" }),
    scored(4, { confidence: "medium" }),
  ];
  const effects = async (settings) =>
    (await withSettings(settings, results, { failOn: "low" })).findings.map(({ state, nonBlockingBecause }) => [
      state,
      nonBlockingBecause,
    ]);
  expect(await effects("")).toEqual([
    ["open", null],
    ["open", "low-confidence"],
    ["open", null],
  ]);
  expect(await effects("soft-dismiss: no")).toEqual([
    ["open", null],
    ["open", null],
    ["open", null],
  ]);
});

test("a severity override comes first, is reported, and needs a clear name", async () => {
  const results = ["a.x", "b.x", "c.y"].map((id) => result(id, "a.js", 1));
  const report = await withSettings("severity: { x: 1, y: low, c.y: critical }", results, {}, { tool: "semgrep" });
  expect(report.findings.map(({ severity, overriddenFrom }) => [severity, overriddenFrom])).toEqual([
    [9, 7],
    [7, null],
    [7, null],
  ]);
  expect(report.codes).toContain("ambiguous-rule");
});

test("a mistake in one key is an error at its line, and does not reset the others", async () => {
  const report = await withSettings(
    "fail-on: low\nmarker_reach: 2\nsoft-dismiss: maybe\nscans:\n  - name: a\n    sarif: scan.sarif\n    requird: true\n",
    [scored(2)],
  );
  expect(report.problems.slice(-3)).toMatchObject([
    { code: "unknown-key", file: ".reprieve.yml", line: 2, help: "did you mean `marker-reach`?" },
    { code: "invalid-value", line: 3, help: "write true or false" },
    { code: "unknown-key", line: 7, help: "did you mean `required`?" },
  ]);
  expect([report.gate, report.first.blocking]).toEqual(["error", true]);
});

test("settings of an unknown version, or under another name, are not applied quietly", async () => {
  expect(await withSettings("version: 2\nfail-on: none", [scored(8)])).toMatchObject({
    gate: "error",
    first: { blocking: true },
  });
  expect((await decide({ ".reprieve.yaml": "fail-on: low", "scan.sarif": sarif([]) })).codes).toEqual([
    "misnamed-settings",
  ]);
});

test("scans in the settings need no argument", async () => {
  const project = folder({
    ".reprieve.yml": "scans:\n  - { name: all, sarif: 'out/*.sarif', full: true }",
    "out/a.sarif": sarif([scored(8)]),
  });
  expect(await decide(project, { sarif: [] })).toMatchObject({ gate: "fail", scans: [{ name: "all", full: true }] });
  expect((await decide({}, { sarif: [] })).codes).toEqual(["no-sarif"]);
});

test("validate passes a good policy, warns of dates, and names what is broken", async () => {
  const project = folder({ "exceptions/a.yml": exception(), "exceptions/README.md": "Notes" });
  expect(await project.reprieve("validate", "--today", "2027-01-01")).toEqual({
    code: 0,
    stderr: "",
    stdout: "Valid: 1 exception, 0 decisions, 0 baseline entries in 1 policy file.\n",
  });
  expect(await project.reprieve("validate", "--today", "2028-01-01")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("EXC-001 was due for review on 2027-06-01"),
  });
  project.write({ "exceptions/b.yml": "id: [" });
  const run = await project.reprieve("validate", "--format", "json", "--today", "2027-01-01");
  expect([run.code, JSON.parse(run.stdout)]).toMatchObject([
    2,
    { valid: false, problems: [{ code: "invalid-yaml", file: "exceptions/b.yml" }] },
  ]);
});

test("a slip in the name of a severity's rule is pointed out", async () => {
  const codes = async (name) => (await withSettings(`severity: { ${name}: 10 }`, [result("shell", "a.js", 1)])).codes;
  expect([await codes("shel"), await codes("reentrancy-eth")]).toEqual([
    ["unresolved-path", "unknown-rule"],
    ["unresolved-path"],
  ]);
});
