import type { Anchor } from "./anchor.js";
import type { Author, Recorded } from "./decision.js";
export declare const VERDICT_WORDS: readonly ["tp", "fp", "known"];
export type VerdictWord = (typeof VERDICT_WORDS)[number];
/** Feedback on a finding: one line of the verdict log. */
export interface Verdict {
    /** An ISO 8601 instant in UTC, with milliseconds. */
    at: string;
    by: Author;
    finding: Recorded;
    toolVersion: string | null;
    verdict: VerdictWord;
    note: string;
    /** The pinned scanner version, when an upgrade had brought the finding back. */
    resurfacedFrom: string | null;
    /** Kept with a `tp`, to find the finding again once its id has changed. */
    identity?: Pick<Anchor, "symbol" | "flagged" | "copies">;
    /** The other ids that the finding had when it was dismissed. */
    formerly?: string[];
    /** Set in the rollup across repositories. */
    repository?: string;
}
export declare function oldestFirst(a: Verdict, b: Verdict): number;
/** The key under which `latestVerdicts` files a verdict. Without a repository it is the finding's id. */
export declare function verdictKey(verdict: Verdict): string;
/** The verdict that stands for each finding. */
export declare function latestVerdicts(verdicts: Iterable<Verdict>): Map<string, Verdict>;
