/** 1 (informational) to 10 (critical). */
export type Severity = number;
export declare const BANDS: readonly ["critical", "high", "medium", "low", "info"];
export type Band = (typeof BANDS)[number];
export type Confidence = "high" | "medium" | "low" | "unknown";
/** The lowest severity in each band. */
export declare const BAND_FLOOR: Record<Band, Severity>;
/** A threshold that no finding reaches. */
export declare const NEVER: Severity;
/** The shortest reason that may hide a critical finding. */
export declare const CRITICAL_REASON_LENGTH = 30;
export declare const THRESHOLD_FORMS = "critical, high, medium, low, info, none, or a number from 1 to 10";
export declare function bandOf(severity: Severity): Band;
export declare function isCritical(severity: Severity): boolean;
/** Runs of white space count once, so padding does not make a reason long enough. */
export declare function justifiesCritical(reason: string): boolean;
/** Reads a band's name or a number from 1 to 10. */
export declare function parseSeverity(text: string): Severity | undefined;
/** Reads a severity, or `none`. */
export declare function parseThreshold(text: string): Severity | undefined;
export declare function thresholdName(threshold: Severity): string;
/** 10 if any severity is critical, else the highest; 1 when there are none. */
export declare function riskScore(severities: Iterable<Severity>): Severity;
