import { digest } from "./digest.ts";
import { addTo, memo } from "./grouping.ts";

export const MASK = "[secret]";

/** Shorter values are masked only in their own file and as whole words, or they would garble every report. */
const DISTINCTIVE_LENGTH = 6;
const WORD_CHARACTER = /\w/;

/** A longer value is kept in pieces, which bounds the work at each position of a text. */
const PIECE_LENGTH = 256;

function piecesOf(value: string): string[] {
  // The last piece overlaps the one before, so that it is as distinctive as the rest.
  const starts = Array.from({ length: Math.ceil(value.length / PIECE_LENGTH) }, (_slot, index) => index * PIECE_LENGTH);
  return starts.map((start) =>
    value.slice(Math.max(Math.min(start, value.length - PIECE_LENGTH), 0), start + PIECE_LENGTH),
  );
}

/** Finds any of a set of values in one pass over a text. */
class Values {
  /** Longest first under each opening. */
  readonly #byOpening = new Map<string, string[]>();
  readonly #known = new Set<string>();
  readonly #openingLength: number;

  constructor(openingLength: number) {
    this.#openingLength = openingLength;
  }

  add(value: string): void {
    if (this.#known.has(value)) return;
    this.#known.add(value);
    const lengths = this.#byOpening.get(value.slice(0, this.#openingLength));
    if (lengths?.some((other) => other.length === value.length)) return;
    // One value of each length is enough: the candidate at a position is then looked up whole.
    addTo(this.#byOpening, value.slice(0, this.#openingLength), value);
    lengths?.sort((a, b) => b.length - a.length);
  }

  replace(text: string, by: (value: string) => string): string {
    if (this.#known.size === 0) return text;
    let result = "";
    let copied = 0;
    let previous = "";
    for (let at = 0; at < text.length; at++) {
      const length = this.#lengthAt(text, at);
      if (length === 0 || at + length <= copied) continue;
      const value = text.slice(at, at + length);
      // A value that overlaps the previous one is replaced too, so that no tail of it shows.
      if (at >= copied || value !== previous) result += text.slice(copied, Math.max(at, copied)) + by(value);
      [copied, previous] = [at + length, value];
    }
    return copied === 0 ? text : result + text.slice(copied);
  }

  #lengthAt(text: string, at: number): number {
    const samples = this.#byOpening.get(text.slice(at, at + this.#openingLength));
    if (!samples) return 0;
    for (const { length } of samples) {
      if (!this.#known.has(text.slice(at, at + length))) continue;
      const inWord = WORD_CHARACTER.test(text[at - 1] ?? "") || WORD_CHARACTER.test(text[at + length] ?? "");
      if (length >= DISTINCTIVE_LENGTH || !inWord) return length;
    }
    return 0;
  }
}

/** The values that a run's findings say are secrets. */
export class Secrets {
  readonly #byPath = new Map<string | null, Values>();
  readonly #everywhere = new Values(DISTINCTIVE_LENGTH);

  /** A value of several lines is kept line by line, since excerpts show only some of them. */
  add(value: string, path: string | null): void {
    for (const part of value.split(/[\r\n]+/).flatMap((line) => piecesOf(line.trim()))) {
      memo(this.#byPath, path, () => new Values(1)).add(part);
      if (part.length >= DISTINCTIVE_LENGTH) this.#everywhere.add(part);
    }
  }

  get isEmpty(): boolean {
    return this.#byPath.size === 0;
  }

  areIn(path: string | null): boolean {
    return this.#byPath.has(path);
  }

  /** Text fit to print, post, store or send. `path` is the file that it came from or speaks of. */
  mask(text: string, path: string | null = null): string {
    if (this.isEmpty) return text;
    return this.#everywhere.replace(this.maskOwn(text, path), () => MASK);
  }

  /** Masks only the file's own secrets, so that the result does not depend on findings elsewhere. */
  maskOwn(text: string, path: string | null): string {
    return this.#byPath.get(path)?.replace(text, () => MASK) ?? text;
  }

  /** Text fit to hash: 16 bits of each secret's digest notice a new value, and are too few to confirm a guess. */
  seal(text: string, path: string | null): string {
    return this.#byPath.get(path)?.replace(text, (value) => `[secret ${digest(value, 4)}]`) ?? text;
  }
}
