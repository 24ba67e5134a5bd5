import type { Day } from "./day.js";
import type { Author, BaselineEntry, Dismissal, Ground } from "./decision.js";
import type { Exception } from "./exception.js";
import type { Finding } from "./finding.js";
import type { Policy } from "./policy.js";
import type { Origin, Problem } from "./problem.js";
import type { Scan } from "./scan.js";
import type { Secrets } from "./secrets.js";
import type { Severity } from "./severity.js";
import type { Source } from "./source.js";
export interface Suppression {
    kind: "exception" | "dismissal" | "marker" | "ignore-file" | "scanner";
    id: string;
    reason: string;
    origin: Origin | null;
    by: Author | null;
    on: Day | null;
    reviewBy: Day | null;
    as: Ground | null;
}
/** Why a suppression went stale. */
export interface Lapse {
    because: "expired" | "code-changed" | "severity-rose" | "scanner-upgraded" | "ambiguous";
    /** "modifier onlyOwner changed". */
    detail: string;
}
/** A suppression that was weighed for a finding. */
export type Considered = {
    suppression: Suppression;
    result: "applies";
} | {
    suppression: Suppression;
    result: "lapsed";
    lapse: Lapse;
} | {
    suppression: Suppression;
    result: "missed";
    why: string;
} | {
    suppression: Suppression;
    result: "proposed";
};
export type NonBlockingBecause = "below-threshold" | "low-confidence" | "baseline" | "scanner-upgraded" | "pre-existing";
export interface Outcome {
    finding: Finding;
    state: "open" | "suppressed" | "resurfaced";
    /** What hides it, or what used to. */
    suppression: Suppression | null;
    lapse: Lapse | null;
    blocking: boolean;
    /** Null when it blocks or is hidden. */
    nonBlockingBecause: NonBlockingBecause | null;
    /** Low confidence and under severity 7: listed, but with no inline comment, and not blocking. */
    softDismissed: boolean;
    baseline: BaselineEntry | null;
    /** Every suppression that applies or nearly does. */
    considered: readonly Considered[];
    /** The standing dismissals of this finding, fresh or stale, newest first. */
    dismissals: readonly Dismissal[];
}
export interface ExceptionUse {
    exception: Exception;
    /** The findings within its scope, whether or not it is in date. */
    matches: number;
    /** Negative once it has expired. */
    daysLeft: number;
    /** Its tool ran in full and found nothing in its scope, or its files are gone. */
    unused: boolean;
}
export type Gate = "pass" | "fail" | "error";
/** A loosening that a pull request makes. */
export interface Proposal {
    /** A digest of its exact content, to which an acceptance is bound. */
    digest: string;
    kind: "exception" | "decision" | "marker" | "scanner-comment" | "ignore-line" | "baseline" | "setting";
    origin: Origin;
    what: string;
    /** Null while it is proposed. */
    acceptedBy: string | null;
}
/** The result of a check. Every output is a view of this. */
export interface Report {
    gate: Gate;
    riskScore: Severity;
    /** One for each finding, worst first. */
    outcomes: readonly Outcome[];
    scans: readonly Scan[];
    exceptions: readonly ExceptionUse[];
    problems: readonly Problem[];
    /** A scan failed, or could not be read. */
    incomplete: boolean;
    /** Empty outside a pull request. */
    proposals: readonly Proposal[];
    policy: Policy;
    today: Day;
    /** False under `--no-ignore`. */
    suppressing: boolean;
    /** The ledger commit that was read, if any was. */
    ledger: string | null;
    source: Source;
    /** Source text must pass through this before it is shown. */
    secrets: Secrets;
}
export declare function isVisible(outcome: Outcome): boolean;
export declare const EXIT_CODES: Record<Gate, number>;
