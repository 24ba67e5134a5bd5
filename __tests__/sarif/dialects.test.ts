import { exception, location, result, sarif, sarifRun, slitherResult } from "../support/fixtures.ts";
import { decide } from "../support/in-process.ts";

const one = async (fields, options = {}, files = {}) =>
  (
    await decide({
      ...files,
      "scan.sarif": sarif([{ ...result("r", "a.txt", 1), level: undefined, ...fields }], options),
    })
  ).first;
const ruled = (rule, tool = "Scanner") => ({ tool, rules: [{ id: "r", ...rule }] });

describe("severity", () => {
  test.each([
    ["9.5", 10],
    ["9.0", 9],
    [8, 8],
    ["7.2", 7],
    ["5.5", 6],
    ["4.0", 5],
    ["2", 4],
    ["0.1", 3],
    ["CRITICAL", 9],
    ["Medium", 5],
  ])("a security-severity of %s is %i", async (score, severity) => {
    expect((await one({ level: "note" }, ruled({ properties: { "security-severity": score } }))).severity).toBe(
      severity,
    );
  });

  test.each(["0.0", "undefined", "11", null, "constructor"])(
    "a security-severity of %s says nothing",
    async (score) => {
      expect((await one({ level: "error" }, ruled({ properties: { "security-severity": score } }))).severity).toBe(7);
    },
  );

  test("the level is the result's, then the invocation's, then the rule's, then warning", async () => {
    const options = {
      ...ruled({ defaultConfiguration: { level: "note" } }),
      invocations: [
        {
          executionSuccessful: true,
          ruleConfigurationOverrides: [{ descriptor: { index: 0 }, configuration: { level: "error" } }],
        },
      ],
    };
    const provenance = { invocationIndex: 0 };
    expect((await one({ level: "none", provenance }, options)).severity).toBe(1);
    expect((await one({ provenance }, options)).severity).toBe(7);
    expect((await one({}, options)).severity).toBe(7);
    expect((await one({}, { ...options, invocations: [...options.invocations, {}] })).severity).toBe(3);
    expect((await one({})).severity).toBe(5);
  });

  test("a word in the result's properties beats its level", async () => {
    expect(
      await one({ level: "error", properties: { issue_severity: "LOW", issue_confidence: "MEDIUM" } }),
    ).toMatchObject({ severity: 3, confidence: "medium" });
  });

  test("a secret scanner's result with no level is high", async () => {
    expect((await one({}, { tool: "gitleaks" })).severity).toBe(7);
  });

  test.each([
    ["0-1-x", 8, "medium"],
    ["1-0-x", 5, "high"],
    ["2-2-x", 4, "low"],
    ["3-0-x", 2, "high"],
    ["4-0-x", 1, "high"],
  ])("Slither's %s is %i with %s confidence", async (id, severity, confidence) => {
    const rules = [{ id, properties: { "security-severity": "4.0", precision: "very-high" } }];
    expect(await one({ ruleId: id, level: "warning" }, { tool: "Slither", rules })).toMatchObject({
      rule: id,
      severity,
      confidence,
    });
  });

  test("Semgrep's confidence is its tag, never its precision", async () => {
    const properties = (tags) => ruled({ properties: { precision: "very-high", tags } }, "Semgrep OSS");
    expect((await one({}, properties(["LOW CONFIDENCE"]))).confidence).toBe("low");
    expect((await one({}, properties([]))).confidence).toBe("unknown");
  });
});

describe("rules and messages", () => {
  const rules = [
    { id: "a", defaultConfiguration: { level: "note" } },
    { id: "b", guid: "g", defaultConfiguration: { level: "error" } },
  ];

  test.each([
    ["an id that contradicts its index", { ruleId: "b", ruleIndex: 0 }, { rules }, "b"],
    ["an index alone", { ruleId: undefined, ruleIndex: 1 }, { rules }, "b"],
    ["an index of -1", { ruleId: "b", ruleIndex: -1 }, { rules }, "b"],
    ["a guid alone", { ruleId: undefined, rule: { guid: "g" } }, { rules }, "b"],
    ["an id with one more component", { ruleId: "b/sub" }, { rules }, "b/sub"],
  ])("a rule is found by %s", async (_name, fields, options, rule) => {
    expect(await one(fields, options)).toMatchObject({ rule, severity: 7 });
  });

  test.each([
    [{ rule: { index: 1, toolComponent: { index: 0 } } }],
    [{ rule: { index: 1, toolComponent: { guid: "pack" } } }],
    [{ ruleId: "b" }],
  ])("a rule is found in an extension by %j", async (fields) => {
    const run = sarifRun([{ message: { text: "m" }, ...fields }]);
    run.tool.extensions = [{ name: "pack", guid: "pack", rules }];
    expect((await decide({ "scan.sarif": { version: "2.1.0", runs: [run] } })).first).toMatchObject({
      rule: "b",
      severity: 7,
      path: null,
    });
  });

  test("a message is looked up and filled in, and braces stay when there are no arguments", async () => {
    const options = ruled({ messageStrings: { d: { text: "{{{0}}} and {1}" } } });
    expect((await one({ message: { id: "d", arguments: ["x", "y"] } }, options)).message).toBe("{x} and y");
    expect((await one({ message: { text: "call{value: 1}() {{0}}" } })).message).toBe("call{value: 1}() {{0}}");
  });

  test("results that are not problems are not findings", async () => {
    const kinds = [
      { kind: "pass" },
      { kind: "notApplicable" },
      { kind: "informational" },
      { baselineState: "absent" },
      { kind: "review" },
      {},
    ];
    const { findings } = await decide({
      "scan.sarif": sarif(kinds.map((more, index) => result("r", "a", index + 1, more))),
    });
    expect(findings.map(({ line, severity }) => [line, severity])).toEqual([
      [6, 7],
      [5, 1],
    ]);
  });
});

describe("regions", () => {
  const text = "\ufeff// é€😀\r\nuint a;\r\nuint b;\r\n";
  const at = (piece) => ({ byteOffset: Buffer.from(text).indexOf(piece), byteLength: piece.length });

  test("byte and character offsets find their line in a file with a mark, accents and CRLF", async () => {
    const line = async (region) => (await one({ locations: [location("a.sol", region)] }, {}, { "a.sol": text })).line;
    expect(await line(at("uint a"))).toBe(2);
    expect(await line(at("uint b"))).toBe(3);
    expect(await line({ charOffset: text.indexOf("uint b") - 1, charLength: 4 })).toBe(3);
    expect(await line({ charOffset: text.indexOf("a;") - 1, charLength: 1 })).toBe(2);
  });

  test("Aderyn's one result is a finding for each place, and its High blocks", async () => {
    const locations = [
      location("a.sol", at("uint a")),
      location("a.sol", at("uint b")),
      location("b.sol", at("uint b")),
    ];
    const report = await decide({
      "a.sol": text,
      "b.sol": text,
      "exceptions/a.yml": exception({ check_id: "unsafe", paths: ["a.sol"], code_pattern: "uint b" }),
      "scan.sarif": sarif([{ ruleId: "unsafe", level: "warning", message: { text: "m" }, locations }], {
        tool: "Aderyn",
      }),
    });
    expect(report.findings.map(({ path, line, state, blocking }) => [path, line, state, blocking])).toEqual([
      ["a.sol", 2, "open", true],
      ["a.sol", 3, "suppressed", false],
      ["b.sol", 3, "open", true],
    ]);
  });

  test.each([
    ["a snippet that is not there", { startLine: 1, snippet: { text: "eval(y)" } }, true],
    ["a line past the end", { startLine: 9 }, true],
    ["a snippet with other spacing", { startLine: 1, snippet: { text: "  eval( x )\r\n" } }, false],
    ["a redacted snippet", { startLine: 1, snippet: { text: "REDACTED" } }, false],
    ["a numbered snippet with context", { startLine: 2, snippet: { text: "1: eval(x)\n2: next()\n" } }, false],
  ])("%s", async (_name, region, stale) => {
    const report = await decide({ "a.js": "eval(x)\nnext()\n", "scan.sarif": sarif([result("r", "a.js", region)]) });
    expect([report.first.stale, report.codes.includes("stale-scan")]).toEqual([stale, stale]);
  });

  test("Slither's old SARIF is stale once the function it names has moved", async () => {
    const code = "contract V {\n  function f() public {\n    g();\n  }\n}\n";
    const scan = sarif(
      [slitherResult("0-1-x", "V.sol", [2, 4], "Reentrancy in V.f() (V.sol#2-4):\n\t- g() (V.sol#3)\n")],
      { tool: "Slither" },
    );
    expect((await decide({ "V.sol": code, "scan.sarif": scan })).first.stale).toBe(false);
    expect((await decide({ "V.sol": `// a\n${code}`, "scan.sarif": scan })).first.stale).toBe(true);
  });
});

describe("ids", () => {
  test("they are unique among twins, and survive a line shift", async () => {
    const ids = async (shift) => {
      const scan = sarif([1, 2].map((line) => result("r", "a.js", line + shift)));
      return (await decide({ "a.js": `${"\n".repeat(shift)}eval(x)\neval(x)\n`, "scan.sarif": scan })).findings.map(
        ({ id }) => id,
      );
    };
    const before = await ids(0);
    expect(before).toEqual([expect.stringMatching(/^[0-9a-f]{12}$/), expect.stringMatching(/^[0-9a-f]{12}$/)]);
    expect(before[0]).not.toBe(before[1]);
    expect(await ids(3)).toEqual(before);
  });

  test("the same finding from two inputs is one, and is suppressed only if both say so", async () => {
    const suppressed = sarif([result("r", "a.js", 1, { suppressions: [{ kind: "inSource" }] })], {
      tool: "Semgrep OSS",
    });
    const files = {
      "a.sarif": suppressed,
      "b.sarif": suppressed,
      "c.sarif": sarif([result("r", "a.js", 1)], { tool: "Semgrep PRO" }),
    };
    expect((await decide(files, { sarif: ["a.sarif", "b.sarif"] })).states).toEqual(["suppressed"]);
    expect((await decide(files, { sarif: ["*.sarif"] })).states).toEqual(["open"]);
  });
});

describe("failed scans", () => {
  const notified = (level, key = "toolExecutionNotifications") => ({
    invocations: [{ executionSuccessful: true, [key]: [{ level, message: { text: "rules not found" } }] }],
  });

  test.each([
    ["no runs", { version: "2.1.0", runs: [] }],
    ["null runs", { version: "2.1.0", runs: null }],
    ["null results", sarif(null)],
    ["missing results", sarif(undefined)],
    ["executionSuccessful false", sarif([], { invocations: [{ executionSuccessful: false }] })],
    ["an error notification", sarif([], notified("error"))],
    ["a configuration error", sarif([], notified("error", "toolConfigurationNotifications"))],
  ])("%s fails the gate unless it is allowed, and is INCOMPLETE either way", async (_name, scan) => {
    expect(await decide({ "scan.sarif": scan })).toMatchObject({
      gate: "error",
      incomplete: true,
      codes: ["failed-scan"],
    });
    expect(await decide({ "scan.sarif": scan }, { allowIncomplete: true })).toMatchObject({
      gate: "pass",
      incomplete: true,
    });
  });

  test("a timeout is partial coverage, and never a full scan", async () => {
    const report = await decide({ "scan.sarif": sarif([], notified("warning")) }, { fullScan: true });
    expect(report).toMatchObject({
      gate: "pass",
      codes: ["partial-scan"],
      scans: [{ status: "partial", full: false }],
    });
  });

  test("Slither's empty file draws a warning", async () => {
    const report = await decide({ "scan.sarif": sarif([], { tool: "Slither" }) }, { fullScan: true });
    expect(report).toMatchObject({ gate: "pass", codes: ["empty-scan"], scans: [{ full: false }] });
  });
});
