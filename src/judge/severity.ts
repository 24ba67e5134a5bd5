import { BAND_FLOOR, type Band, bandOf, type Severity } from "../model/severity.ts";

export const LEVELS = ["high", "medium", "low"] as const;
type Level = (typeof LEVELS)[number];

const BY_IMPACT_AND_LIKELIHOOD: Record<Level, Record<Level, Band>> = {
  high: { high: "critical", medium: "high", low: "medium" },
  medium: { high: "high", medium: "medium", low: "low" },
  low: { high: "medium", medium: "low", low: "info" },
};

export function estimate(impact: Level, likelihood: Level): Severity {
  return BAND_FLOOR[BY_IMPACT_AND_LIKELIHOOD[impact][likelihood]];
}

/** A severity already within the band, or below it, stays as it is. */
export function capAt(severity: Severity | null, band: Band | undefined): Severity | null {
  if (band === undefined) return severity;
  return severity === null || BAND_FLOOR[bandOf(severity)] > BAND_FLOOR[band] ? BAND_FLOOR[band] : severity;
}
