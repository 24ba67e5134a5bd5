import { CONTINUATION, type Listing, type Stretch } from "../listing.ts";
import { CLOSERS, OPENERS } from "../token.ts";

/** What stands before the brace of a value, and never before that of a block. */
const BEFORE_VALUE = new Set(["(", "[", ",", ":", "="]);
/** Punctuation after a closing brace that shows it to have ended a statement or a member. */
const AFTER_BLOCK = new Set(["@", "#", "(", "[", ","]);

/** How a file's brackets nest. A listing cuts at every brace, and this tells a block's from a value's. */
export class Blocks {
  readonly #listing: Listing;
  readonly #indented: boolean;
  /** For each token, the bracket that it stands in or closes; -1 at the top. */
  readonly #openers: number[] = [];
  readonly #closers = new Map<number, number>();

  /** `indented`: blocks are marked by indentation, so every written brace is a value's. */
  constructor(listing: Listing, indented: boolean) {
    this.#listing = listing;
    this.#indented = indented;
    const open: number[] = [];
    listing.tokens.forEach((_token, index) => {
      this.#openers.push(open.at(-1) ?? -1);
      if (OPENERS.has(this.markAt(index))) open.push(index);
      else if (CLOSERS.has(this.markAt(index))) this.#closers.set(open.pop() ?? -1, index);
    });
  }

  /** A token's text, or nothing for a literal, which may look like anything. */
  markAt(index: number): string {
    const token = this.#listing.tokens[index];
    return token && token.kind !== "literal" ? token.text : "";
  }

  openerOf(index: number): number {
    return this.#openers[index] ?? -1;
  }

  /** From an opening bracket to the end of what it holds. */
  stretchFrom(opener: number): Stretch {
    return { from: opener, to: (this.#closers.get(opener) ?? this.#listing.tokens.length) + 1 };
  }

  isValue(brace: number): boolean {
    if (this.markAt(brace) !== "{") return false;
    return this.#indented ? this.#listing.tokens[brace]?.kind !== "virtual" : BEFORE_VALUE.has(this.markAt(brace - 1));
  }

  /** The whole headers of the blocks around a token, innermost first. An `else` brings those of its `if`. */
  headersOf(index: number): Stretch[] {
    const headers: Stretch[] = [];
    for (let opener = this.openerOf(index); opener >= 0; ) {
      const from = this.markAt(opener) === "{" && !this.isValue(opener) ? this.#startOfHeader(opener) : undefined;
      if (from !== undefined) headers.push({ from, to: opener });
      const continues = from !== undefined && CONTINUATION.test(this.markAt(from)) && this.markAt(from - 1) === "}";
      opener = this.openerOf(continues ? from - 1 : opener);
    }
    return headers;
  }

  #startOfHeader(brace: number): number {
    const outer = this.openerOf(brace);
    let at = brace - 1;
    while (at > outer && !this.#endsStatement(at)) at = (CLOSERS.has(this.markAt(at)) ? this.openerOf(at) : at) - 1;
    return Math.max(at, outer) + 1;
  }

  #endsStatement(index: number): boolean {
    if (this.markAt(index) !== "}") return this.markAt(index) === ";";
    if (this.#indented) return !this.isValue(this.openerOf(index));
    return this.#listing.tokens[index + 1]?.kind !== "mark" || AFTER_BLOCK.has(this.markAt(index + 1));
  }
}
