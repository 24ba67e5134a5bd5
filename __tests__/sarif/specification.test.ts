// Corners of SARIF 2.1.0 that few scanners use, and that would hide a finding or pass a failed scan if misread.
import { dismissIn } from "../support/dismissing.ts";
import { exception, result, sarif, sarifRun } from "../support/fixtures.ts";
import { decide, folder } from "../support/in-process.ts";

const at = (artifactLocation) =>
  result("no-eval", "", 1, { locations: [{ physicalLocation: { artifactLocation, region: { startLine: 1 } } }] });

describe("a declared base", () => {
  const FILES = { Dockerfile: "FROM a\n", "services/api/Dockerfile": "FROM b\n", "src/Dockerfile": "FROM c\n" };
  const scanFrom = (uri) =>
    sarifRun([at({ uri: "Dockerfile", uriBaseId: "ROOTPATH" })], { originalUriBaseIds: { ROOTPATH: { uri } } });
  const pathsOf = async (bases, request = {}) => {
    const report = await decide({ ...FILES, "scan.sarif": { version: "2.1.0", runs: bases.map(scanFrom) } }, request);
    return report.findings.map(({ path }) => path);
  };

  test.each([
    ["file:///src/services/api/", "services/api/Dockerfile"],
    ["file:///C:/build/services/api/", "services/api/Dockerfile"],
    ["file:///src/", "Dockerfile"],
    ["file:///mnt/services/", "Dockerfile"],
    ["file:///", "Dockerfile"],
  ])("of %s puts Dockerfile at %s", async (base, path) => {
    expect(await pathsOf([base])).toEqual([path]);
  });

  test("keeps the findings of two runs apart, and gives way to a folder that the user names", async () => {
    const bases = ["file:///src/", "file:///src/services/api/"];
    expect(await pathsOf(bases)).toEqual(["Dockerfile", "services/api/Dockerfile"]);
    expect(await pathsOf(bases, { sourceRoot: "/src" })).toEqual(["Dockerfile", "services/api/Dockerfile"]);
    expect(await pathsOf(bases, { sourceRoot: "src" })).toEqual(["src/Dockerfile"]);
  });
});

test.each([
  ["an archive's member", "dist/app.zip", "/tests/t.py", 0, "dist/app.zip/tests/t.py"],
  ["a file listed under its folder", "tests/", "tests/t.py", 0, "tests/t.py"],
  ["a file that is its own parent", "dist/app.zip", "tests/t.py", 1, "tests/t.py"],
])("%s has its whole path", async (_title, outer, uri, parentIndex, path) => {
  const artifacts = [{ location: { uri: outer } }, { location: { uri }, parentIndex }];
  const report = await decide({ "tests/t.py": "x\n", "scan.sarif": sarif([at({ uri, index: 1 })], { artifacts }) });
  expect(report.first.path).toBe(path);
});

describe("a notification with no level", () => {
  const checkWith = (level, descriptor, invocation = {}) => {
    const notification = { descriptor, message: { text: "cannot load {0}", arguments: ["rules"] } };
    const run = sarifRun([], { invocations: [{ toolExecutionNotifications: [notification], ...invocation }] });
    run.tool.driver.notifications = [{ id: "other" }, { id: "N", defaultConfiguration: { level } }];
    return decide({ "scan.sarif": { version: "2.1.0", runs: [run] } });
  };

  test.each([
    ["error", { id: "N" }, ["failed-scan"]],
    ["error", { index: 1 }, ["failed-scan"]],
    ["note", { id: "N" }, []],
    ["error", { id: "other" }, ["partial-scan"]],
    ["error", undefined, ["partial-scan"]],
  ])("takes its descriptor's, %s by %j", async (level, descriptor, codes) => {
    expect((await checkWith(level, descriptor)).codes).toEqual(codes);
  });

  test("takes the invocation's first, and has its arguments filled in", async () => {
    const notificationConfigurationOverrides = [{ descriptor: { index: 1 }, configuration: { level: "error" } }];
    const { problems } = await checkWith("note", { id: "N" }, { notificationConfigurationOverrides });
    expect(problems).toMatchObject([{ message: "the scan failed: cannot load rules" }]);
  });
});

test.each([
  ["invocations", [{}], "error"],
  ["driver", { location: { uri: "driver.json" } }, "error"],
  ["extensions", [{}], "error"],
  ["graphs", [{}], "pass"],
])("a run whose %s are kept elsewhere", async (key, reference, gate) => {
  const scan = sarif([], { externalPropertyFileReferences: { [key]: reference } });
  expect((await decide({ "scan.sarif": scan })).gate).toBe(gate);
});

describe("a pattern is not matched against another line", () => {
  const stateOf = async (text, region, options = {}) => {
    const files = { "a.js": text, "exceptions/a.yml": exception({ code_pattern: "SAFE" }) };
    const { first } = await decide({ ...files, "scan.sarif": sarif([result("no-eval", "a.js", region)], options) });
    return [first.line, first.state];
  };
  const TWO = "eval(input)\neval(SAFE)\n";

  test("when a region takes in its line end", async () => {
    expect(await stateOf(TWO, { startLine: 1, endLine: 2, endColumn: 1 })).toEqual([1, "open"]);
    expect(await stateOf(TWO, { charOffset: 0, charLength: 12 })).toEqual([1, "open"]);
    expect(await stateOf(TWO, { startLine: 1, endLine: 2, endColumn: 2 })).toEqual([1, "suppressed"]);
    const filler = { startLine: 1, startColumn: 1, endLine: 2, endColumn: 1 };
    expect(await stateOf(TWO, filler, { tool: "Trivy" })).toEqual([1, "suppressed"]);
  });

  test("when the scanner counts more line ends than we do", async () => {
    const options = { newlineSequences: ["\r\n", "\n", "\u2028", "\u2029"] };
    expect(await stateOf(`/* a\u2028b */\n${TWO}`, 3, options)).toEqual([2, "open"]);
    expect(await stateOf(`/* a\u2028b */\n${TWO}`, 4, options)).toEqual([3, "suppressed"]);
    expect(await stateOf(TWO, 2, options)).toEqual([2, "suppressed"]);
  });
});

test("a logical location that is given by index tells findings apart", async () => {
  const found = result("r", "", 1, { locations: [{ logicalLocations: [{ index: 0 }] }] });
  const scanOf = (fullyQualifiedName) => ({
    "scan.sarif": sarif([found], { logicalLocations: [{ fullyQualifiedName }] }),
  });
  const project = folder(scanOf("Tests.Helper"));
  await dismissIn(project, { reviewBy: "2027-06-01" });
  expect((await decide(project)).states).toEqual(["suppressed"]);
  expect((await decide(project.write(scanOf("Prod.Login")))).gate).toBe("fail");
});

describe("a high finding stays high", () => {
  const leveled = (level) => ({ id: "R", defaultConfiguration: { level } });
  const severityOf = async (fields, more = {}, extensions = []) => {
    const run = sarifRun([{ message: { text: "m" }, ...fields }], {
      rules: [leveled("note"), leveled("error")],
      ...more,
    });
    run.tool.extensions = extensions;
    return (await decide({ "scan.sarif": { version: "2.1.0", runs: [run] } })).first.severity;
  };

  test("when its index picks among rules with one id", async () => {
    expect(await severityOf({ ruleId: "R/sub", ruleIndex: 1 })).toBe(7);
    const ruleConfigurationOverrides = [{ descriptor: { index: 0 }, configuration: { level: "none" } }];
    const invocations = [{ ruleConfigurationOverrides }];
    expect(await severityOf({ ruleId: "R", ruleIndex: 1 }, { invocations })).toBe(7);
    expect(await severityOf({ ruleId: "R", ruleIndex: 0 }, { invocations })).toBe(1);
  });

  test("when a GUID is written in capitals", async () => {
    const extensions = [{ name: "pack", guid: "ab12", rules: [leveled("error")] }];
    expect(await severityOf({ ruleId: "R", rule: { toolComponent: { guid: "AB12" } } }, {}, extensions)).toBe(7);
  });
});

test("an audit copy of an audit copy repeats no suppression, and merged logs no external properties", async () => {
  const log = { ...sarif([result("no-eval", "a.js", 1)]), inlineExternalProperties: [{ guid: "one" }] };
  const project = folder({ "exceptions/a.yml": exception(), "scan.sarif": log, "other.sarif": log });
  await project.check("--audit-output", "audit.sarif");
  await project.check("audit.sarif", "other.sarif", "--audit-output", "again.sarif");
  const { runs, inlineExternalProperties } = project.json("again.sarif");
  expect([runs[0].results[0].suppressions.length, inlineExternalProperties]).toEqual([1, [{ guid: "one" }]]);
});
