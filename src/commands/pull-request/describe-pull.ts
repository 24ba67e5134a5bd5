import type { Change } from "../../model/change.ts";
import { memo } from "../../model/grouping.ts";
import { isVisible, type Outcome, type Report } from "../../model/outcome.ts";
import { isError } from "../../model/problem.ts";
import type { Entry, PullFindings } from "../../model/pull-findings.ts";
import { tally } from "../../model/tally.ts";
import { historiesOf } from "../../model/verdict-history.ts";
import { shorten } from "../../model/wording.ts";
import { explanationParts } from "../../report/explanation.ts";
import { accountOf, gateReason, notesOf, originOf, tallyLine } from "../../report/phrases.ts";
import { subjectOf } from "../../triage/subject.ts";
import type { Triaged } from "../../triage/triage.ts";
import { spotOf } from "../../triage/trust/spot.ts";
import { explain } from "../explain.ts";

/** Each entry needs its file parsed. As the first are dealt with, later runs bring the rest forward. */
const MOST_ENTRIES = 1000;
/** The warnings that a pull request's reviewers need to see. */
const NOTABLE = new Set(["gate-edited", "permission-unknown", "failed-scan"]);

export interface PullView {
  change: Change;
  /** From the head commit to the scanned one. */
  sinceHead: Change;
  isConcerned(outcome: Outcome): boolean;
}

function verdictsByRule({ policy }: Report): Map<string, Entry["verdicts"]> {
  const sums = new Map<string, Entry["verdicts"]>();
  for (const { finding, verdict } of historiesOf(policy.verdicts).flatMap((history) => history.slice(-1))) {
    const sum = memo(sums, `${finding.tool} ${finding.rule}`, () => ({ fp: 0, all: 0 }));
    sum.all++;
    if (verdict === "fp") sum.fp++;
  }
  return sums;
}

async function entryOf(
  outcome: Outcome,
  triaged: Triaged,
  view: PullView,
  verdicts: Map<string, Entry["verdicts"]>,
): Promise<Entry> {
  const { finding, state, blocking, nonBlockingBecause, suppression, lapse, dismissals } = outcome;
  const { source, secrets } = triaged.report;
  const { tool, rule } = finding;
  return {
    ...(await subjectOf(outcome, triaged.survey)),
    toolName: tool.name,
    span: finding.span,
    steps: finding.steps.slice(0, 20),
    message: shorten(finding.message.trim(), 3000),
    help: shorten((rule.help || rule.description).trim(), 3000),
    helpUri: rule.helpUri,
    state,
    blocking,
    nonBlockingBecause,
    concerned: view.isConcerned(outcome),
    suppression: suppression && accountOf(suppression),
    lapse: lapse?.detail ?? null,
    notes: [...notesOf(outcome)],
    explanation: explanationParts(await explain(triaged, outcome)).map(({ lead, items }) => ({
      lead,
      items: items.slice(0, 20),
    })),
    verdicts: verdicts.get(`${tool.key} ${rule.key}`) ?? { fp: 0, all: 0 },
    spot: await spotOf(outcome, view.change, view.sinceHead, source),
    dismissals: dismissals
      .toSorted((a, b) => Number(b.id === suppression?.id) - Number(a.id === suppression?.id))
      .map(({ id, reason, as, via, reviewBy }) => ({
        id,
        reason: secrets.mask(reason, finding.path),
        as,
        via,
        reviewBy,
      })),
  };
}

export async function describePull(
  triaged: Triaged,
  about: Pick<PullFindings, "pull" | "head" | "commit" | "root" | "job">,
  view: PullView,
): Promise<PullFindings> {
  const { report } = triaged;
  const urgency = (outcome: Outcome) =>
    (outcome.blocking ? 4 : 0) + (view.isConcerned(outcome) ? 2 : 0) + (isVisible(outcome) ? 1 : 0);
  const ranked = report.outcomes
    .map((outcome) => ({ outcome, rank: urgency(outcome) }))
    .sort((a, b) => b.rank - a.rank);
  const chosen = new Set(ranked.slice(0, MOST_ENTRIES).map(({ outcome }) => outcome));
  const verdicts = verdictsByRule(report);
  const entries: Entry[] = [];
  for (const outcome of report.outcomes)
    if (chosen.has(outcome)) entries.push(await entryOf(outcome, triaged, view, verdicts));
  const sums = tally(report.outcomes);
  const reason = gateReason(report, sums);
  return {
    ...about,
    gate: report.gate,
    reason: `${reason.charAt(0).toUpperCase()}${reason.slice(1)}. ${tallyLine(sums)}.`,
    ledger: report.ledger,
    tools: report.incomplete ? [] : [...new Set(report.scans.map(({ tool }) => tool.key))],
    others: ranked.slice(MOST_ENTRIES).map(({ outcome }) => outcome.finding.id),
    secrets: report.outcomes.flatMap(({ finding: { rule, path, span } }) =>
      rule.secret && path !== null && span ? [{ path, span }] : [],
    ),
    problems: report.problems
      .filter((problem) => isError(problem) || NOTABLE.has(problem.code))
      .slice(0, 100)
      .map(
        (problem) =>
          `${problem.file ? `${originOf(problem)}: ` : ""}${problem.message}${problem.help ? `; ${problem.help}` : ""}`,
      ),
    proposals: [...report.proposals],
    entries,
  };
}
