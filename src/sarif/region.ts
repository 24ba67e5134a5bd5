import type { Span } from "../model/finding.ts";
import { SourceFile } from "../model/source.ts";
import { type Json, object, text, whole } from "./json.ts";

export type ColumnUnit = "utf16" | "codePoints" | "bytes";

const REDACTED = /^(requires login|.{0,40}REDACTED.{0,40}|.*\*{3}.*|.*\.\.\.)$/s;

/** The snippet, unless the scanner has blanked or cut it. */
export function snippetOf(region: Json): string | null {
  const snippet = text(object(region.snippet).text);
  if (snippet === undefined) return null;
  const suspect =
    snippet.includes("***") || snippet.includes("REDACTED") || snippet.endsWith("...") || snippet === "requires login";
  return suspect && REDACTED.test(snippet) ? null : snippet;
}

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

/** Null when the region has no line and the file is not there to find it in. */
export function spanOf(region: Json, file: SourceFile | undefined, unit: ColumnUnit): Span | null {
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

function squeeze(code: string): string {
  // Scanners disagree on how to decode a file that is not UTF-8, so only ASCII is compared.
  return code.replace(/[^!-~]+/g, "");
}

/** Whether the file cannot be the one that was scanned. */
export function contradicts(file: SourceFile, span: Span, snippet: string | null): boolean {
  if (span.line > file.lineCount || span.endLine > file.lineCount + 1) return true;
  if (snippet === null) return false;
  const lines = file.lines(span.line, span.endLine);
  if (lines === snippet || lines.includes(snippet)) return false;
  const [present, reported] = [squeeze(lines), squeeze(snippet)];
  if (present.includes(reported)) return false;
  // Some snippets take in the lines around the region, numbered.
  const numbered = new RegExp(`^ *${span.line}:? (.*)$`, "m").exec(snippet)?.[1];
  if (numbered !== undefined && squeeze(numbered) === squeeze(file.lines(span.line))) return false;
  const extra = snippet.trimEnd().split("\n").length - (span.endLine - span.line + 1);
  return !(
    extra > 0 &&
    present !== "" &&
    reported.includes(present) &&
    squeeze(file.lines(Math.max(span.line - extra, 1), span.endLine + extra)).includes(reported)
  );
}
