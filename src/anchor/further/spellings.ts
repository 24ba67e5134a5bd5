import type { SourceFile } from "../../model/source.ts";
import type { Outline } from "../../model/syntax.ts";
import type { Listing, Stretch } from "../listing.ts";
import type { Seal } from "../token.ts";
import type { Blocks } from "./blocks.ts";

const GO_DIRECTIVE = /^\/\/go:(build|embed|linkname)\b/;
const RAW_TEMPLATE = /^(r[ft]|[ft]r|raw)$/i;
/** Of a minified line, only so much around a token is read. */
const REACH = 200;

/** The source text that the normaliser takes for layout or comment, and that has a meaning all the same. */
export class Spellings {
  /** Those of the whole file. */
  readonly directives: string[];
  readonly #file: SourceFile;
  readonly #outline: Outline;
  readonly #listing: Listing;
  readonly #blocks: Blocks;
  readonly #seal: Seal;
  readonly #fragments: Set<number>;

  constructor(file: SourceFile, outline: Outline, listing: Listing, blocks: Blocks, seal: Seal) {
    this.#file = file;
    this.#outline = outline;
    this.#listing = listing;
    this.#blocks = blocks;
    this.#seal = seal;
    this.#fragments = new Set(outline.literals.flatMap(({ kind, start }) => (kind === "fragment" ? start : [])));
    this.directives = this.#readDirectives().sort();
  }

  #readDirectives(): string[] {
    const { language, comments } = this.#outline;
    if (language === "go") {
      const texts = comments.map(({ start, end }) => this.#file.text.slice(start, end));
      return texts.filter((text) => GO_DIRECTIVE.test(text)).map((text) => this.#seal(text).replace(/\s+/g, ""));
    }
    if (language !== "rust") return [];
    const isCondition = (at: number): boolean =>
      ["#", "!", "[", "cfg"].every((mark, offset) => this.#blocks.markAt(at + offset) === mark);
    return this.#listing.tokens.flatMap((_token, at) =>
      isCondition(at) ? this.#listing.digestOf(this.#blocks.stretchFrom(at + 2)) : [],
    );
  }

  in({ from, to }: Stretch): string[] {
    const { language } = this.#outline;
    const file = this.#file;
    const tokens = this.#listing.tokens.slice(from, to);
    const hasRawTemplate = tokens.some(({ kind, text }) => kind === "word" && RAW_TEMPLATE.test(text));
    return tokens.flatMap(({ kind, text, start, end }, offset) => {
      // The normaliser takes `^` in Go's `&^` and `^x` for the looser operator, and drops parentheses that matter.
      if (language === "go" && kind === "mark" && text === "^") {
        const rest = file.text.slice(start, Math.min(file.endOf(file.lineAt(start)), start + REACH));
        return rest.replace(/\/[/*].*|["'`].*/, "").replace(/[^()^<>&|*/%+-]/g, "");
      }
      // In `t.0.10` the last zero is no decimal place.
      if (language === "rust" && kind === "literal" && this.#blocks.markAt(from + offset - 1) === ".")
        return file.text.slice(start, end).replace(/[^\d.]/g, "");
      // A raw template keeps the backslash before a quote.
      const isRaw = hasRawTemplate && kind === "literal" && this.#fragments.has(start);
      const written = isRaw ? this.#seal(file.text.slice(start, end)) : "";
      return /\\["']/.test(written) ? written : [];
    });
  }
}
