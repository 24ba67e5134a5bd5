import { baseline } from "../../src/commands/baseline.ts";
import { dismissIn, scanned } from "../support/dismissing.ts";
import { exception, matches, result, sarif, sarifRun } from "../support/fixtures.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";
import { APP } from "./giving.ts";

const marked = (path, above) => decide(scanned({ [path]: `${above}\neval(a)\n` }));
const twoTools = (...results) => ({
  version: "2.1.0",
  runs: [sarifRun(results), sarifRun(results, { tool: "Other" })],
});

test.each([
  ["a.js", "// reprieve-ignore is described in: no-eval — the manual"],
  ["a.js", "// reprieve-ignore.md: no-eval — the manual"],
  ["a.js", "// reprieve-ignore: no-eval, and more — fine"],
  ["a.js", "// reprieve-ignore: no-eval — ..."],
  ["a.js", '// A comment.\nx = "reprieve-ignore: no-eval — fine" // Another.'],
  ["a.unknown", "# A comment.\nreprieve-ignore: no-eval — fine"],
  ["a.unknown", `${"x ".repeat(500)}# reprieve-ignore: no-eval — fine`],
])("in %s, case %# is no marker and hides nothing", async (path, above) => {
  expect((await marked(path, above)).states).toEqual(["open"]);
});

test.each([
  ["a.js", "// A comment.\n// reprieve-ignore : no-eval — 42"],
  ["a.unknown", `${"x\n".repeat(600)}# reprieve-ignore: no-eval — fine`],
])("in %s, a marker further down the file counts", async (path, above) => {
  expect((await marked(path, above)).states).toEqual(["suppressed"]);
});

test("a marker does not hide a finding about its whole file", async () => {
  const files = { "a.js": "// reprieve-ignore: no-eval — fine\n", "scan.sarif": sarif([result("no-eval", "a.js")]) };
  expect((await decide(files)).states).toEqual(["open"]);
});

test("a finding with no file is not hidden by an ignore line or by an exception for some paths", async () => {
  const report = await decide({
    ".reprieveignore": "*\n",
    "exceptions/a.yml": exception({ paths: ["src/**"] }),
    "exceptions/b.yml": exception({ id: "EXC-002", code_pattern: "." }),
    "scan.sarif": sarif([result("no-eval", "", 1, { locations: [] })]),
  });
  expect(report).toMatchObject({ gate: "fail", states: ["open"] });
});

test.each([
  [{ tool: "scanner", check_id: "*" }, ["Scanner"]],
  [{ tool: "other" }, ["Other"]],
  [{}, ["Other", "Scanner"]],
])("an exception with %j hides the findings of %j", async (fields, tools) => {
  const { findings } = await decide({
    "exceptions/a.yml": exception(fields),
    "scan.sarif": twoTools(result("no-eval", "a.js", 1)),
  });
  expect(findings.flatMap(({ state, tool }) => (state === "suppressed" ? tool : [])).sort()).toEqual(tools);
});

test("of several exceptions, the first by id is named, and each counts only what its pattern fits", async () => {
  const { first, checked } = await decide({
    ...scanned({ "src/a.py": "eval(a)\neval(b)\n" }),
    "exceptions/a.yml": exception({ id: "EXC-002", code_pattern: "\\(a" }),
    "exceptions/b.yml": exception({ paths: ["src/**", "**/a.py"] }),
  });
  expect(first.suppression).toMatchObject({ id: "EXC-001", by: null });
  expect(checked.report.exceptions.map(({ matches }) => matches)).toEqual([2, 1]);
});

test("an exception is not called unused while one of its rule's tools ran in part", async () => {
  const scan = (tool) => sarif([], { tool, rules: [{ id: "no-eval" }] });
  const codesWith = async (fields, full) => {
    const scans = `scans:\n  - { name: a, sarif: a.sarif, full: true }\n  - { name: b, sarif: b.sarif, full: ${full} }\n`;
    const files = { "a.sarif": scan("Scanner"), "b.sarif": scan("Other"), ".reprieve.yml": scans };
    return (await decide({ ...files, "exceptions/a.yml": exception(fields) }, { sarif: [] })).codes;
  };
  expect(await codesWith({}, false)).toEqual([]);
  expect(await codesWith({}, true)).toEqual(["unused-exception"]);
  expect(await codesWith({ tool: "scanner" }, false)).toEqual(["unused-exception"]);
});

test("an inactive exception's date is nobody's problem", async () => {
  const files = { "exceptions/a.yml": exception({ status: "inactive", review_by: "2020-01-01" }) };
  expect((await decide({ ...files, "scan.sarif": sarif([]) })).codes).toEqual([]);
});

test("explaining a finding names the exceptions for its rule or its path, and no others", async () => {
  const { checked } = await decide({
    ...scanned({ "src/a.py": APP }),
    "exceptions/a.yml": exception({ paths: ["lib/**"] }),
    "exceptions/b.yml": exception({ id: "EXC-002", check_id: "other", paths: ["lib/**", "src/**"] }),
    "exceptions/c.yml": exception({ id: "EXC-003", check_id: "other", paths: ["lib/**"] }),
  });
  const misses = checked.nearMisses(checked.report.outcomes[0].finding);
  expect(misses.map(({ suppression, result }) => `${suppression.id} ${result}`)).toEqual([
    "EXC-001 missed",
    "EXC-002 missed",
  ]);
});

test.each([
  ["Semgrep OSS", { kind: "inSource" }, { id: "nosemgrep", file: "a.js", line: 3 }],
  ["Semgrep OSS", { kind: "external" }, { id: "Semgrep OSS", file: null }],
  ["Scanner", { kind: "inSource" }, { id: "Scanner comment", file: "a.js", line: 3 }],
])("what %s hides by %j is listed with its cause", async (tool, entry, suppression) => {
  const scan = sarif([result("r", "a.js", 3, { suppressions: [entry] })], { tool });
  expect((await decide({ "scan.sarif": scan })).first.suppression).toMatchObject(suppression);
});

test.each([
  [{ status: "rejected" }, { notes: [expect.stringContaining("was rejected")] }],
  [{ properties: { expiration: "2020-01-01" } }, { resurfacedBecause: "expired" }],
])("a scanner's suppression with %j blocks, and says why", async (entry, first) => {
  const scan = sarif([result("r", "a.js", 3, { suppressions: [entry] })]);
  expect(await decide({ "scan.sarif": scan })).toMatchObject({ gate: "fail", first });
});

test("a failed scan that is let through is marked incomplete, whatever else is reported", async () => {
  const failed = sarif([], { invocations: [{ executionSuccessful: false }] });
  const project = folder({ ...scanned({ "a.py": APP }), "failed.sarif": failed });
  expect((await decide(project)).incomplete).toBe(false);
  const request = { sarif: ["scan.sarif", "failed.sarif"], allowIncomplete: true };
  expect((await decide(project.write({ "a.py": APP.replace("eval", "exec") }), request)).incomplete).toBe(true);
});

test("the baseline entry of a finding that was dismissed since does not pass to a new twin", async () => {
  const project = folder(scanned({ "a.txt": "eval(a)\n" }));
  await baseline(workspaceOf(project), { sarif: ["scan.sarif"] });
  project.write(scanned({ "a.txt": `eval(a)\n${"x\n".repeat(8)}eval(a)\n` }));
  await dismissIn(project, {}, ({ finding }) => finding.span.line > 1);
  expect(await decide(project)).toMatchObject({ gate: "fail", states: ["open", "suppressed"] });
});

test("an edited finding resurfaces, and its old dismissal is not shown beside a neighbour in the baseline", async () => {
  const code = (first, second) => scanned({ "a.txt": `${first}\n${"x\n".repeat(8)}${second}\n` });
  const project = folder(code("eval(a)", "eval(b)"));
  await dismissIn(project);
  await baseline(workspaceOf(project), { sarif: ["scan.sarif"] });
  expect((await decide(project.write(code("eval(b)", "eval(c)")))).findings).toMatchObject([
    { state: "open", baseline: true },
    { state: "resurfaced", blocking: true },
  ]);
});

test("of two dismissals from merged branches, the newer is the one named", async () => {
  const [project, branch] = [folder(scanned({ "a.py": APP })), folder(scanned({ "a.py": APP }))];
  const [{ dismissal: one }] = await dismissIn(project);
  const [{ dismissal: other }] = await dismissIn(branch, { reason: "Constant" });
  const file = `.reprieve/decisions/${other.id}.yml`;
  for (const [day, newer] of [
    ["2027-01-14", one],
    ["2027-01-16", other],
  ]) {
    project.write({ [file]: branch.read(file).replace("2027-01-15", day) });
    expect((await decide(project)).first.suppression.id).toBe(newer.id);
  }
});

test("a dismissed finding that becomes critical resurfaces for that reason, however short its reason was", async () => {
  const project = folder(scanned({ "a.py": APP }));
  await dismissIn(project);
  const { first } = await decide(project.write(scanned({ "a.py": APP }, { properties: { severity: "critical" } })));
  expect(first).toMatchObject({ resurfacedBecause: "severity-rose", blocking: true });
});

test("a problem that quotes a secret is masked", async () => {
  const files = { "a.py": 'KEY = "dummy-first0value"\n' };
  const { problems } = await decide({
    ...files,
    "exceptions/a.yml": exception({ review_by: "dummy-first0value" }),
    "scan.sarif": sarif(matches(files, /dummy-\w+/, "generic-api-key")),
  });
  expect(problems).toMatchObject([{ code: "invalid-date", message: expect.not.stringContaining("first0value") }]);
});

test("a marker on a line of its own in one function does not reach the next", async () => {
  const code = "def a():\n    # reprieve-ignore: no-eval — fine\n    return 1\ndef b():\n    eval(a)\n";
  expect((await decide(scanned({ "a.py": code }))).states).toEqual(["open"]);
});
