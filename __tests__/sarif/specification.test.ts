// Corners of SARIF 2.1.0 that few scanners use, and that would hide a finding or pass a failed scan if misread.
import { exception, result, sarif, sarifRun } from "../support/fixtures.ts";
import { decide, folder } from "../support/in-process.ts";

const at = (artifactLocation) =>
  result("no-eval", "", 1, { locations: [{ physicalLocation: { artifactLocation, region: { startLine: 1 } } }] });

describe("a declared base", () => {
  const FILES = { Dockerfile: "FROM a\n", "services/api/Dockerfile": "FROM b\n", "src/Dockerfile": "FROM c\n" };
  const scanFrom = (uri) =>
    sarifRun([at({ uri: "Dockerfile", uriBaseId: "ROOTPATH" })], { originalUriBaseIds: { ROOTPATH: { uri } } });
  const readFrom = async (bases, request = {}, files = FILES) => {
    const report = await decide({ ...files, "scan.sarif": { version: "2.1.0", runs: bases.map(scanFrom) } }, request);
    return [...report.findings.map(({ path }) => path), ...report.codes];
  };

  test.each([
    ["file:///src/services/api/", ["Dockerfile", "ambiguous-root"]],
    ["file:///usr/src/", ["Dockerfile", "ambiguous-root"]],
    ["file:///src/", ["Dockerfile"]],
    ["file:///mnt/services/", ["Dockerfile"]],
    ["file:///", ["Dockerfile"]],
  ])("of %s, with a Dockerfile at the top too, gives %j", async (base, expected) => {
    expect(await readFrom([base])).toEqual(expected);
  });

  test.each(["file:///src/services/api/", "file:///C:/build/services/api/"])(
    "of %s chooses among folders",
    async (base) => {
      const { Dockerfile: _top, ...below } = FILES;
      expect(await readFrom([base], {}, below)).toEqual(["services/api/Dockerfile"]);
    },
  );

  test("is followed below the mount that the user names, and gives way to a folder that they name", async () => {
    const bases = ["file:///src/", "file:///src/services/api/"];
    expect(await readFrom(bases, { sourceRoot: "/src" })).toEqual(["Dockerfile", "services/api/Dockerfile"]);
    expect(await readFrom(bases, { sourceRoot: "src" })).toEqual(["src/Dockerfile"]);
  });
});

test.each([
  ["an archive's member", "dist/app.zip", "/tests/t.py", 0, "dist/app.zip/tests/t.py"],
  ["a file listed under its folder", "./tests", "tests/t.py", 0, "tests/t.py"],
  ["a member that names its archive", "dist/app.zip", "dist/app.zip/t.py", 0, "dist/app.zip/t.py"],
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
    ["error", { id: "N", index: 0 }, ["failed-scan"]],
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
  expect((await decide({ "scan.sarif": scan }, { allowIncomplete: true })).gate).toBe("pass");
});

describe("a pattern is not matched against another line", () => {
  const stateOf = async (text, region, options = {}, code_pattern = "SAFE") => {
    const files = { "a.js": text, "exceptions/a.yml": exception({ code_pattern }) };
    const { first } = await decide({ ...files, "scan.sarif": sarif([result("no-eval", "a.js", region)], options) });
    return [first.line, first.state];
  };
  const TWO = "eval(input)\neval(SAFE)\n";

  test("when a region takes in its line end", async () => {
    expect(await stateOf(TWO, { startLine: 1, endLine: 2, endColumn: 1 })).toEqual([1, "open"]);
    expect(await stateOf(TWO, { charOffset: 0, charLength: 12 })).toEqual([1, "open"]);
    expect(await stateOf(TWO, { startLine: 1, endLine: 2, endColumn: 2 })).toEqual([1, "suppressed"]);
    const both = "^eval\\(input\\)\\s+eval\\(SAFE\\)$";
    expect(await stateOf(TWO, { startLine: 1, endLine: 2, endColumn: 1 }, {}, both)).toEqual([1, "suppressed"]);
    const filler = { startLine: 1, startColumn: 1, endLine: 2, endColumn: 1 };
    expect(await stateOf(TWO, filler, { tool: "Trivy" })).toEqual([1, "suppressed"]);
  });

  test("when the scanner counts more line ends than we do", async () => {
    const options = { newlineSequences: ["\r\n", "\n", "\u2028", "\u2029"] };
    expect(await stateOf(`/* a\u2028b */\n${TWO}`, 3, options)).toEqual([2, "open"]);
    expect(await stateOf(`/* a\u2028b */\n${TWO}`, 4, options)).toEqual([3, "suppressed"]);
    expect(await stateOf(`${TWO}/* a\u2028b */\n`, { startLine: 2, endLine: 40 }, options)).toEqual([2, "open"]);
    expect(await stateOf(TWO, 2, options)).toEqual([2, "suppressed"]);
  });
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

  test("when only a sibling of its sub-rule is overridden", async () => {
    const overriding = (id) => ({
      invocations: [
        { ruleConfigurationOverrides: [{ descriptor: { id, index: 1 }, configuration: { level: "none" } }] },
      ],
    });
    const sha1 = { ruleId: "R/sha1", ruleIndex: 1 };
    const severities = await Promise.all(["R/md5", "R/sha1", "R"].map((id) => severityOf(sha1, overriding(id))));
    expect(severities).toEqual([7, 1, 1]);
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
