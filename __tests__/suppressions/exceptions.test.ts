import { exception, result, sarif, slitherResult } from "../support/fixtures.ts";
import { decide } from "../support/in-process.ts";

const base = { "src/a.js": "const x = 1;\neval(CONSTANT);\n", "scan.sarif": sarif([result("no-eval", "src/a.js", 2)]) };
const withFile = (content, request = {}, more = {}) =>
  decide({ ...base, "exceptions/a.yml": content, ...more }, request);
const withException = (fields, request, more) => withFile(exception(fields), request, more);

test("an exception hides its finding, and says so in the contract's fields", async () => {
  const report = await withException({ approved_by: "security", as: "accepted-risk" });
  expect(report).toMatchObject({ schema: 1, gate: "pass", riskScore: 1, problems: [] });
  expect(report.first).toMatchObject({
    tool: "Scanner",
    rule: "no-eval",
    path: "src/a.js",
    line: 2,
    column: null,
    severity: 7,
    state: "suppressed",
    blocking: false,
    nonBlockingBecause: null,
    resurfacedBecause: null,
    notes: [],
  });
  expect(report.first.suppression).toEqual({
    kind: "exception",
    id: "EXC-001",
    reason: "The argument is a constant that no user can reach.",
    file: "exceptions/a.yml",
    line: 1,
    by: { name: "security", source: "claimed" },
    on: null,
    reviewBy: "2027-06-01",
    as: "accepted-risk",
  });
});

test.each([
  ["2027-05-17", "suppressed", []],
  ["2027-05-18", "suppressed", ["exception-due"]],
  ["2027-06-01", "suppressed", ["exception-due"]],
  ["2027-06-02", "resurfaced", ["expired-exception"]],
])("on %s an exception due on 2027-06-01 leaves its finding %s", async (today, state, codes) => {
  expect(await withException({}, { today })).toMatchObject({ states: [state], codes });
});

test("an expired exception's finding blocks, with the old decision, unless another exception holds", async () => {
  const { first } = await withException({ review_by: "2027-01-14" });
  expect(first).toMatchObject({
    blocking: true,
    resurfacedBecause: "expired",
    resurfacedDetail: expect.stringContaining("2027-01-14"),
    suppression: { id: "EXC-001" },
  });
  const both = await withException(
    { review_by: "2027-01-14" },
    {},
    { "exceptions/b.yml": exception({ id: "EXC-002" }) },
  );
  expect(both.first).toMatchObject({ state: "suppressed", resurfacedBecause: null, suppression: { id: "EXC-002" } });
});

test.each([
  [{ status: "inactive" }, "its status is inactive"],
  [{ status: "inactive", review_by: "2020-01-01" }, "its status is inactive"],
  [{ check_id: "no-exec" }, "it covers this path for another rule, no-exec"],
  [{ check_id: "eval" }, "it covers this path for another rule, eval"],
  [{ tool: "gitleaks" }, "it is for another tool, gitleaks"],
  [{ paths: ["tests/**"] }, "it covers this rule only in the paths tests/**"],
  [{ paths: ["a.js"] }, "it covers this rule only in the paths a.js"],
  [{ paths: ["SRC/**"] }, "it covers this rule only in the paths SRC/**"],
  [{ code_pattern: "const x" }, "its code_pattern does not match the flagged lines"],
  [{ code_pattern: "^CONST" }, "its code_pattern does not match the flagged lines"],
])("%j hides nothing, and the finding says why", async (fields, why) => {
  expect((await withException(fields)).first).toMatchObject({
    state: "open",
    blocking: true,
    suppression: null,
    notes: [`exception EXC-001 does not apply: ${why}`],
  });
});

test("the near miss that is named is the closest, and an exception at work elsewhere is not one", async () => {
  const far = { "exceptions/b.yml": exception({ id: "EXC-000", paths: ["docs/**"] }) };
  expect((await withException({ paths: ["src/old/**"] }, {}, far)).first.notes).toEqual([
    expect.stringContaining("EXC-001"),
  ]);
  const scan = sarif([result("no-eval", "src/a.js", 2), result("other", "src/a.js", 1, { level: "note" })]);
  expect((await withException({ check_id: "other" }, {}, { "scan.sarif": scan })).first.notes).toEqual([]);
});

test.each([
  [{ paths: "src/a.js" }],
  [{ paths: ["./src/**"] }],
  [{ paths: ["/src/**"] }],
  [{ paths: ["src/"] }],
  [{ paths: ["src\\**"] }],
  [{ paths: ["docs/**", "**/a.js"] }],
  [{ paths: ["{lib/x,src}/*.js"] }],
  [{ paths: ["*/*.js"] }],
  [{ status: "Active" }],
  [{ tool: "SCANNER" }],
  [{ "x-team": { any: "thing" } }],
  [{ version: 1 }],
  [{ owner: null }],
  [{ review_by: "2027-06-01T10:00:00Z" }],
  [{ review_by: "2027/6/1" }],
  [{ review_by: "2027-01-14T23:30:00-05:00" }],
  [{ code_pattern: "CONSTANT" }],
  [{ code_pattern: "eval\\(CONSTANT\\)" }],
  [{ code_pattern: "^eval\\([A-Z]+\\);$" }],
])("%j works", async (fields) => {
  const report = await withException(fields);
  expect([report.states, report.gate]).toEqual([["suppressed"], "pass"]);
});

test.each([
  ["a bare date", exception().replace(/'(2027-06-01)'/, "$1")],
  ["a byte-order mark and CRLF", `\ufeff${exception().replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${exception()}`, "utf16le")],
  [
    "a list",
    `- ${exception({ id: "A", check_id: "b" }).replaceAll("\n", "\n  ")}\n- ${exception().replaceAll("\n", "\n  ")}`,
  ],
  ["several documents", `---\n${exception({ id: "A", check_id: "b" })}---\n${exception()}---\n`],
  [
    "merged keys",
    `- &base\n  ${exception({ id: "A", check_id: "b" }).replaceAll("\n", "\n  ")}\n- { <<: *base, id: B, check_id: no-eval }`,
  ],
])("a file with %s works", async (_name, content) => {
  expect(await withFile(content)).toMatchObject({ states: ["suppressed"], gate: "pass" });
});

test.each([
  ["007", "b.js", "b.js"],
  ["1.10", ".hidden/a b é.js", "**/a b é.js"],
  ["r", "app/[id]/(auth)/page.tsx", "app/[id]/(auth)/page.tsx"],
  ["r", "app/(auth)/page.tsx", "app/(auth)/**"],
  ["r", "é/a.js", "é/**".normalize("NFD")],
])("check_id %s covers %s with %s", async (rule, path, glob) => {
  const content = exception({ check_id: "RULE", paths: [glob] }).replace("RULE", rule);
  expect((await withFile(content, {}, { "scan.sarif": sarif([result(rule, path, 1)]) })).states).toEqual([
    "suppressed",
  ]);
});

test.each([
  [exception({ review_by: "03/04/2027" }), "invalid-date", 9, /ambiguous/],
  [exception({ review_by: "2027-02-30" }), "invalid-date", 9, /calendar/],
  [exception({ review_by: undefined }), "missing-field", 1, /review_by is missing/],
  [exception({ justification: "  " }), "missing-field", 5, /justification/],
  [exception({ paths: [] }), "missing-field", 7, /scope\.paths/],
  [exception({ paths: ["!src/**"] }), "invalid-glob", 8, /negated/],
  [exception({ paths: ["tests/../**"] }), "invalid-glob", 8, /climbs/],
  [exception({ paths: ["{1..99999}"] }), "invalid-glob", 8, /1000 globs/],
  [exception({ paths: ["*a*a*a*a*a*a*b"] }), "invalid-glob", 8, /wildcards/],
  [exception({ code_pattern: "(?=x)" }), "invalid-pattern", 9, /RE2/],
  [exception({ code_pattern: null }), "invalid-pattern", 9, /match anything/],
  [exception({ version: 2 }), "unknown-version", 10, /upgrade/],
  [exception().replace("review_by", "reviewby"), "unknown-key", 9, /did you mean `review_by`/],
  [exception().replace("review_by", "expires"), "unknown-key", 9, /did you mean `review_by`/],
  [
    exception({ code_pattern: "x" }).replace("code_pattern", "code_patern"),
    "unknown-key",
    9,
    /did you mean `code_pattern`/,
  ],
  [`${exception()}code_pattern: x\n`, "unknown-key", 10, /indented under `scope`/],
  [`${exception()}review_by: 2099-01-01\n`, "invalid-yaml", 10, /duplicate/],
  [exception().replace("'**'", "**/a.js"), "invalid-yaml", 8, /quotes/],
  [`${exception()}<<<<<<< HEAD\n`, "merge-conflict", 10, /conflict/],
  ["just words\n", "invalid-value", 1, /keys with values/],
])("broken exception %# hides nothing and is named at its line", async (content, code, line, message) => {
  const report = await withFile(content);
  expect(report).toMatchObject({
    gate: "error",
    states: ["open"],
    problems: [{ level: "error", code, file: "exceptions/a.yml", line }],
  });
  expect(`${report.problems[0].message} ${report.problems[0].help}`).toMatch(message);
});

test("a broken exception does not take its neighbour in the file with it", async () => {
  const report = await withFile(`${exception({ id: "A", review_by: "soon" })}---\n${exception()}`);
  expect(report).toMatchObject({ gate: "error", states: ["suppressed"] });
});

test("two exceptions with one id hide nothing", async () => {
  expect(await withException({}, {}, { "exceptions/sub/b.yaml": exception() })).toMatchObject({
    states: ["open"],
    codes: ["duplicate-id", "duplicate-id"],
  });
});

test("a misspelt status is pointed out", async () => {
  expect(await withException({ status: "actve" })).toMatchObject({ states: ["open"], codes: ["unknown-status"] });
});

test("max-review-days caps the horizon", async () => {
  const capped = (review_by) => withException({ review_by }, {}, { ".reprieve.yml": "max-review-days: 30" });
  expect(await capped("2027-02-14")).toMatchObject({ states: ["suppressed"], codes: [] });
  expect(await capped("2027-02-15")).toMatchObject({ states: ["open"], codes: ["review-too-far"], gate: "error" });
});

test("a critical finding needs a justification of 30 characters", async () => {
  const critical = {
    "scan.sarif": sarif([result("no-eval", "src/a.js", 2, { properties: { severity: "critical" } })]),
  };
  const states = async (justification) => (await withException({ justification }, {}, critical)).states[0];
  expect([await states("x".repeat(29)), await states(`a${" ".repeat(40)}b`), await states("x".repeat(30))]).toEqual([
    "open",
    "open",
    "suppressed",
  ]);
  expect((await withException({ justification: "ok" })).states).toEqual(["suppressed"]);
});

test("a pattern is checked against the snippet when the file is absent, and against nothing when the scan is stale", async () => {
  const scan = (path, text) => ({
    "scan.sarif": sarif([result("no-eval", path, { startLine: 2, snippet: text && { text } })]),
  });
  const states = async (files) => (await withException({ code_pattern: "CONSTANT" }, {}, files)).states[0];
  expect(await states(scan("gone.js", "eval(CONSTANT)"))).toBe("suppressed");
  expect(await states(scan("gone.js"))).toBe("open");
  expect(await states(scan("src/a.js", "eval(input)"))).toBe("open");
});

describe("rule names", () => {
  const semgrep = (ids, listed = []) => ({
    "scan.sarif": sarif(
      ids.map((id) => result(id, "src/a.js", 2)),
      { tool: "Semgrep OSS", rules: listed.map((id) => ({ id })) },
    ),
  });

  test.each([
    ["js.lang.no-eval", true],
    ["lang.no-eval", true],
    ["no-eval", true],
    ["eval", false],
    ["js.lang", false],
  ])("%s for js.lang.no-eval: %s", async (check_id, hides) => {
    expect((await withException({ check_id, tool: "semgrep" }, {}, semgrep(["js.lang.no-eval"]))).states).toEqual([
      hides ? "suppressed" : "open",
    ]);
  });

  test("a short name that fits two rules hides neither, even if only one fired", async () => {
    const both = await withException({}, {}, semgrep(["a.no-eval", "b.no-eval"]));
    expect(both).toMatchObject({ states: ["open", "open"], codes: ["ambiguous-rule"] });
    expect(both.first.notes[0]).toContain("fits a.no-eval, b.no-eval");
    expect((await withException({}, {}, semgrep(["a.no-eval"], ["a.no-eval", "b.no-eval"]))).states).toEqual(["open"]);
  });

  test("an exact id wins over a short name, and only Semgrep's ids have short names", async () => {
    const { findings } = await withException({}, {}, semgrep(["no-eval", "b.no-eval"]));
    expect(findings.filter(({ state }) => state === "suppressed").map(({ rule }) => rule)).toEqual(["no-eval"]);
    expect((await withException({}, {}, { "scan.sarif": sarif([result("b.no-eval", "src/a.js", 2)]) })).states).toEqual(
      ["open"],
    );
  });
});

test.each([
  ["function pay", true],
  ["to.call", true],
  ["SAFE", false],
  ["function other", false],
])("for Slither, the pattern %s is among the flagged lines: %s", async (code_pattern, hides) => {
  const code =
    "contract V {\n  function pay(address to) public {\n    uint SAFE = 1;\n    to.call('');\n  }\n  function other() public {}\n}\n";
  const message = "Reentrancy in V.pay(address) (V.sol#2-5):\n\t- to.call() (V.sol#4)\n\t- V.other() (V.sol#6)\n";
  const files = {
    "V.sol": code,
    "scan.sarif": sarif([slitherResult("0-1-reentrancy-eth", "V.sol", [2, 5], message)], { tool: "Slither" }),
  };
  expect((await withException({ check_id: "reentrancy-eth", code_pattern }, {}, files)).states).toEqual([
    hides ? "suppressed" : "open",
  ]);
});

test("an exception is unused only when its tool ran in full, or its files are gone", async () => {
  const codes = async (fields, request) => (await withException({ paths: ["src/*.ts"], ...fields }, request)).codes;
  expect(await codes({})).toEqual([]);
  expect(await codes({}, { fullScan: true })).toEqual(["unused-exception"]);
  expect(await codes({ tool: "slither" }, { fullScan: true })).toEqual([]);
  expect(await codes({ check_id: "unknown" }, { fullScan: true })).toEqual([]);
  expect(await codes({ status: "retired" }, { fullScan: true })).toEqual([]);
  expect(await codes({ paths: ["legacy/**"] })).toEqual(["unused-exception"]);
  expect(await codes({ paths: ["legacy/**", "src/*.ts"] })).toEqual([]);
  expect(await codes({ paths: ["src/*.js"] }, { fullScan: true })).toEqual([]);
});

test.each([
  [3, 1],
  [4, 0],
])("each of %i findings outside a working exception's paths gets %i notes", async (amount, notes) => {
  const outside = Array.from({ length: amount }, (_slot, index) => result("no-eval", `lib/${index}.js`, 1));
  const { first } = await withException(
    { paths: ["src/**"] },
    {},
    { "scan.sarif": sarif([result("no-eval", "src/a.js", 2), ...outside]) },
  );
  expect(first.notes).toHaveLength(notes);
});

test("among many exceptions for one rule, each hides its own paths and no others", async () => {
  const numbers = Array.from({ length: 12 }, (_slot, index) => index);
  const content = numbers.map((index) => exception({ id: `E${index}`, paths: [`**/p${index}/*.js`] })).join("---\n");
  const scan = sarif([1, 11, 12].map((index) => result("no-eval", `lib/p${index}/b.js`, 1)));
  const { findings } = await withFile(content, {}, { "scan.sarif": scan });
  expect(findings.map(({ suppression }) => suppression?.id)).toEqual(["E1", "E11", undefined]);
});
