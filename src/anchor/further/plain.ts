import type { Part } from "../../model/anchor.ts";
import { groupBy, memo, once } from "../../model/grouping.ts";
import { lex } from "../../model/lexicon.ts";
import { firstIndex } from "../../model/order.ts";
import type { Range, SourceFile } from "../../model/source.ts";
import type { Definition, Outline } from "../../model/syntax.ts";
import type { Line, Listing, Stretch } from "../listing.ts";
import type { Seal } from "../token.ts";
import { partOf, partsByName } from "./part.ts";

/** A header whose block holds functions, and is not one. */
const CONTAINER = /^[\w ()@]{0,60}\b(class|impl|trait|mod|interface|enum|record|namespace|contract|library)\b/;
/** A line that goes on from the one before: it starts with a bracket, or closes one that it did not open. */
const LEADS_ON = /^([}{]|[^([]*[)\]])/;
const DECORATOR = /^(@|#\[)/;
/** What shows that a supposed comment is part of a template, a script or a pattern. */
const LIVE = /<\?|\?>|\$\{\{|\$\(|#\{/;

/** The further parts of code that is read line by line. */
export class FurtherInPlain {
  readonly #file: SourceFile;
  readonly #listing: Listing;
  readonly #seal: Seal;
  /** Set when the file has a grammar, which could not follow this code. */
  readonly #outline: Outline | undefined;
  readonly #blocks = new Map<string, Part[]>();

  constructor(file: SourceFile, listing: Listing, seal: Seal, outline: Outline | undefined) {
    this.#file = file;
    this.#listing = listing;
    this.#seal = seal;
    this.#outline = outline;
  }

  /** `around` is the function that the grammar made out, though it could not follow all of it. */
  of(stretch: Stretch, around: Range | undefined): Part[] {
    const listing = this.#listing;
    const own = listing.lines[listing.lineIndexOf(stretch.from)];
    if (!own) return [];
    const chain = [...listing.headersOf(stretch.from), own];
    if (this.#outline) return this.#unparsed(chain, around);
    return [
      ...partOf(
        "the key of a list around it",
        chain.flatMap((line) => this.#listKeys().get(line) ?? []),
      ),
      ...partOf("the code around it", this.#liveComments(listing.windowOf(stretch))),
    ];
  }

  #textOf(line: Line | undefined): string {
    return this.#listing.tokens[line?.from ?? -1]?.text ?? "";
  }

  #indentOf(line: Line | undefined): number {
    const start = this.#listing.tokens[line?.from ?? -1]?.start;
    return start === undefined ? -1 : start - this.#file.startOf(this.#file.lineAt(start));
  }

  /** The whole function, going by indentation as well as by the grammar, and whatever its words may name. */
  #unparsed(chain: readonly Line[], around: Range | undefined): Part[] {
    const listing = this.#listing;
    const top = chain.find((line) => !CONTAINER.test(this.#textOf(line))) ?? (chain.at(-1) as Line);
    return memo(this.#blocks, `${top.from} ${around?.start}`, () => {
      const block = this.#blockFrom(top);
      const known = around ? listing.stretchOf(around) : block;
      const whole = { from: Math.min(block.from, known.from), to: Math.max(block.to, known.to) };
      const words = new Set(listing.linesOf(whole).flatMap((line) => this.#textOf(line).match(/#?[\w$]+/g) ?? []));
      const isOutside = (definition: Definition): boolean => {
        const { from, to } = listing.stretchOf(definition);
        return from < whole.from || to > whole.to;
      };
      const named = [...words].flatMap((word) => this.#definitions().get(word) ?? []).filter(isOutside);
      const digestOf = (stretch: Stretch): string => listing.digestOfLines(listing.linesOf(stretch));
      return [
        ...partOf("the function around it", [digestOf(whole)]),
        ...partsByName(named, this.#seal, (each) => digestOf(listing.stretchOf(each))),
      ];
    });
  }

  readonly #definitions = once(() => groupBy<string, Definition>(this.#outline?.definitions ?? [], ({ name }) => name));

  /** A header with the lines that are indented under it, the start of a wrapped signature, and its decorators. */
  #blockFrom(header: Line): Stretch {
    const { lines } = this.#listing;
    const indent = this.#indentOf(header);
    const isInner = (at: number): boolean =>
      this.#indentOf(lines[at]) > indent ||
      (this.#indentOf(lines[at]) === indent && LEADS_ON.test(this.#textOf(lines[at])));
    let [from, to] = [header.from, header.to];
    while (isInner(from)) from--;
    while (DECORATOR.test(this.#textOf(lines[from - 1]))) from--;
    while (isInner(to)) to++;
    return { from: Math.max(from, 0), to };
  }

  /** YAML lets a list stand at the indentation of its key, which is then no header of its items. */
  readonly #listKeys = once(() => {
    const keys = new Map<Line, string>();
    const last = new Map<number | undefined, string>();
    for (const line of /\.ya?ml$/i.test(this.#file.path) ? this.#listing.lines : []) {
      const [text, key] = [this.#textOf(line), last.get(line.indent)];
      if (!/^-( |$)/.test(text)) last.set(line.indent, text);
      else if (key?.endsWith(":")) keys.set(line, key);
      for (const indent of last.keys()) if ((indent ?? 0) > (line.indent ?? 0)) last.delete(indent);
    }
    return keys;
  });

  readonly #comments = once(() => lex(this.#file).comments);

  #liveComments(window: readonly Line[]): string[] {
    const file = this.#file;
    const { tokens } = this.#listing;
    const from = tokens[window[0]?.from ?? 0]?.start ?? 0;
    const to = tokens[window.at(-1)?.to ?? 0]?.start ?? file.text.length;
    const all = this.#comments();
    const near = all.slice(
      firstIndex(all, ({ start }) => start >= from),
      firstIndex(all, ({ start }) => start >= to),
    );
    return near.flatMap(({ start, end }) => {
      const line = file.lineAt(start);
      const text = file.text.slice(start, end);
      // People put a space after a comment's sign. `Order #<b>` and `/issue #\d+/` have none.
      const isGlued = /^#[^\s#]/.test(text) && file.text.slice(file.startOf(line), start).trim() !== "";
      return LIVE.test(text) || isGlued ? this.#seal(file.text.slice(file.startOf(line), end)).trim() : [];
    });
  }
}
