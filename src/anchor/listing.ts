import { digest } from "../model/digest.ts";
import { memo } from "../model/grouping.ts";
import { firstIndex } from "../model/order.ts";
import type { Range } from "../model/source.ts";
import type { Token } from "./token.ts";

/** A run of tokens by index; `to` is exclusive. */
export interface Stretch {
  from: number;
  to: number;
}

/** A statement or block header where there is a grammar, else a line of the file. */
export interface Line extends Stretch {
  /** The header of the block that it stands in. */
  parent: Line | undefined;
  /** For `else` and the like, the header whose condition it depends on. */
  continues: Line | undefined;
  /** Set where indentation means something and no token shows it. */
  indent: number | undefined;
  /** Only closes brackets, and so is not counted as a line of code. */
  trivial: boolean;
}

export const CONTINUATION = /^[\s}]*(else|elif|elsif|elseif|except|catch|finally|rescue)\b/;

/** Code lines either side of a finding that no function encloses. */
const WINDOW = 3;

/** One file's normalised code. */
export class Listing {
  readonly tokens: readonly Token[];
  readonly lines: readonly Line[];
  readonly #digests = new Map<string, string>();

  constructor(tokens: readonly Token[], lines: readonly Line[]) {
    this.tokens = tokens;
    this.lines = lines;
  }

  /** The tokens that a range of the file touches. Empty when it holds only comments. */
  stretchOf({ start, end }: Range): Stretch {
    const from = firstIndex(this.tokens, (token) => token.end > start);
    return this.trimmed({
      from,
      to: Math.max(
        from,
        firstIndex(this.tokens, (token) => token.start >= end),
      ),
    });
  }

  /** Whether a statement's end falls inside a region depends on the formatter, so ends are left off. */
  trimmed({ from, to }: Stretch): Stretch {
    const isEdge = (token: Token | undefined): boolean =>
      token?.kind === "virtual" || (token?.kind === "mark" && token.text === ";");
    let [first, last] = [from, to];
    while (first < last && isEdge(this.tokens[first])) first++;
    while (first < last && isEdge(this.tokens[last - 1])) last--;
    return { from: first, to: last };
  }

  digestOf({ from, to }: Stretch): string {
    return memo(this.#digests, `${from} ${to}`, () =>
      digest(JSON.stringify(this.tokens.slice(from, to).map((token) => token.text))),
    );
  }

  /** Indentation counts by rank, so that indenting a whole file more deeply changes nothing. */
  digestOfLines(lines: readonly Line[]): string {
    const indents = [...new Set(lines.map((line) => line.indent ?? 0))].sort((a, b) => a - b);
    return digest(lines.map((line) => `${indents.indexOf(line.indent ?? 0)} ${this.digestOf(line)}`).join("\n"));
  }

  lineIndexOf(token: number): number {
    return Math.min(
      firstIndex(this.lines, (line) => line.to > token),
      this.lines.length - 1,
    );
  }

  linesOf({ from, to }: Stretch): Line[] {
    return this.lines.slice(this.lineIndexOf(from), this.lineIndexOf(Math.max(from, to - 1)) + 1);
  }

  /** The stretch grown to whole lines. */
  widened(stretch: Stretch): Stretch {
    const lines = this.linesOf(stretch);
    return stretch.from === stretch.to
      ? stretch
      : this.trimmed({ from: lines[0]?.from ?? 0, to: lines.at(-1)?.to ?? 0 });
  }

  /** The stretch's lines, and those around it. */
  windowOf(stretch: Stretch): Line[] {
    const reach = (start: number, step: number): Line[] => {
      const found: Line[] = [];
      for (let index = start + step, counted = 0; counted < WINDOW; index += step) {
        const line = this.lines[index];
        if (!line) break;
        found.push(line);
        if (!line.trivial) counted++;
      }
      while (found.at(-1)?.trivial) found.pop();
      return found;
    };
    const [first, last] = [this.lineIndexOf(stretch.from), this.lineIndexOf(Math.max(stretch.from, stretch.to - 1))];
    return [...reach(first, -1).reverse(), ...this.linesOf(stretch), ...reach(last, 1)];
  }

  /** The headers of the blocks around a token, outermost first. */
  headersOf(token: number): Line[] {
    const headers: Line[] = [];
    for (let header = this.lines[this.lineIndexOf(token)]?.parent; header; header = header.continues ?? header.parent)
      headers.push(header);
    return headers.reverse();
  }
}
