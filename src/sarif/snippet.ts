import type { Span } from "../model/finding.ts";
import type { SourceFile } from "../model/source.ts";
import { type Json, object, text } from "./json.ts";

const REDACTED = /^(requires login|.{0,40}REDACTED.{0,40}|.*\*{3}.*|.*\.\.\.)$/s;

/** The snippet, unless the scanner has blanked or cut it. */
export function snippetOf(region: Json): string | null {
  const snippet = text(object(region.snippet).text);
  if (snippet === undefined) return null;
  const suspect =
    snippet.includes("***") || snippet.includes("REDACTED") || snippet.endsWith("...") || snippet === "requires login";
  return suspect && REDACTED.test(snippet) ? null : snippet;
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
