import { Proposals } from "../../../src/triage/trust/proposals.ts";
import { flagGateEdits, proposeScannerIgnores } from "../../../src/triage/trust/scanner-ignores.ts";
import { changed } from "./pull.ts";

function proposalsOf(base, edits, tools = [], isListed = () => false) {
  const { files, change } = changed(base, edits);
  const proposals = new Proposals(() => null);
  proposeScannerIgnores({ change, textOf: (path) => files[path], tools, isListed, mask: (text) => text }, proposals);
  return proposals.all;
}

const linesOf = (...args) => proposalsOf(...args).map(({ origin }) => origin.line);
const digestsOf = (...args) => proposalsOf(...args).map(({ digest }) => digest);

test.each([
  ["semgrep", "a.py", "x  # nosemgrep", true],
  ["slither", "A.sol", "// slither-disable-next-line all", true],
  ["gitleaks", "a.py", "x  # gitleaks:allow", false],
  ["gitleaks", "lib/.gitleaksignore", "abc", false],
  ["osvscanner", "osv-scanner.toml", "[[IgnoredVulns]]", false],
])("what tells %s to overlook something in %s is proposed", (tool, path, line, evenIfItDidNotRun) => {
  expect(proposalsOf({}, { [path]: `${line}\n` }, ["other", `${tool}pro`])).toMatchObject([{ origin: { file: path } }]);
  expect(proposalsOf({}, { [path]: `${line}\n` }, ["other"])).toHaveLength(evenIfItDidNotRun ? 1 : 0);
  expect(proposalsOf({ [path]: `${line}\n` }, { [path]: null }, [tool])).toEqual([]);
});

test.each([
  ["a new line", "a/\n", "a/\n# Why.\n  b/\n", 1],
  ["a new line beside a deleted one", "a/\nb/\n", "b/\nc/\n", 1],
  ["a negation taken out", "a/\nb/\n!a/b\n", "a/\n", 1],
  ["no file any more", "a/\n", null, 1],
  ["no lines that git shows", "a/\n", { hunks: null }, 1],
  ["a comment, a negation and a line taken out", "a/\nb/\n", "a/\n  # Why not.\n!a/b\n", 0],
])(".semgrepignore with %s", (_, before, after, count) => {
  expect(proposalsOf({ ".semgrepignore": before }, { ".semgrepignore": after })).toHaveLength(count);
});

test("a moved .semgrepignore is proposed, and each content needs its own acceptance", () => {
  expect(proposalsOf({ "a/.semgrepignore": "x/\n" }, { ".semgrepignore": { from: "a/.semgrepignore" } })).toHaveLength(
    1,
  );
  expect(proposalsOf({}, { ".semgrepignore": "# Nothing.\n" })).toEqual([]);
  expect(digestsOf({}, { ".semgrepignore": "a/\n" })).not.toEqual(digestsOf({}, { ".semgrepignore": "b/\n" }));
});

test("only added comments are proposed, unless they are prose or a finding speaks for them", () => {
  const base = { "a.py": "a  # nosemgrep\nb\nc\n" };
  const edits = { "a.py": "a  # nosemgrep\nB\nc\nd\ne  # nosem\n" };
  expect(linesOf(base, edits)).toEqual([5]);
  expect(linesOf(base, { "a.py": { hunks: null } })).toEqual([1]);
  expect(linesOf(base, edits, [], (_, line) => line === 5)).toEqual([]);
  expect(linesOf({}, { "a.md": "Write nosemgrep.\n" })).toEqual([]);
});

test("a comment is accepted with the line below it, wherever it stands, and a copy is not", () => {
  const of = (text) => digestsOf({}, { "a.py": text });
  const accepted = of("# nosemgrep\nrun(a)\nx\n");
  expect(of("y\n  # nosemgrep\r\n  run(a)\nz\n")).toEqual(accepted);
  expect(of("# nosemgrep\nrun(b)\nx\n")).not.toEqual(accepted);
  expect(of("# nosemgrep\nrun(a)\n".repeat(3))).toHaveLength(3);
});

describe("Slither's old comments", () => {
  const SOURCE = `one
// slither-disable-next-line all
two
three
// slither-disable-start reentrancy
four
// slither-disable-end timestamp
five
// slither-disable-end reentrancy
six
`;

  test.each([
    ["one", []],
    ["two", [2]],
    ["three", []],
    ["four", [5]],
    ["five", [5]],
    ["six", []],
  ])("an edit to line %s proposes those at %j", (word, lines) => {
    expect(linesOf({ "A.sol": SOURCE }, { "A.sol": SOURCE.replace(word, "edited") })).toEqual(lines);
  });

  test("a region that starts just where another ended reaches to its own end", () => {
    const region = (body) => `// slither-disable-start a\n${body}\n// slither-disable-end a\n`;
    expect(linesOf({ "A.sol": region("b") + region("c") }, { "A.sol": region("b") + region("d") })).toEqual([4]);
  });

  test("a region is proposed when its end is deleted with all that follows", () => {
    const start = "// slither-disable-start a\nb";
    expect(linesOf({ "A.sol": `${start}\n// slither-disable-end a\nc` }, { "A.sol": start })).toEqual([1]);
  });

  test("a region whose end is deleted is proposed", () => {
    const base = { "A.sol": "x\n// slither-disable-start a\nb\n// slither-disable-end a\nc" };
    expect(linesOf(base, { "A.sol": "y\nx\n// slither-disable-start a\nb" })).toEqual([3]);
    const twice = `${base["A.sol"]}\n// slither-disable-end a`;
    expect(linesOf({ "A.sol": twice }, { "A.sol": twice.replace("// slither-disable-end a\n", "") })).toEqual([2]);
  });
});

test("edits to the running workflow and to the scanners' rules are flagged", () => {
  const flagged = [".github/workflows/ci.yml", ".github/workflows/reprieve.yml", ".semgrep/a.yml"];
  const problems = flagGateEdits([...flagged, ".github/workflows/docs.yml", "src/a.py"], flagged[0]);
  expect(problems.map(({ file }) => file)).toEqual(flagged);
});
