import type { Part } from "../../model/anchor.ts";
import { digest } from "../../model/digest.ts";
import { groupBy, memo } from "../../model/grouping.ts";
import type { SourceFile } from "../../model/source.ts";
import type { Definition, Outline } from "../../model/syntax.ts";
import type { Listing, Stretch } from "../listing.ts";
import { symbolOf } from "../named.ts";
import type { Seal } from "../token.ts";
import { Blocks } from "./blocks.ts";
import { Mentions } from "./mentions.ts";
import { partOf, partsByName } from "./part.ts";
import { Spellings } from "./spellings.ts";

/** Routers and schemas take a function under one of these keys, with its guards beside it. */
const HANDLERS = new Set(["handler", "resolve", "resolver"]);

/** The further parts of code that the grammar followed. */
export class FurtherInParsed {
  readonly #outline: Outline;
  readonly #listing: Listing;
  readonly #seal: Seal;
  readonly #blocks: Blocks;
  readonly #mentions: Mentions;
  readonly #spellings: Spellings;
  readonly #assignments = new Map<Definition, { isPlain: boolean; digest: string }>();

  constructor(file: SourceFile, outline: Outline, listing: Listing, seal: Seal) {
    this.#outline = outline;
    this.#listing = listing;
    this.#seal = seal;
    this.#blocks = new Blocks(listing, outline.language === "python");
    this.#mentions = new Mentions(outline, listing, this.#blocks);
    this.#spellings = new Spellings(file, outline, listing, this.#blocks, seal);
  }

  /** `named` are the definitions that the reviewed parts already hold. */
  of(stretch: Stretch, within: Definition | undefined, named: readonly Definition[]): Part[] {
    const known = new Set(named);
    const more = this.#mentions.in(stretch, within).filter((definition) => !known.has(definition));
    const constants = [...named, ...more].filter(({ kind }) => kind === "constant").sort((a, b) => a.start - b.start);
    const headers = this.#blocks.headersOf(stretch.from);
    const inMacro = within
      ? undefined
      : this.#mentions.functionInMacroAt(this.#listing.tokens[stretch.from]?.start ?? -1);
    return [
      ...partOf("the function around it", inMacro ? [this.#digestOf(this.#listing.stretchOf(inMacro))] : []),
      ...partOf("an enclosing block's header", headers.some(this.#holdsBrace) ? headers.map(this.#digestOf) : []),
      ...partOf("the options beside it", this.#optionsAround(stretch, within).map(this.#digestOf)),
      ...partsByName(more, this.#seal, (each) => this.#digestOf(this.#listing.stretchOf(each))),
      ...[...groupBy(constants, symbolOf).values()].flatMap((assignments) =>
        partOf(`what decides constant ${this.#seal(assignments[0]?.name ?? "")}`, this.#conditionsOf(assignments)),
      ),
      ...partOf("an expression in it", this.#spellings.in(stretch)),
      ...partOf("a compiler directive", this.#spellings.directives),
    ];
  }

  readonly #digestOf = (stretch: Stretch): string => this.#listing.digestOf(stretch);

  readonly #holdsBrace = ({ from, to }: Stretch): boolean =>
    this.#listing.tokens.slice(from, to).some(({ kind, text }) => kind === "mark" && text === "{");

  /** The object that holds a handler, or the route whose `options` that is. */
  #optionsAround({ from }: Stretch, within: Definition | undefined): Stretch[] {
    if (this.#outline.language !== "javascript" || !HANDLERS.has(within?.name ?? "")) return [];
    const blocks = this.#blocks;
    let object = blocks.openerOf(from);
    if (!blocks.isValue(object)) return [];
    if (blocks.markAt(object - 2) === "options" && blocks.isValue(blocks.openerOf(object)))
      object = blocks.openerOf(object);
    return [blocks.stretchFrom(object)];
  }

  /** What chooses among a constant's assignments, in their order. Nothing for a single plain one. */
  #conditionsOf(assignments: readonly Definition[]): string[] {
    const each = assignments.map((assignment) =>
      memo(this.#assignments, assignment, () => {
        const stretch = this.#listing.stretchOf(assignment);
        const headers = this.#blocks.headersOf(stretch.from);
        const around = [...(headers.length > assignment.owners.length ? headers : []), ...this.#leadOf(stretch)];
        return { isPlain: around.length === 0, digest: digest([stretch, ...around].map(this.#digestOf).join()) };
      }),
    );
    return each.length === 1 && each[0]?.isPlain ? [] : each.map((assignment) => assignment.digest);
  }

  /** The attributes of a Rust constant that has a `cfg`, or the Go constants before one that counts by `iota`. */
  #leadOf({ from, to }: Stretch): Stretch[] {
    const { language } = this.#outline;
    const { tokens } = this.#listing;
    const blocks = this.#blocks;
    if (language === "rust") {
      let start = from;
      while (blocks.markAt(start - 1) === "]" && blocks.markAt(blocks.openerOf(start - 1) - 1) === "#")
        start = blocks.openerOf(start - 1) - 1;
      return tokens.slice(start, from).some(({ text }) => text === "cfg") ? [{ from: start, to: from }] : [];
    }
    const group = blocks.openerOf(from);
    if (language !== "go" || blocks.markAt(group - 1) !== "const") return [];
    const isStated = tokens.slice(from, to).some(({ text }) => text === "=");
    const counts = !isStated || tokens.slice(from, to).some(({ text }) => text === "iota");
    return counts ? [{ from: group, to: from }] : [];
  }
}
