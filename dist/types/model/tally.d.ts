import type { Outcome } from "./outcome.js";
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
export declare function tally(outcomes: readonly Outcome[]): Tally;
