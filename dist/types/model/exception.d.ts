import type { Day } from "./day.js";
import type { Ground } from "./decision.js";
import type { Origin } from "./problem.js";
export interface Glob {
    text: string;
    /** Its leading segments that hold no wildcard. Empty when it can match anywhere. */
    folder: string;
    /** Segments that every matching path has, for indexing. */
    literals: readonly string[];
    matches(path: string | null): boolean;
}
export interface CodePattern {
    text: string;
    matches(code: string): boolean;
}
/** A reviewed rule that covers a scanner's rule within paths, until a date. */
export interface Exception {
    id: string;
    name: string;
    /** Lower case. Anything but `active` hides nothing. */
    status: string;
    rule: string;
    /** The tool's key. */
    tool: string | null;
    justification: string;
    as: Ground | null;
    paths: readonly Glob[];
    pattern: CodePattern | null;
    /** The last day on which it holds. */
    reviewBy: Day;
    owner: string | null;
    approvedBy: string | null;
    ticket: string | null;
    origin: Origin;
}
/** How many days ahead a review date draws a warning. */
export declare const DUE_SOON_DAYS = 14;
