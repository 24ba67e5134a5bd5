import { matches, result, sarif } from "../support/fixtures.ts";
import { decide } from "../support/in-process.ts";

function marked(code, path = "a.js", more = {}, fields = {}) {
  return decide({
    [path]: code,
    "scan.sarif": sarif(matches({ [path]: code }, "eval\\(x\\)", "no-eval", fields)),
    ...more,
  });
}

test.each([
  ["// reprieve-ignore: no-eval — constant input"],
  ["// reprieve-ignore: no-eval—constant input"],
  ["// reprieve-ignore: no-eval -- constant input"],
  ["// reprieve-ignore: no-eval - constant input"],
  ["// reprieve-ignore: no-eval: constant input"],
  ["//reprieve-ignore:other, no-eval — constant input  "],
  ["/* reprieve-ignore: no-eval — constant input */ let a;"],
  ["/**\n * reprieve-ignore: no-eval — constant input\n */"],
  ["// rugproof-ignore: no-eval — constant input\r"],
])("%j hides the finding below it", async (marker) => {
  expect((await marked(`${marker}\neval(x)\n`)).first).toMatchObject({
    state: "suppressed",
    suppression: { kind: "marker", reason: "constant input", file: "a.js" },
  });
});

test.each([
  ["a.py", "eval(x)  # reprieve-ignore: no-eval — fine"],
  ["a.sol", "contract A { function f() public {\n/// reprieve-ignore: no-eval — fine\neval(x); } }"],
  ["a.rb", "puts 'it' # reprieve-ignore: no-eval — fine\neval(x)"],
  ["a.yml", "note: it's\n# reprieve-ignore: no-eval — fine\nrun: eval(x)"],
  ["a.html", "<!-- reprieve-ignore: no-eval — fine -->\neval(x)"],
  ["a.sql", "-- reprieve-ignore: no-eval — fine\neval(x)"],
  ["a.clj", ";; reprieve-ignore: no-eval — fine\neval(x)"],
  ["broken.js", "function ((( {\n// reprieve-ignore: no-eval — fine\neval(x)"],
])("a comment in %s counts", async (path, code) => {
  expect((await marked(code, path)).first).toMatchObject({ state: "suppressed", suppression: { reason: "fine" } });
});

test.each([
  ["a.js", 's = "// reprieve-ignore: no-eval — fine";\neval(x) // later'],
  ["a.js", "s = `\n// reprieve-ignore: no-eval — fine\n`;\neval(x)"],
  ["a.jsx", "s = <p>\n// reprieve-ignore: no-eval — fine\n</p>;\neval(x)"],
  ["a.py", '"""\n# reprieve-ignore: no-eval — fine\n"""\neval(x)'],
  ["a.c", 'char *s = "/* reprieve-ignore: no-eval — fine */";\neval(x);'],
  ["a.rb", "s = <<~TEXT\n # reprieve-ignore: no-eval — fine\nTEXT\neval(x)"],
  ["a.clj", '(print " ; reprieve-ignore: no-eval — fine")\neval(x)'],
  ["a.json", '{"a": "// reprieve-ignore: no-eval — fine",\n"b": "eval(x)"}'],
  ["a.js", "// not-reprieve-ignore: no-eval — fine\neval(x)"],
])("in a string in %s it is nothing", async (path, code) => {
  expect((await marked(code, path)).first).toMatchObject({ state: "open", notes: [] });
});

test.each([
  ["// reprieve-ignore: no-eval", "it gives no reason"],
  ["// reprieve-ignore: no-eval —  ", "it gives no reason"],
  ["/* reprieve-ignore: no-eval -- */ a();", "it gives no reason"],
  ["// reprieve-ignore: no-eval is not wanted - really", "it gives no reason"],
  ["// reprieve-ignore", "it names no rule"],
  ["// reprieve-ignore: — fine", "it names no rule"],
  ["// reprieve-ignore: * — fine", "it is for another rule, *"],
  ["// reprieve-ignore: other — no-eval", "it is for another rule, other"],
])("%j hides nothing, and the finding says why", async (marker, why) => {
  expect((await marked(`${marker}\neval(x)\n`)).first).toMatchObject({
    state: "open",
    notes: [expect.stringContaining(`marker at a.js:1 does not apply: ${why}`)],
  });
});

test("a marker reaches five lines down, or as far as the settings say, and never up", async () => {
  const marker = "// reprieve-ignore: no-eval — fine\n";
  const states = async (gap, more) => (await marked(`${marker}${"\n".repeat(gap)}eval(x)\n`, "a.js", more)).states[0];
  expect([await states(4), await states(5)]).toEqual(["suppressed", "open"]);
  expect([
    await states(0, { ".reprieve.yml": "marker-reach: 1" }),
    await states(1, { ".reprieve.yml": "marker-reach: 1" }),
  ]).toEqual(["suppressed", "open"]);
  expect((await marked(`eval(x)\n${marker}`)).states).toEqual(["open"]);
});

test("a marker obeys the critical rule and markers-off-from", async () => {
  const state = async (reason, more, fields) =>
    (await marked(`// reprieve-ignore: no-eval — ${reason}\neval(x)`, "a.js", more, fields)).states[0];
  const critical = { properties: { severity: "critical" } };
  expect([await state("fine", {}, critical), await state("the argument is a constant string", {}, critical)]).toEqual([
    "open",
    "suppressed",
  ]);
  expect([
    await state("fine", { ".reprieve.yml": "markers-off-from: high" }),
    await state("fine", { ".reprieve.yml": "markers-off-from: 8" }),
  ]).toEqual(["open", "suppressed"]);
});

test("a marker hides nothing in a stale scan, or by an ambiguous name", async () => {
  const code = "// reprieve-ignore: no-eval, b.no-eval — fine\neval(x)\n";
  const stale = sarif([result("no-eval", "a.js", { startLine: 2, snippet: { text: "eval(request)" } })]);
  expect((await decide({ "a.js": code, "scan.sarif": stale })).states).toEqual(["open"]);
  const { findings } = await decide({
    "a.js": code,
    "scan.sarif": sarif(
      ["a.no-eval", "b.no-eval"].map((id) => result(id, "a.js", 2)),
      { tool: "semgrep" },
    ),
  });
  expect(findings.map(({ rule, state }) => [rule, state]).sort()).toEqual([
    ["a.no-eval", "open"],
    ["b.no-eval", "suppressed"],
  ]);
});

test.each([
  ["a.py", "def a():\n    eval(x)  # reprieve-ignore: no-eval — fine\ndef b():\n    eval(x)\n", ["suppressed", "open"]],
  ["a.js", "function a() {\n  // reprieve-ignore: no-eval — fine\n  eval(x);\n}\neval(x);\n", ["suppressed", "open"]],
  ["a.py", "def a():\n    eval(x)\n    # reprieve-ignore: no-eval — fine\neval(x)\n", ["open", "suppressed"]],
  ["a.js", "function a() {}\n// reprieve-ignore: no-eval — fine\nfunction b() {\n  eval(x);\n}\n", ["suppressed"]],
])("a marker in %s does not reach past the end of its function (%#)", async (path, code, states) => {
  expect((await marked(code, path)).states).toEqual(states);
});

test("a marker that a formatter has moved down a line is pointed out", async () => {
  expect((await marked("f(\n  eval(x)\n) // reprieve-ignore: no-eval — fine\n")).first).toMatchObject({
    state: "open",
    notes: [expect.stringContaining("below the finding's first line")],
  });
});
