import type { Finding, Span, Step } from "./finding.ts";

/** `Vault.deposit()` or `Vault.balances`: how Slither names a declaration, where a statement is written as code. */
const DECLARATION = /^[A-Z]\w*\.\w+(\(\S*\))?$/;

function isStatement({ span, note }: Step, region: Span): boolean {
  return (span.line >= region.line && span.endLine <= region.endLine) || !DECLARATION.test(note);
}

/** The lines that a finding is about. Where its region is a whole function: the first line, and the statements it cites. */
export function flaggedSpans({ span, path, steps, subject }: Finding): Span[] {
  if (!span) return [];
  if (subject !== "element") return [span.endsWithLineEnd ? { ...span, endLine: span.endLine - 1 } : span];
  const cited = steps.filter((step) => step.path === path && isStatement(step, span));
  return [{ ...span, endLine: span.line }, ...cited.map((step) => step.span)];
}
