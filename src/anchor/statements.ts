import { CONTINUATION, type Line, Listing } from "./listing.ts";
import type { Token } from "./token.ts";

/** Splits tokens after each `;`, `{` and `}`, so that wrapping does not change what a line is. */
export function listStatements(tokens: readonly Token[]): Listing {
  const lines: Line[] = [];
  let parent: Line | undefined;
  let closed: Line | undefined;
  let from = 0;
  tokens.forEach((token, index) => {
    const mark = token.kind === "literal" ? "" : token.text;
    if (mark !== ";" && mark !== "{" && mark !== "}" && index < tokens.length - 1) return;
    const trivial = tokens.slice(from, index + 1).every(({ kind }) => kind === "mark" || kind === "virtual");
    // After an `if` without braces, the block that closed last may lie anywhere above.
    const continues = CONTINUATION.test(tokens[from]?.text ?? "") && closed?.parent === parent ? closed : undefined;
    const line: Line = { from, to: index + 1, parent, continues, indent: undefined, trivial };
    lines.push(line);
    from = index + 1;
    if (mark === "{") parent = line;
    else if (mark === "}") [closed, parent] = [parent, parent?.parent];
  });
  return new Listing(tokens, lines);
}
