import type { Anchor, Identity } from "./anchor.js";
import type { Day } from "./day.js";
import type { Finding } from "./finding.js";
import type { Origin } from "./problem.js";
import type { Severity } from "./severity.js";
export declare const GROUNDS: readonly ["false-positive", "accepted-risk"];
export type Ground = (typeof GROUNDS)[number];
export declare const PIN_LEVELS: readonly ["minor", "major", "rule"];
export type PinLevel = (typeof PIN_LEVELS)[number];
export interface Author {
    name: string;
    /** `github`: verified by GitHub. `git`: from git's configuration. `claimed`: only stated. */
    source: "github" | "git" | "claimed";
}
/** A finding as it stood when something was recorded about it. */
export interface Recorded {
    id: string;
    /** The tool's key. */
    tool: string;
    /** The rule's key. */
    rule: string;
    path: string | null;
    line: number | null;
    severity: Severity;
}
export declare function recordOf(finding: Finding): Recorded;
/** The scanner that a false-positive verdict was given for. */
export interface Pin {
    /** Null when the scanner states no version. */
    version: string | null;
    /** A digest of each field of the rule's definition, so that a change can be named. */
    rule: Record<string, string>;
}
interface DecisionBase {
    id: string;
    by: Author;
    /** An ISO 8601 instant. */
    at: string;
    commit: string | null;
    reason: string;
    /** Where it was read from; null until it is stored. */
    origin: Origin | null;
}
export interface Dismissal extends DecisionBase {
    kind: "dismissal";
    finding: Recorded;
    as: Ground;
    via: "dismiss" | "feedback" | "import";
    reviewBy: Day | null;
    pin: Pin | null;
    /** Earlier dismissals that this one renews. */
    replaces: string[];
    anchor: Anchor;
}
export interface Revocation extends DecisionBase {
    kind: "revocation";
    revokes: string[];
}
/** Immutable once stored. */
export type Decision = Dismissal | Revocation;
/** One occurrence that predates adoption. */
export interface BaselineEntry extends Identity {
    tool: string;
    rule: string;
    path: string | null;
    /** False for a finding in an image, whose path never was a file of the repository. */
    inCheckout: boolean;
    severity: Severity;
}
/** The dismissals that nothing has revoked or replaced. */
export declare function standing(decisions: readonly Decision[]): Dismissal[];
export declare function describeAuthor(author: Author): string;
export {};
