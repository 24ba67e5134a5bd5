// The words that every view uses for the same facts. All of it is plain text: the view escapes it.
import { describeAuthor } from "../model/decision.ts";
import type { Considered, NonBlockingBecause, Outcome, Report, Suppression } from "../model/outcome.ts";
import { isError, type Problem } from "../model/problem.ts";
import type { Scan } from "../model/scan.ts";
import { bandOf, type Severity, thresholdName } from "../model/severity.ts";
import type { Tally } from "../model/tally.ts";
import { count, figure } from "../model/wording.ts";

export const NON_BLOCKING: Record<NonBlockingBecause, string> = {
  "below-threshold": "below the threshold",
  "low-confidence": "low confidence",
  baseline: "in the baseline",
  "scanner-upgraded": "only the scanner changed",
  "pre-existing": "pre-existing",
};

const KINDS: Record<Suppression["kind"], string> = {
  exception: "exception",
  dismissal: "dismissal",
  marker: "marker at",
  "ignore-file": "ignore line",
  scanner: "scanner suppression",
};

/** "high 8". */
export function severityLabel(severity: Severity): string {
  return `${bandOf(severity)} ${severity}`;
}

/** "exception EXC-001". */
export function nameOf({ kind, id }: Suppression): string {
  return `${KINDS[kind]} ${id}`;
}

/** "false positive, by Ada (from git), on 2027-01-15". Empty when nothing is known. */
export function particularsOf({ as, by, on, reviewBy }: Suppression): string {
  return [
    as?.replace("-", " "),
    by && `by ${describeAuthor(by)}`,
    on && `on ${on}`,
    reviewBy && `review by ${reviewBy}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The suppression in full: what it is, who made it, when and why. */
export function accountOf(suppression: Suppression): string {
  const particulars = particularsOf(suppression);
  return `${nameOf(suppression)}${particulars && ` (${particulars})`}: ${suppression.reason || "no reason given"}`;
}

/** Many findings share one near miss. */
const weighings = new WeakMap<Considered, string>();

export function weighingOf(considered: Considered): string {
  const known = weighings.get(considered) ?? describeWeighing(considered);
  weighings.set(considered, known);
  return known;
}

function describeWeighing(considered: Considered): string {
  const name = nameOf(considered.suppression);
  if (considered.result === "applies") return `${name} applies`;
  if (considered.result === "proposed") return `${name} is proposed, and hides nothing until it is accepted`;
  return considered.result === "missed"
    ? `${name} does not apply: ${considered.why}`
    : `${name} has lapsed: ${considered.lapse.detail}`;
}

/** Why a finding is back, and the old decision. Empty unless it has resurfaced. */
export function historyOf({ lapse, suppression }: Outcome): string {
  return lapse && suppression ? `Resurfaced because ${lapse.detail}. It was hidden by ${accountOf(suppression)}` : "";
}

const NO_NOTES: readonly string[] = [];

/** Why suppressions that nearly applied to a visible finding did not. */
export function notesOf({ considered, suppression, state }: Outcome): readonly string[] {
  if (considered.length === 0 || state === "suppressed") return NO_NOTES;
  return considered
    .filter((each) => each.suppression !== suppression)
    .slice(0, 3)
    .map(weighingOf);
}

export function tallyLine({ total, open, resurfaced, suppressed, baseline }: Tally): string {
  const baselined = baseline > 0 ? ` (${figure(baseline)} in the baseline)` : "";
  return `${count(total, "finding")}: ${figure(open)} open${baselined}, ${figure(resurfaced)} resurfaced, ${figure(suppressed)} suppressed`;
}

export function criticalIgnoredLine({ criticalIgnored }: Tally): string | undefined {
  return criticalIgnored > 0
    ? `${count(criticalIgnored, "critical finding")} hidden only by the ignore file`
    : undefined;
}

/** Why the gate is what it is, in a sentence without its full stop. */
export function gateReason(report: Report, { blocking }: Tally): string {
  const errors = report.problems.filter(isError).length;
  const proposed = report.proposals.filter(({ acceptedBy }) => acceptedBy === null).length;
  const threshold = `fail-on: ${thresholdName(report.policy.settings.failOn)}`;
  return [
    errors > 0 && `${count(errors, "error")} in the scans or the policy`,
    blocking > 0
      ? `${count(blocking, "finding blocks", "findings block")} (${threshold})`
      : report.gate === "pass" && `nothing blocks (${threshold})`,
    proposed > 0 && `${count(proposed, "proposed change awaits", "proposed changes await")} /accept`,
  ]
    .filter(Boolean)
    .join("; ");
}

export function coverageOf({ status, full }: Scan): string {
  return status === "failed"
    ? "FAILED"
    : status === "partial"
      ? "partial coverage"
      : full
        ? "complete, declared full"
        : "complete";
}

export function ledgerLine({ ledger }: Pick<Report, "ledger">): string {
  return ledger === null ? "No ledger was read." : `The ledger was read at commit ${ledger}.`;
}

export function originOf({ file, line }: Pick<Problem, "file" | "line">): string {
  return file === null ? "" : line === null ? file : `${file}:${line}`;
}
