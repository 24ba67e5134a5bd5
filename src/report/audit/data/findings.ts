import type { Advice, AuditFinding, AuditSuppression, CodeLine, Label } from "../../../model/audit.ts";
import type { Exception } from "../../../model/exception.ts";
import type { Finding } from "../../../model/finding.ts";
import { isVisible, type Outcome, type Report, type Suppression } from "../../../model/outcome.ts";
import { evidenceOf, type Ruling } from "../../../model/ruling.ts";
import { excerptOf } from "../../excerpt.ts";

const CONTEXT_LINES = 2;
const MOST_LINES = 16;

type Mask = (text: string) => string;

/** By finding id. */
export function labelsOf(outcomes: readonly Outcome[]): Map<string, Label> {
  const numbers = { F: 0, S: 0 };
  return new Map(
    outcomes.map((outcome) => {
      const series = isVisible(outcome) ? "F" : "S";
      return [outcome.finding.id, `${series}-${String(++numbers[series]).padStart(3, "0")}`];
    }),
  );
}

function adviceOf(ruling: Ruling, mask: Mask): Advice {
  const { word, severity, reasoning, flags, model, at } = ruling;
  return {
    word,
    severity,
    reasoning: mask(reasoning),
    flags: flags.map(mask),
    citations: evidenceOf(ruling).map(({ path, line, quote }) => ({ path, line, quote: mask(quote) })),
    model,
    on: at.slice(0, 10),
  };
}

function renewalIn({ dismissals, suppression }: Outcome): Pick<AuditSuppression, "renews"> {
  const renews = dismissals.find(({ id }) => id === suppression?.id)?.replaces ?? [];
  return renews.length > 0 ? { renews } : {};
}

function inFull(suppression: Suppression, exception: Exception | undefined, mask: Mask): AuditSuppression {
  if (suppression.kind !== "exception" || !exception) return { ...suppression, exception: null };
  const { name, paths, pattern, owner, ticket } = exception;
  return {
    ...suppression,
    exception: {
      name: mask(name),
      paths: paths.map(({ text }) => text),
      pattern: pattern && mask(pattern.text),
      owner,
      ticket,
    },
  };
}

export interface FindingContext {
  report: Report;
  exceptions: ReadonlyMap<string, Exception>;
  rulings: ReadonlyMap<string, Ruling>;
}

export type Placing = Pick<AuditFinding, "label" | "tool" | "ruleIndex" | "language" | "change" | "trace">;

/** Slither may cite one place twice in a row. */
function flowOf({ steps }: Finding): AuditFinding["flow"] {
  return steps
    .map(({ path, span, note }) => ({ path, line: span.line, note }))
    .filter((step, index, all) => JSON.stringify(step) !== JSON.stringify(all[index - 1]));
}

function evidenceLines(finding: Finding, report: Report): CodeLine[] {
  // The lines around a secret often hold its companions, which no scanner flagged and so nothing masks.
  const lines = excerptOf(finding, report, report.secrets.areIn(finding.path) ? 0 : CONTEXT_LINES, MOST_LINES);
  const matters = ({ text, flagged }: CodeLine): boolean => flagged || text !== "";
  return lines.slice(lines.findIndex(matters), lines.findLastIndex(matters) + 1);
}

export function findingOf(outcome: Outcome, placing: Placing, context: FindingContext): AuditFinding {
  const { finding, state, nonBlockingBecause, suppression, lapse } = outcome;
  const { id, path, severity, overriddenFrom, confidence, message, stale, fix } = finding;
  const mask: Mask = (text) => context.report.secrets.mask(text, path);
  const ruling = context.rulings.get(id);
  return {
    ...placing,
    id,
    rule: finding.rule.id,
    path,
    line: finding.span?.line ?? null,
    severity,
    overriddenFrom,
    confidence,
    message,
    state,
    nonBlockingBecause,
    baseline: outcome.baseline !== null,
    stale,
    excerpt: evidenceLines(finding, context.report),
    flow: flowOf(finding),
    fix,
    suppression: suppression && {
      ...inFull(suppression, context.exceptions.get(suppression.id), mask),
      ...renewalIn(outcome),
    },
    lapse,
    advice: ruling ? adviceOf(ruling, mask) : null,
  };
}
