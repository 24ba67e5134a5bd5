import type { Outcome } from "./outcome.ts";
import { isCritical } from "./severity.ts";

export interface Tally {
  total: number;
  open: number;
  resurfaced: number;
  suppressed: number;
  blocking: number;
  baseline: number;
  /** Critical findings that only the ignore file hides. */
  criticalIgnored: number;
}

export function tally(outcomes: readonly Outcome[]): Tally {
  const sums = { total: 0, open: 0, resurfaced: 0, suppressed: 0, blocking: 0, baseline: 0, criticalIgnored: 0 };
  for (const outcome of outcomes) {
    sums.total++;
    sums[outcome.state]++;
    if (outcome.blocking) sums.blocking++;
    if (outcome.baseline && outcome.state === "open") sums.baseline++;
    if (outcome.suppression?.kind === "ignore-file" && isCritical(outcome.finding.severity)) sums.criticalIgnored++;
  }
  return sums;
}
