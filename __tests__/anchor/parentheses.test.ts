import fc from "fast-check";
import { tokensOf } from "./tokens.ts";

// The names are keywords in other languages. `&&` and `||` regroup freely, and their values show that.
const VALUES = { from: 7, match: 3, of: 2, is: 0, mut: 11 };
const BINARY = "+ - * / % ** << >> & | ^ < >= == != && ||".split(" ");

/** An expression as a list of pieces, in which a nested list may be written with or without parentheses. */
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3, depthSize: "max" },
    fc.tuple(fc.constantFrom(...Object.keys(VALUES))),
    { weight: 5, arbitrary: fc.tuple(tie("expression"), fc.constantFrom(...BINARY), tie("expression")) },
    fc.tuple(fc.constantFrom("-", "!", "~"), tie("expression")),
    fc.tuple(tie("expression"), fc.constant("?"), tie("expression"), fc.constant(":"), tie("expression")),
    fc.tuple(fc.constantFrom("from ++", "of --")),
  ),
}));

function write(pieces, parenthesise) {
  const inner = (piece) => (parenthesise() ? `(${write(piece, parenthesise)})` : write(piece, parenthesise));
  return pieces.map((piece) => (typeof piece === "string" ? piece : inner(piece))).join(" ");
}

/** What JavaScript itself makes of it, for each rotation of the values. Undefined for a syntax error. */
function meaningOf(code) {
  const values = Object.values(VALUES);
  try {
    const compute = new Function(...Object.keys(VALUES), `return ${code}`);
    return values.map((_, at) => compute(...values.slice(at), ...values.slice(0, at)));
  } catch {
    return undefined;
  }
}

test("two ways to parenthesise an expression are the same code only when they compute the same", async () => {
  const seen = { merged: 0, apart: 0 };
  await fc.assert(
    fc.asyncProperty(expression, fc.infiniteStream(fc.boolean()), async (pieces, coins) => {
      const texts = [write(pieces, () => true), write(pieces, () => coins.next().value)];
      const meanings = texts.map(meaningOf);
      fc.pre(texts[0] !== texts[1] && !meanings.includes(undefined));
      const [a, b] = await Promise.all(texts.map((text) => tokensOf("js", `x = ${text};`)));
      const merged = a.join(" ") === b.join(" ");
      seen[merged ? "merged" : "apart"]++;
      if (merged) expect(meanings[1]).toEqual(meanings[0]);
    }),
    { seed: 1, numRuns: 1500 },
  );
  expect(Math.min(seen.merged, seen.apart)).toBeGreaterThan(200);
});
