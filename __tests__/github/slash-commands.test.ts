import fc from "fast-check";
import { parseSlashCommands } from "../../src/github/slash-commands.ts";
import { tagged, untag } from "../../src/github/tag.ts";

const names = (body) => parseSlashCommands(body).map((command) => command.name);

test.each([
  ["/dismiss the input is a constant", { ids: [], force: false, reason: "the input is a constant" }],
  ["/dismiss 3f9a1c 77AB01cd --force test key", { ids: ["3f9a1c", "77ab01cd"], force: true, reason: "test key" }],
  ["/reprieve dismiss `3f9a1c`, `77ab01` - test key", { ids: ["3f9a1c", "77ab01"], reason: "test key" }],
  ["  /Dismiss: —force test key\r\n", { force: true, reason: "test key" }],
  ["/dismiss test key --force", { force: true, reason: "test key" }],
  ["/dismiss we never pass --force to it", { force: false, reason: "we never pass --force to it" }],
  ['/dismiss 3f9a1c --reason "test key"', { ids: ["3f9a1c"], reason: "test key" }],
  [
    "/dismiss --as accepted-risk --review-by=2027-04-01 old",
    { as: "accepted-risk", reviewBy: "2027-04-01", reason: "old" },
  ],
  ["I looked.\n/dismiss the first line\nand the second\n\nThanks!", { reason: "the first line and the second" }],
  ["/dismiss --froce test key", { mistake: 'there is no option "--froce"' }],
])("%j is read as a dismissal", (body, expected) => {
  expect(parseSlashCommands(body)).toMatchObject([{ name: "dismiss", mistake: null, ...expected }]);
});

test("one comment can hold several commands", () => {
  expect(names("/dismiss 3f9a1c a\n/tp 77ab01\n\n> /accept\n\n/reprieve rerun")).toEqual(["dismiss", "tp", "rerun"]);
});

test.each([
  ["a quote", "> /dismiss no"],
  ["the lazy continuation of a quote", "> they wrote\n/dismiss no"],
  ["a fence", "```\n/dismiss no\n```"],
  ["an unclosed fence", "~~~\n\n/dismiss no"],
  ["indented code", "    /dismiss no"],
  ["a code span", "`/dismiss no`"],
  ["a code span of several lines", "type `this\n/dismiss no\nthere`"],
  ["a list", "- /dismiss no"],
  ["an HTML comment", "<!--\n\n/dismiss no\n\n-->"],
  ["an HTML comment that opens within a line", "see <!--\n/dismiss no\n-->"],
  ["an HTML quote", "<blockquote>\n\n/dismiss no\n\n</blockquote>"],
  ["a folded section", "<details>\n\n/dismiss no\n\n</details>"],
  ["the middle of a sentence", "you could /dismiss this"],
  ["a path", "/help/index.html is broken"],
  ["a longer word", "/dismissed already"],
  ["another bot's command", "/lgtm"],
])("%s gives no command", (_, body) => {
  expect(names(body)).toEqual([]);
});

test("a command counts again once a quote or a comment has closed", () => {
  expect(names("<blockquote>\n\nold\n\n</blockquote>\n\nsee <!--\nhidden\n-->\n/accept")).toEqual(["accept"]);
});

test("/reprieve with no command, or an unknown one, asks for help", () => {
  expect(parseSlashCommands("/reprieve\n/reprieve dismis it")).toMatchObject([
    { name: "help", mistake: null },
    { name: "help", mistake: 'there is no command "dismis"' },
  ]);
});

test("a comment past 262,144 characters is ignored", () => {
  expect([262_144, 262_145].map((length) => names("/accept ".padEnd(length, "a")))).toEqual([["accept"], []]);
});

test("a tag survives any text in its fields, and counts only at the very start", () => {
  const survives = (tool, body) => {
    const tag = { kind: "finding", id: "3f9a1c", tool: `--> ${tool}`, state: "open" };
    const text = tagged(tag, body);
    expect(untag(text)).toEqual({ tag, body });
    expect(text.indexOf("-->")).toBe(text.indexOf("\n") - 3);
    expect(untag(` ${text}`)).toBeUndefined();
  };
  fc.assert(fc.property(fc.string(), fc.string(), survives), { seed: 1 });
});
