import type { Finding } from "../model/finding.ts";
import { flaggedSpans } from "../model/flagged.ts";
import type { Report } from "../model/outcome.ts";
import { shorten } from "../model/wording.ts";

export interface ExcerptLine {
  number: number;
  /** Masked and cut to length, but not escaped. */
  text: string;
  flagged: boolean;
}

const WIDTH = 160;

/** The flagged lines, with `context` lines around them. Empty when the checkout does not hold what was scanned. */
export function excerptOf(
  finding: Finding,
  { source, secrets }: Pick<Report, "source" | "secrets">,
  context = 0,
  most = 6,
): ExcerptLine[] {
  const { path, span, stale } = finding;
  const file = path === null || stale || finding.subject === "dependency" ? undefined : source.file(path);
  if (!file || !span) return [];
  const shown = new Map<number, boolean>();
  for (const { line, endLine } of flaggedSpans(finding)) {
    const last = Math.min(endLine + context, line + most, file.lineCount);
    for (let number = Math.max(line - context, 1); number <= last; number++)
      shown.set(number, shown.get(number) || (number >= line && number <= endLine));
  }
  return [...shown]
    .sort(([a], [b]) => a - b)
    .slice(0, most)
    .map(([number, flagged]) => {
      // Masked before it is cut, or the start of a secret would show.
      const whole = secrets.mask(file.lines(number), path);
      const from =
        whole.length > WIDTH && number === span.line
          ? Math.max(Math.min(span.column ?? 1, whole.length - WIDTH / 2) - 20, 0)
          : 0;
      return {
        number,
        flagged,
        text: shorten((from > 0 ? "…" : "") + whole.slice(from, from + WIDTH + 1).trimEnd(), WIDTH),
      };
    })
    .filter(({ number, text }) => text !== "" || number < file.lineCount);
}

/** `20 | code`, with the numbers aligned and the common indentation removed. */
export function numbered(lines: readonly ExcerptLine[]): string[] {
  const width = String(lines.at(-1)?.number).length;
  const spaced = lines.map(({ text }) => text.replaceAll("\t", "    "));
  const indent = Math.min(...spaced.filter(Boolean).map((text) => text.search(/\S/)));
  return lines.map(({ number }, index) =>
    `${String(number).padStart(width)} | ${spaced[index]?.slice(indent)}`.trimEnd(),
  );
}
