import { firstIndex } from "../../model/order.ts";
import type { Definition, Outline } from "../../model/syntax.ts";
import type { Listing } from "../listing.ts";
import { OPENERS } from "../token.ts";
import type { Blocks } from "./blocks.ts";

/** The owner of what a macro declares. */
export const MACRO = "!";

function isInMacro(index: number, blocks: Blocks): boolean {
  let opener = blocks.openerOf(index);
  while (opener >= 0 && blocks.markAt(opener - 1) !== "!") opener = blocks.openerOf(opener);
  return opener >= 0;
}

/** Where the item that starts here ends: at its semicolon, after a function's body, or with the macro. */
function endOfItem(from: number, blocks: Blocks): number {
  const limit = blocks.stretchFrom(blocks.openerOf(from)).to - 1;
  let at = from;
  while (at < limit && blocks.markAt(at) !== ";") {
    const isBody = blocks.markAt(from) === "fn" && blocks.markAt(at) === "{";
    at = OPENERS.has(blocks.markAt(at)) ? blocks.stretchFrom(at).to : at + 1;
    if (isBody) break;
  }
  return at;
}

/** The statics and functions inside Rust's `lazy_static!`, `cfg_if!` and the like, which the grammar leaves as tokens. */
export function declaredInMacros({ definitions }: Outline, { tokens }: Listing, blocks: Blocks): Definition[] {
  return tokens.flatMap(({ start }, from): Definition[] => {
    const keyword = blocks.markAt(from);
    if (keyword !== "fn" && keyword !== "static" && keyword !== "const") return [];
    const at = from + (["ref", "mut"].includes(blocks.markAt(from + 1)) ? 2 : 1);
    if (tokens[at]?.kind !== "word" || (keyword !== "fn" && blocks.markAt(at + 1) !== ":")) return [];
    const before = definitions[firstIndex(definitions, (each) => each.start > start) - 1];
    if ((before && start < before.end) || !isInMacro(from, blocks)) return [];
    const end = tokens[endOfItem(from, blocks) - 1]?.end ?? start;
    return [{ start, end, kind: keyword === "fn" ? "function" : "constant", name: blocks.markAt(at), owners: [MACRO] }];
  });
}
