// These digests are stored in users' repositories. If one changes, their dismissals resurface: the change needs a new
// ANCHOR_VERSION, and the old one must go on working. Never update the expected values.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { Review } from "./review.ts";

const frozenAnchors = (version) =>
  JSON.parse(readFileSync(new URL(`../frozen/anchors-v${version}.json`, import.meta.url), "utf8"));
const FROZEN = frozenAnchors(1);

async function anchorsOf(files) {
  const decisions = (await new Review(files).dismiss()).decisions().map((text) => load(text));
  return Object.fromEntries(decisions.map(({ finding, anchor }) => [finding.path, anchor]));
}

test("a function's digest is the first half of the SHA-256 of its tokens as JSON", async () => {
  const tokens = ["def", "f", "(", "a", ")", ":", "{", "run", "(", '"b"', ",", "a", ")"];
  const expected = createHash("sha256").update(JSON.stringify(tokens)).digest("hex").slice(0, 32);
  const anchors = await anchorsOf({ "a.py": "def f(a):\n    run('b', a,)  # why\n" });
  expect(JSON.stringify(anchors["a.py"].reviewed)).toContain(expected);
});

test.each([
  ["LF", "\n"],
  ["CRLF", "\r\n"],
])("code in every language, saved with %s, has the anchor that version 1 gave it", async (_, lineEnd) => {
  const files = Object.entries(FROZEN.files).map(([path, text]) => [path, text.replaceAll("\n", lineEnd)]);
  const anchors = Object.entries(await anchorsOf(Object.fromEntries(files)));
  const asVersion1 = anchors.map(([path, { further: _further, ...anchor }]) => [path, { ...anchor, version: 1 }]);
  expect(Object.fromEntries(asVersion1)).toEqual(FROZEN.anchors);
});

test.each([
  ["LF", "\n"],
  ["CRLF", "\r\n"],
])("each kind of further part, saved with %s, has the anchor that version 2 gave it", async (_, lineEnd) => {
  const frozen = frozenAnchors(2);
  const files = Object.entries(frozen.files).map(([path, text]) => [path, text.replaceAll("\n", lineEnd)]);
  expect(await anchorsOf(Object.fromEntries(files))).toEqual(frozen.anchors);
});
