import type { BaselineEntry, Decision } from "./decision.js";
import type { Exception } from "./exception.js";
import type { Origin, Problem } from "./problem.js";
import type { Settings } from "./settings.js";
import type { Verdict } from "./verdict.js";
export declare const SETTINGS_FILE = ".reprieve.yml";
export declare const EXCEPTIONS_FOLDER = "exceptions";
export declare const DECISIONS_FOLDER = ".reprieve/decisions";
export declare const BASELINE_FILE = ".reprieve/baseline.jsonl";
export declare const VERDICTS_FILE = ".reprieve/feedback.jsonl";
export declare const IGNORE_FILES: readonly [".reprieveignore", ".rugproofignore"];
export declare const LEDGER_BRANCH = "reprieve/decisions";
export interface IgnoreLine {
    pattern: string;
    /** The comment above it. */
    reason: string;
    origin: Origin;
}
export interface IgnoreList {
    lines: readonly IgnoreLine[];
    match(path: string): IgnoreLine | undefined;
}
/** Everything that a team has decided. What could not be read is in `problems` and hides nothing. */
export interface Policy {
    settings: Settings;
    exceptions: readonly Exception[];
    ignore: IgnoreList;
    decisions: readonly Decision[];
    baseline: readonly BaselineEntry[];
    verdicts: readonly Verdict[];
    /** The files that were found, whether or not they were valid. */
    files: readonly string[];
    problems: readonly Problem[];
}
