// Files that no grammar can read.
import { result, sarif } from "../support/fixtures.ts";
import { decide } from "../support/in-process.ts";
import { REASON, Review, swap } from "./review.ts";

const RUBY = `if admin?
  far = 1
  b = 2
  c = 3
  # a note

  d = "near # by"
  run(d)
end
`;

describe.each([
  ["a language with no grammar", "rb", RUBY, "suppressed"],
  ["a file that does not parse", "py", `${swap(RUBY, "admin?", "admin? ((")}`, "resurfaced"],
])("in %s", (_, extension, text, withinBlock) => {
  const EDITS = [
    ["lines are added above", /^/, "x = 1\n\n", "suppressed"],
    ["a fourth line of code away in its block changes", "far = 1", "far = 9", withinBlock],
    ["a comment changes", "a note", "another\n  # note", "suppressed"],
    ["it is re-indented", /^ {2}/gm, "    ", "suppressed"],
    ["line ends become CRLF", /\n/g, "\r\n", "suppressed"],
    ["a third line of code away changes", "b = 2", "b = 9", "resurfaced"],
    ["a string changes after a comment sign", "# by", "#  by", "resurfaced"],
    ["the enclosing block's header changes", "admin", "guest", "resurfaced"],
    ["the line leaves its block", "  run", "run", "resurfaced"],
  ];
  const files = (edit) =>
    Object.fromEntries(EDITS.map(([, from, to], at) => [`${at}.${extension}`, edit(text, from, to)]));
  const states = [];
  beforeAll(async () => {
    const review = await new Review(files((same) => same)).dismiss();
    states.push(...(await review.statesAfter(files(swap))));
  });

  test.each(EDITS.map(([title, , , state], at) => [title, state, at]))("when %s, the finding is %s", (_, state, at) => {
    expect(states[at]).toBe(state);
  });
});

describe("unusual sources", () => {
  const flagLine = (line) => (files) => sarif(Object.keys(files).map((path) => result("no-run", path, line)));
  const latin1 = (text) => Buffer.from(text, "latin1");
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

  test.each([
    ["minified", "a.js", (word) => `${"function f(a){return a+1};".repeat(8000)}run("${word}");\n`],
    ["too large to parse", "a.py", (word) => `run("${word}")\n${"x = 1\n".repeat(300_000)}`],
    ["deeply nested", "a.js", (word) => `run("${word}", ${"[".repeat(20_000)}${"]".repeat(20_000)});\n`],
    ["Latin-1", "a.py", (word) => latin1(`run("${word}")\n`)],
    ["UTF-16", "a.py", (word) => utf16(`run("${word}")\n`)],
  ])("a dismissal in a file that is %s holds until one letter changes", async (_, path, content) => {
    const review = await new Review({ [path]: content("café") }, flagLine(1)).dismiss();
    expect(await review.statesAfter()).toEqual(["suppressed"]);
    expect(await review.statesAfter({ [path]: content("cafè") })).toEqual(["resurfaced"]);
  });

  test("a binary file has no code to bind to, so its dismissal needs a review date", async () => {
    const review = new Review({ "a.bin": Buffer.from([0, 1, 2, 255]) }, flagLine(1));
    const [{ id }] = await review.after();
    const flags = ["--root", ".", "--sarif", "scan.sarif", "--by", "Test User", "--reason", REASON];
    const refused = await review.project.reprieve("dismiss", id, ...flags);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("--review-by") });
    await review.dismiss(undefined, { reviewBy: "2999-01-01" });
    expect(await review.statesAfter()).toEqual(["suppressed"]);
  });

  test.each([
    ["deleted", null],
    ["replaced by a binary", Buffer.from([0, 1, 2, 255])],
  ])("a finding is visible when its file was %s after the scan", async (_, content) => {
    const { project } = await new Review({ "a.py": "def handle(a):\n    run(a)\n" }).dismiss();
    const { states } = await decide(project.write({ "a.py": content }));
    expect(states).toEqual([expect.stringMatching(/^(open|resurfaced)$/)]);
  });
});
