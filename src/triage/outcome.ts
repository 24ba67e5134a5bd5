import type { BaselineEntry, Dismissal } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import type { Considered, Outcome } from "../model/outcome.ts";
import type { Settings } from "../model/settings.ts";
import { BAND_FLOOR } from "../model/severity.ts";

export interface Weighed {
  /** The most specific first. */
  considered: readonly Considered[];
  dismissals: readonly Dismissal[];
  baseline: BaselineEntry | undefined;
  /** Someone has given it the verdict `tp`. */
  confirmed: boolean;
}

/** Hidden by the first suppression that applies; else resurfaced if one has lapsed; else open. Blocking comes later. */
export function outcomeOf(
  finding: Finding,
  { considered, dismissals, baseline, confirmed }: Weighed,
  settings: Settings,
): Outcome {
  const applying = considered.find((each) => each.result === "applies");
  const lapsed = applying ? [] : considered.filter((each) => each.result === "lapsed");
  const stale = lapsed.find(({ lapse }) => lapse.because !== "scanner-upgraded") ?? lapsed[0];
  const state = applying ? "suppressed" : stale ? "resurfaced" : "open";
  const unreviewed = state === "open" && !confirmed;
  return {
    finding,
    state,
    suppression: (applying ?? stale)?.suppression ?? null,
    lapse: stale?.lapse ?? null,
    blocking: false,
    nonBlockingBecause: null,
    softDismissed:
      unreviewed && settings.softDismiss && finding.confidence === "low" && finding.severity < BAND_FLOOR.high,
    baseline: baseline && unreviewed && finding.severity <= baseline.severity ? baseline : null,
    considered,
    dismissals,
  };
}
