import type { Span } from "../model/finding.ts";
import { memo } from "../model/grouping.ts";
import { SourceFile } from "../model/source.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { type Json, texts, whole } from "./json.ts";

type ColumnUnit = "utf16" | "codePoints" | "bytes";

function toUtf16(
  column: number | undefined,
  file: SourceFile | undefined,
  line: number,
  unit: ColumnUnit,
): number | null {
  if (column === undefined) return null;
  if (unit === "utf16" || !file || file.isAscii || file.encoding !== "utf8") return column;
  const before = file.text.slice(file.startOf(line), Math.min(file.endOf(line), file.startOf(line) + 2 * column));
  const prefix =
    unit === "bytes" ? Buffer.from(before).toString("utf8", 0, column - 1) : [...before].slice(0, column - 1).join("");
  return prefix.length + 1;
}

function spanIn(file: SourceFile | undefined, region: Json, unit: ColumnUnit): Span | null {
  const line = whole(region.startLine, 1);
  if (line === undefined) return file ? spanByOffset(region, file) : null;
  const endLine = Math.max(whole(region.endLine, 1) ?? line, line);
  const column = toUtf16(whole(region.startColumn, 1), file, line, unit);
  return { line, endLine, column, endColumn: toUtf16(whole(region.endColumn, 1), file, endLine, unit) };
}

const savedForms = new WeakMap<SourceFile, SourceFile>();

function spanByOffset(region: Json, file: SourceFile): Span | null {
  const inBytes = whole(region.charOffset, 0) === undefined;
  const start = whole(inBytes ? region.byteOffset : region.charOffset, 0);
  if (start === undefined) return null;
  const end = start + (whole(inBytes ? region.byteLength : region.charLength, 0) ?? 0);
  // Offsets count each CR, and bytes the byte-order mark too, so lines are looked up in a form that keeps them.
  const saved = savedForms.get(file) ?? new SourceFile(file.path, file.saved.replace(/^\ufeff|\r(?=\n)/g, " "));
  savedForms.set(file, saved);
  const marked = Number(file.saved.startsWith("\ufeff"));
  const bytes = inBytes && !file.isAscii ? Buffer.from(file.saved, file.encoding) : undefined;
  const place = (offset: number): [line: number, column: number] => {
    // Past the end of the file: a line that does not exist marks the scan as stale.
    if (offset > (bytes ?? file.saved).length) return [file.lineCount + 1, 1];
    const at = bytes ? bytes.toString(file.encoding, 0, offset).length : offset + (inBytes ? 0 : marked);
    const line = saved.lineAt(at);
    return [line, Math.max(at - saved.startOf(line) + 1 - (line === 1 ? marked : 0), 1)];
  };
  const [line, column] = place(start);
  const [endLine, endColumn] = place(end);
  return { line, endLine, column, endColumn };
}

/** Reads the regions of one run, which says how it counts lines and columns. */
export class RegionReader {
  readonly #unit: ColumnUnit;
  readonly #fillerColumns: boolean;
  /** The characters besides LF that end a line for this scanner, such as CodeQL's U+2028. */
  readonly #lineEnds: string[];
  readonly #views = new Map<SourceFile, SourceFile>();

  constructor(run: Json, dialect: Dialect) {
    this.#unit = dialect.byteColumns ? "bytes" : run.columnKind === "unicodeCodePoints" ? "codePoints" : "utf16";
    this.#fillerColumns = dialect.fillerColumns ?? false;
    this.#lineEnds = [...new Set(texts(run.newlineSequences))].filter((end) => /^[\v\f\r\x85\u2028\u2029]$/.test(end));
  }

  /** Null when the region has no line and the file is not there to find it in. */
  spanOf(region: Json, file: SourceFile | undefined): Span | null {
    const view = file && this.#lineEnds.length > 0 && region.startLine !== undefined ? this.#viewOf(file) : file;
    const seen = spanIn(view, region, this.#unit);
    const span = seen && view && file && view !== file ? translated(seen, view, file) : seen;
    if (span && span.endColumn === 1 && span.endLine > span.line && !this.#fillerColumns) span.endsWithLineEnd = true;
    return span;
  }

  /** The file with the scanner's line ends as LF, so that offsets are the same in both. */
  #viewOf(file: SourceFile): SourceFile {
    return memo(this.#views, file, () => {
      const seen = this.#lineEnds.reduce((text, end) => text.replaceAll(end, "\n"), file.text);
      return seen === file.text ? file : new SourceFile(file.path, seen, file.encoding);
    });
  }
}

function translated(span: Span, view: SourceFile, file: SourceFile): Span {
  // A line that does not exist marks the scan as stale.
  if (span.line > view.lineCount || span.endLine > view.lineCount + 1) return span;
  const { start, end } = view.rangeOf(span);
  const [line, endLine] = [file.lineAt(start), file.lineAt(end)];
  return { line, endLine, column: start - file.startOf(line) + 1, endColumn: end - file.startOf(endLine) + 1 };
}
