import { groupBy } from "../../model/grouping.ts";
import type { Definition, Outline } from "../../model/syntax.ts";
import type { Listing, Stretch } from "../listing.ts";
import { ACCESS, SELF } from "../named.ts";
import type { Blocks } from "./blocks.ts";
import { declaredInMacros, MACRO } from "./macros.ts";

/** A name inside a format string: Rust's `{BASE}` and `{:WIDTH$}`, and Python's `{x:.{DIGITS}}`. */
const CAPTURE = /\{([A-Za-z_]\w*)(?=[:}])|([A-Za-z_]\w*)\$/g;
const LONGEST_CHAIN = 20;

/** Finds the definitions that code names in ways which `Names` does not follow. Where in doubt, it takes them in. */
export class Mentions {
  readonly #outline: Outline;
  readonly #listing: Listing;
  readonly #blocks: Blocks;
  readonly #byName: Map<string, Definition[]>;
  readonly #inMacros: Definition[];
  readonly #imported: Set<string>;

  constructor(outline: Outline, listing: Listing, blocks: Blocks) {
    this.#outline = outline;
    this.#listing = listing;
    this.#blocks = blocks;
    this.#inMacros = outline.language === "rust" ? declaredInMacros(outline, listing, blocks) : [];
    this.#byName = groupBy([...outline.definitions, ...this.#inMacros], ({ name }) => name);
    this.#imported = new Set(
      outline.imports.flatMap((range) => {
        const { from, to } = listing.stretchOf(range);
        return listing.tokens.slice(from, to).flatMap(({ text }) => text.match(/\w+/g) ?? []);
      }),
    );
  }

  /** The function inside a macro's call that holds this offset. */
  functionInMacroAt(offset: number): Definition | undefined {
    return this.#inMacros.find(({ kind, start, end }) => kind === "function" && start <= offset && offset < end);
  }

  in(stretch: Stretch, within: Definition | undefined): Definition[] {
    const { tokens } = this.#listing;
    const { language } = this.#outline;
    const found = new Set<Definition>();
    const seen = new Set<string>();
    const take = (name: string, how: string, fits: (definition: Definition) => boolean): void => {
      if (seen.has(`${how} ${name}`)) return;
      seen.add(`${how} ${name}`);
      for (const definition of this.#byName.get(name) ?? []) if (fits(definition)) found.add(definition);
    };
    const isSibling = ({ owners }: Definition): boolean => owners.join() === within?.owners.join();
    // A Python method's decorators and defaults see its class's own names.
    let inHeader = language === "python" && within !== undefined;
    for (const [offset, { kind, text }] of tokens.slice(stretch.from, stretch.to).entries()) {
      const index = stretch.from + offset;
      if (kind === "virtual") inHeader = false;
      if (kind === "literal" && (language === "rust" || text.startsWith(":"))) {
        for (const [, captured, width] of text.matchAll(CAPTURE))
          take(captured ?? width ?? "", "captured", (each) => each.kind === "constant");
      }
      if (kind !== "word") continue;
      if (this.#blocks.markAt(index - 1) === "#") take(`#${text}`, "private", isSibling);
      if (inHeader && text !== within?.name) take(text, "header", isSibling);
      if (this.#byName.has(text) && this.#isCallOnSomeValue(index))
        take(text, "method", (each) => each.kind !== "constant" && (each.owners.length > 0 || language === "solidity"));
      take(text, "macro", ({ owners }) => owners[0] === MACRO);
    }
    const [start, end] = [tokens[stretch.from]?.start ?? 0, tokens[stretch.to - 1]?.end ?? 0];
    return [...found].filter((definition) => definition.end <= start || definition.start >= end);
  }

  /** `self.auth.allows()`: nothing here says what type that is. Not so `self.allows()`, or a call on an import. */
  #isCallOnSomeValue(index: number): boolean {
    const mark = (offset: number): string => this.#blocks.markAt(index + offset);
    if (!ACCESS.has(mark(-1)) || mark(1) !== "(" || SELF.has(mark(-2))) return false;
    if (mark(-2) === "super" || (mark(-2) === ")" && mark(-4) === "super")) return false;
    if (this.#byName.get(mark(0))?.some(({ owners }) => owners.at(-1) === mark(-2))) return false;
    let root = -2;
    while (root > -LONGEST_CHAIN && ACCESS.has(mark(root - 1))) root -= 2;
    return SELF.has(mark(root)) || !this.#imported.has(mark(root));
  }
}
