/** 1 (informational) to 10 (critical). */
export type Severity = number;

export const BANDS = ["critical", "high", "medium", "low", "info"] as const;
export type Band = (typeof BANDS)[number];

export type Confidence = "high" | "medium" | "low" | "unknown";

/** The lowest severity in each band. */
export const BAND_FLOOR: Record<Band, Severity> = { critical: 9, high: 7, medium: 5, low: 3, info: 1 };

/** A threshold that no finding reaches. */
export const NEVER: Severity = 11;

/** The shortest reason that may hide a critical finding. */
export const CRITICAL_REASON_LENGTH = 30;

export const THRESHOLD_FORMS = "critical, high, medium, low, info, none, or a number from 1 to 10";

export function bandOf(severity: Severity): Band {
  return BANDS.find((band) => severity >= BAND_FLOOR[band]) ?? "info";
}

export function isCritical(severity: Severity): boolean {
  return severity >= BAND_FLOOR.critical;
}

/** Runs of white space count once, so padding does not make a reason long enough. */
export function justifiesCritical(reason: string): boolean {
  return [...reason.trim().replace(/\s+/g, " ")].length >= CRITICAL_REASON_LENGTH;
}

/** Reads a band's name or a number from 1 to 10. */
export function parseSeverity(text: string): Severity | undefined {
  const word = text.trim().toLowerCase();
  if (/^(10|[1-9])$/.test(word)) return Number(word);
  const band = BANDS.find((name) => name === word);
  return band && BAND_FLOOR[band];
}

/** Reads a severity, or `none`. */
export function parseThreshold(text: string): Severity | undefined {
  return text.trim().toLowerCase() === "none" ? NEVER : parseSeverity(text);
}

export function thresholdName(threshold: Severity): string {
  if (threshold >= NEVER) return "none";
  const band = bandOf(threshold);
  return BAND_FLOOR[band] === threshold ? band : `severity ${threshold}`;
}

/** 10 if any severity is critical, else the highest; 1 when there are none. */
export function riskScore(severities: Iterable<Severity>): Severity {
  let highest = 1;
  for (const severity of severities) if (severity > highest) highest = severity;
  return isCritical(highest) ? 10 : highest;
}
