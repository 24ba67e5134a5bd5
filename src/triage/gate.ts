import type { Gate, NonBlockingBecause, Outcome, Proposal } from "../model/outcome.ts";
import { isError, type Problem } from "../model/problem.ts";
import type { Settings } from "../model/settings.ts";

/** Null when a visible finding blocks. */
export function whyNotBlocking(
  outcome: Outcome,
  settings: Settings,
  preExisting?: (outcome: Outcome) => boolean,
): NonBlockingBecause | null {
  if (outcome.finding.severity < settings.failOn) return "below-threshold";
  if (outcome.softDismissed) return "low-confidence";
  if (outcome.baseline) return "baseline";
  if (outcome.lapse?.because === "scanner-upgraded" && !settings.upgradeBlocks) return "scanner-upgraded";
  return preExisting?.(outcome) ? "pre-existing" : null;
}

export function gateOf(
  outcomes: readonly Outcome[],
  problems: readonly Problem[],
  proposals: readonly Proposal[] = [],
): Gate {
  if (problems.some(isError)) return "error";
  return outcomes.some(({ blocking }) => blocking) || proposals.some(({ acceptedBy }) => acceptedBy === null)
    ? "fail"
    : "pass";
}
