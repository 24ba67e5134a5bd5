import type { Span } from "./finding.ts";
import { firstIndex } from "./order.ts";
import type { Outline } from "./syntax.ts";

/** The checkout. Paths are repository-relative, and nothing outside the root is ever read. */
export interface Source {
  /** Absolute, with forward slashes. */
  readonly root: string;
  exists(path: string): boolean;
  /** Undefined when the file is missing, binary or too large. */
  file(path: string): SourceFile | undefined;
  /** Every file that git tracks or does not ignore, sorted. */
  paths(): readonly string[];
  /** Undefined when no grammar covers the file. Loads the grammar on first use. */
  outline(path: string): Promise<Outline | undefined>;
}

/** Policy files, from the work tree or from a commit. */
export interface Tree {
  /** The files at any depth below a folder, sorted. */
  list(folder: string): string[];
  /** Undefined when the file is absent. Refuses one that is unreadable or larger than `maxBytes`. */
  read(path: string, maxBytes?: number): string | undefined;
}

/** Offsets into a file's text; `end` is exclusive. */
export interface Range {
  start: number;
  end: number;
}

export class SourceFile {
  readonly path: string;
  /** With every line end as LF. */
  readonly text: string;
  /** As saved, for scanners that count bytes or characters from the start of the file. */
  readonly saved: string;
  readonly encoding: "utf8" | "latin1" | "utf16le";
  /** Then bytes, characters and offsets are all the same. */
  readonly isAscii: boolean;
  #starts: number[] | undefined;

  constructor(path: string, saved: string, encoding: SourceFile["encoding"] = "utf8") {
    this.path = path;
    this.saved = saved;
    this.encoding = encoding;
    this.isAscii = encoding === "utf8" && Buffer.byteLength(saved) === saved.length;
    const text = saved.charCodeAt(0) === 0xfeff ? saved.slice(1) : saved;
    // Scanners do not count a lone CR as a line end, unless the file has no other kind.
    this.text = text.includes("\r") ? text.replace(text.includes("\n") ? /\r\n/g : /\r/g, "\n") : text;
  }

  get #lineStarts(): number[] {
    if (!this.#starts) {
      this.#starts = [0];
      for (let at = this.text.indexOf("\n"); at >= 0; at = this.text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
    }
    return this.#starts;
  }

  /** Counts the empty line after a final line end, where scanners report a missing ending. */
  get lineCount(): number {
    return this.#lineStarts.length;
  }

  startOf(line: number): number {
    return this.#lineStarts[line - 1] ?? this.text.length;
  }

  endOf(line: number): number {
    return (this.#lineStarts[line] ?? this.text.length + 1) - 1;
  }

  lineAt(offset: number): number {
    return firstIndex(this.#lineStarts, (start) => start > offset);
  }

  lines(first: number, last = first): string {
    return this.text.slice(this.startOf(first), this.endOf(last));
  }

  rangeOf(span: Span): Range {
    const start = Math.min(this.startOf(span.line) + (span.column ?? 1) - 1, this.endOf(span.line));
    const lineEnd = this.endOf(span.endLine);
    const end = span.endColumn === null ? lineEnd : Math.min(this.startOf(span.endLine) + span.endColumn - 1, lineEnd);
    // Some scanners mark only a point. The rest of its line is then what was flagged.
    return { start, end: end > start ? end : lineEnd };
  }
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Whether a path names something outside the repository, which happens when a scanner's path cannot be resolved. */
export function isOutside(path: string): boolean {
  return /^(\/|[A-Za-z]:\/|\.\.(\/|$)|[a-z][a-z0-9+.-]+:\/\/)/.test(path);
}

/** With accents in one form, since macOS and others spell them differently. Most paths have none, and normalising is slow. */
export function composed(path: string): string {
  return /[^ -~]/.test(path) ? path.normalize("NFC") : path;
}
