import { isTouched } from "../../../src/triage/trust/touched.ts";
import { scanned } from "../../support/dismissing.ts";
import { exception, location, matches, result, sarif } from "../../support/fixtures.ts";
import { changed, pull } from "./pull.ts";

const MARKER = "# reprieve-ignore: no-eval — Constant";
const FUNCTION = `X = 1

def before():
    return 1
def handle(a):
    check(a)
    b = 1
    c = 2
    d = 3
    ${MARKER}
    eval(a)
    e = 4
    f = 5
    g = 6
    last(a)
def after():
    return 2
`;
const LINES = `one\ntwo\nthree\n${MARKER}\neval(a)\nsix\nseven\neight\nnine\n`;
const flow = (path, startLine) => ({
  codeFlows: [{ threadFlows: [{ locations: [{ location: location(path, { startLine }) }] }] }],
});
const OWN = { suppressions: [{ kind: "inSource" }] };
const proposed = (kind) => ({ gate: "fail", states: ["open"], kinds: [kind] });
const TRUSTED = { gate: "pass", states: ["suppressed"], kinds: [] };

test.each([
  ["a.py", FUNCTION, "return 1", false],
  ["a.py", FUNCTION, "handle(a)", true],
  ["a.py", FUNCTION, "Constant", true],
  ["a.py", FUNCTION, "last(a)", true],
  ["a.py", FUNCTION, "after()", false],
  ["a.py", `${MARKER}\nX = eval(a)\nY = 1\n`, "Y = 1", true],
  ["a.py", `${MARKER}\neval(a)\n${"\n".repeat(9)}def later():\n    return 1\n`, "return 1", false],
  ["a.py", `x = 1\n${MARKER}\neval(a)\ndef later():\n    return 1\n`, "x = 1", true],
  ["a.sh", LINES, "one", false],
  ["a.sh", LINES, "two", true],
  ["a.sh", LINES, "eight", true],
  ["a.sh", LINES, "nine", false],
  ["a.sh", `${MARKER}\n\n\n\n\neval(a)\n`, "Constant", true],
])(
  "in %s, case %#: an old marker needs accepting again only when the edit is near",
  async (path, text, piece, near) => {
    const edits = { [path]: text.replace(piece, piece.replace(/\w+/, "$&1")) };
    expect(await pull({ [path]: text }, edits)).toMatchObject(near ? proposed("marker") : TRUSTED);
  },
);

test("an accepted marker stays accepted when lines shift, and not when its code changes", async () => {
  const accepted = await pull({}, { "a.py": FUNCTION });
  expect(accepted).toMatchObject({ ...proposed("marker"), listed: ["a.py:10"] });
  expect(accepted.proposals[0]).toMatchObject({ origin: { file: "a.py", line: 10 } });
  expect((await pull({}, { "a.py": `\n${FUNCTION}` }, { accepted })).gate).toBe("pass");
  expect(await pull({}, { "a.py": FUNCTION.replace("check", "log") }, { accepted })).toMatchObject(proposed("marker"));
});

describe("a scanner's own suppression", () => {
  const code = FUNCTION.replace(MARKER, "pass");
  const scan = (files) => scanned(files, OWN);

  test.each([
    ["code beside it changes", code.replace("check", "log")],
    ["a comment for the whole file is added", `# pylint: disable=eval-used\n${code}`],
    [
      "another is added with no space",
      `# A note.\n# pylint:disable=eval-used\n${code.replace("return 2", "return 3")}`,
    ],
    ["a region is opened", `# pragma  warning disable\n${code}`],
    ["git shows no lines", { hunks: null }],
  ])("is proposed when %s", async (_, edit) => {
    const asked = await pull({ "a.py": code }, { "a.py": edit }, { scan });
    expect(asked).toMatchObject(proposed("scanner-comment"));
    expect(asked.listed).toHaveLength(2);
  });

  test("is proposed when the end of its region is deleted, and trusted when the edit is far away", async () => {
    const base = { "a.py": `# eslint-enable\n# eslint-disable-line\n${code}` };
    const without = (line) => pull(base, { "a.py": base["a.py"].replace(`# ${line}\n`, "") }, { scan });
    expect(await without("eslint-enable")).toMatchObject(proposed("scanner-comment"));
    expect(await without("eslint-disable-line")).toMatchObject(TRUSTED);
  });

  test("speaks for its own line and the one above, which may lie outside its function", async () => {
    const text = "x = 1\ndef f(a): eval(a)\n";
    const asked = await pull({ "a.py": text }, { "a.py": text.replace("x = 1", "# nosemgrep") }, { scan });
    expect(asked).toMatchObject({ ...proposed("scanner-comment"), listed: ["a.py:1", "a.py:2"] });
  });

  test("for a whole file is proposed on any change to the file", async () => {
    const whole = (files) => ({ ...files, "scan.sarif": sarif([result("r", "a.py", undefined, OWN)]) });
    expect(await pull({ "a.py": code }, { "a.py": `${code}\n` }, { scan: whole })).toMatchObject(
      proposed("scanner-comment"),
    );
  });
});

test("a marker needs accepting again when a step of its data flow changes", async () => {
  const base = { "a.py": FUNCTION, "b.py": "a = safe()\nb = 1\n" };
  const scan = (files) => scanned(files, flow("b.py", 1));
  expect(await pull(base, { "b.py": "a = input()\nb = 1\n" }, { scan })).toMatchObject(proposed("marker"));
  expect(await pull(base, { "b.py": "a = safe()\nb = 2\n" }, { scan })).toMatchObject(TRUSTED);
  const excepted = { ...base, "exceptions/a.yml": exception() };
  expect(await pull(excepted, { "b.py": "a = input()\nb = 1\n" }, { scan })).toMatchObject(TRUSTED);
});

test("a move that brings a file within an exception is proposed, and nothing else under it is", async () => {
  const rule = { "exceptions/a.yml": exception({ paths: ["lib/**", "tests/**"] }) };
  const after = (from, edit) => pull({ ...rule, [from]: "eval(a)\n" }, { "tests/a.py": edit });
  expect(await after("src/a.py", { from: "src/a.py" })).toMatchObject({ ...proposed("exception"), listed: [] });
  expect(await after("lib/a.py", { from: "lib/a.py" })).toMatchObject(TRUSTED);
  expect(await after("tests/a.py", "eval(b)\n")).toMatchObject(TRUSTED);
  expect(await pull(rule, { "tests/a.py": "eval(a)\n" })).toMatchObject(TRUSTED);
});

test("a proposed marker leaves trusted suppressions at work, and proposed ones idle", async () => {
  const base = { "exceptions/a.yml": exception({ paths: ["b.py"] }), "b.py": "eval(b)\n", "c.py": "eval(c)\n" };
  const edits = { "a.py": FUNCTION, "exceptions/b.yml": exception({ id: "EXC-002", paths: ["c.py"] }) };
  const { outcomes } = await pull(base, edits);
  expect(Object.fromEntries(outcomes.map(({ finding, state }) => [finding.path, state]))).toEqual({
    "a.py": "open",
    "b.py": "suppressed",
    "c.py": "open",
  });
});

test("an exception that does not apply does not vouch for a new marker", async () => {
  const base = { "exceptions/a.yml": exception({ status: "inactive" }) };
  expect(await pull(base, { "a.py": FUNCTION })).toMatchObject(proposed("marker"));
});

test("a new marker that hides nothing today is proposed, and accepted only with the code below it", async () => {
  const idle = (below) => ({ "a.py": `x = 1${"\n".repeat(8)}${MARKER}\n${below}\n` });
  const accepted = await pull({}, idle("log(a)"));
  expect(accepted).toMatchObject({ gate: "fail", proposals: [{ kind: "marker", origin: { file: "a.py", line: 9 } }] });
  expect((await pull({}, idle("log(a)"), { accepted })).gate).toBe("pass");
  expect((await pull({}, idle("log(b)"), { accepted })).gate).toBe("fail");
  expect((await pull(idle("log(a)"), { "a.py": { hunks: null } })).gate).toBe("fail");
  const twoEdits = { "a.py": `y = 1\n${idle("log(a)")["a.py"]}` };
  expect((await pull({ "a.py": "x = 1\nlog(a)\n" }, twoEdits)).gate).toBe("fail");
  const duds = "# reprieve-ignore: no-eval\n# reprieve-ignore: — Constant";
  expect((await pull(idle("log(a)"), idle(`log(a)\n${duds}`))).gate).toBe("pass");
});

test.each([
  ["its file is changed", { path: "src/a.py" }, "src/a.py", true],
  ["another file is changed", { path: "src/a.py" }, "src/b.py", false],
  ["its data flow is changed", { path: "src/a.py", steps: [{ path: "src/b.py" }] }, "src/b.py", true],
  ["its submodule is changed", { path: "vendor/x/a.py" }, "vendor/x", true],
  ["its submodule is not changed", { path: "vendor/x/a.py" }, "src/b.py", false],
  ["git does not track its file", { path: "build/a.py" }, "src/b.py", true],
  ["it has no file", { path: null }, "src/b.py", true],
  ["its scan is stale", { path: "src/a.py", stale: true }, "src/b.py", true],
])("when %s, a finding (%j) with %s changed is the pull request's: %s", (_, finding, path, touched) => {
  const { change } = changed({}, { [path]: "x\n" });
  expect(isTouched({ steps: [], ...finding }, change, new Set(["src/a.py", "src/b.py", "vendor/x"]))).toBe(touched);
});

test.each([
  ["at its first word", `${MARKER}\ndef handle(a):\n${"    x = 0\n".repeat(5)}    return 1\n`, "a.py", "def handle"],
  [
    "just after its end",
    "// reprieve-ignore: no-eval — Constant\nfunction a() {}eval(a)\nx = 1\n",
    "a.js",
    /eval\(a\)/,
  ],
])(
  "a finding on a function, %s, needs accepting again when its own surroundings change",
  async (_, text, path, flagged) => {
    const scan = (files) => ({ ...files, "scan.sarif": sarif(matches(files, flagged)) });
    expect((await pull({ [path]: text }, { [path]: text.replace("1", "2") }, { scan })).kinds).toEqual(["marker"]);
  },
);
