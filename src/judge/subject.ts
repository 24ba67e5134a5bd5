import { standing } from "../model/decision.ts";
import { type Finding, placeOf } from "../model/finding.ts";
import { compareText } from "../model/order.ts";
import type { Policy } from "../model/policy.ts";
import type { Severity } from "../model/severity.ts";
import { latestVerdicts } from "../model/verdict.ts";
import { oneLine, shorten } from "../model/wording.ts";

export const REPORT_LENGTH = { least: 50, most: 50_000 } as const;
const MOST_HINTS = 8;

/** What the judge examines: a scanner's finding, or a report that somebody wrote. */
export interface Subject {
  /** Safe as part of a file name. */
  id: string;
  title: string;
  text: string;
  claimed: Severity | null;
  /** Null for a written report. */
  finding: Finding | null;
  /** What people decided about the same rule before. */
  hints: string[];
}

export function writtenSubject(id: string, title: string, text: string, claimed: Severity | null = null): Subject {
  return {
    id,
    title: shorten(oneLine(title || text), 120),
    text: `${title}\n${text}`.trim(),
    claimed,
    finding: null,
    hints: [],
  };
}

export function findingSubject(finding: Finding, policy: Pick<Policy, "decisions" | "verdicts">): Subject {
  const { tool, rule, message, steps } = finding;
  const text = [
    `${tool.name} reports ${rule.id} at ${placeOf(finding)}.`,
    shorten(message, 4_000),
    rule.description === message ? "" : shorten(rule.description, 2_000),
    ...steps.slice(0, 20).map((step) => `Step at ${step.path}:${step.span.line} ${shorten(step.note, 200)}`),
  ];
  return {
    id: finding.id,
    title: `${rule.id} at ${placeOf(finding)}`,
    text: text.filter((line) => line !== "").join("\n"),
    claimed: finding.severity,
    finding,
    hints: hintsFor(finding, policy),
  };
}

function hintsFor({ tool, rule }: Finding, { decisions, verdicts }: Pick<Policy, "decisions" | "verdicts">): string[] {
  const words = { tp: "a true positive", fp: "a false positive", known: "a known issue" };
  return [
    ...standing(decisions).map((each) => ({ ...each, said: `dismissed as ${each.as}: ${each.reason}` })),
    ...[...latestVerdicts(verdicts).values()].map((each) => ({
      ...each,
      said: `marked ${words[each.verdict]}: ${each.note}`,
    })),
  ]
    .filter(({ finding }) => finding.tool === tool.key && finding.rule === rule.key)
    .sort((a, b) => compareText(b.at, a.at))
    .slice(0, MOST_HINTS)
    .map(({ finding, said }) =>
      shorten(oneLine(`${finding.path ?? "A finding"}:${finding.line ?? ""} was ${said}`), 400),
    );
}
