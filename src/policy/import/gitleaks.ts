import type { Finding } from "../../model/finding.ts";
import { SourceFile } from "../../model/source.ts";
import { type Context, type Entry, leftOut, type Selected } from "./entry.ts";
import { linesOf } from "./lines.ts";
import { pathUnder } from "./paths.ts";

export const FINGERPRINT = /^(?:([0-9a-f]{40}|[0-9a-f]{64}):)?([^:]+):([^:\s]+):([1-9]\d{0,8})$/;

/** A dismissal is bound to today's code, which need not be what a finding from history is about. */
function holdsToday({ path, span, snippet, stale }: Finding, commit: string, context: Context): boolean {
  const today = path === null ? undefined : context.source.file(path);
  const isQuoted = !!snippet && snippet !== "REDACTED";
  if (!today || !span) return true;
  const then = context.textAt(commit, today.path);
  if (then === undefined) return isQuoted && !stale;
  return new SourceFile(today.path, then).lines(span.line, span.endLine) === today.lines(span.line, span.endLine);
}

export function readGitleaksignore(text: string, context: Context): Entry[] {
  return linesOf(text, (comment) => FINGERPRINT.test(comment)).map(({ line, text: row, comment }) => {
    const [label, commit, path, rule, flagged] = FINGERPRINT.exec(row.trim()) ?? [];
    // The line is not quoted, since people paste the secret itself here.
    if (!label || !path) return leftOut(line, "this line", "it is not [commit:]path:rule:line");
    const select = (findings: readonly Finding[]): Selected => {
      const there = findings.filter((finding) => finding.rule.id === rule && finding.span?.line === Number(flagged));
      if (!commit) return there;
      const own = there.filter((finding) => finding.scannerReference === commit);
      if (own.length === 0)
        return "its line number belongs to that commit, and the scan has no such finding from it; use `gitleaks git`";
      return own.every((finding) => holdsToday(finding, commit, context))
        ? own
        : "that line of the file may hold something else today";
    };
    // A scan of history names paths from the top, wherever it was started.
    const place = pathUnder(commit ? "" : context.folder, path);
    return { line, label, reason: comment, scope: { kind: "findings", tool: "gitleaks", path: place, select } };
  });
}
