import type { BaselineEntry, Decision } from "./decision.ts";
import type { Exception } from "./exception.ts";
import type { Origin, Problem } from "./problem.ts";
import type { Settings } from "./settings.ts";
import type { Verdict } from "./verdict.ts";

export const SETTINGS_FILE = ".reprieve.yml";
export const EXCEPTIONS_FOLDER = "exceptions";
export const DECISIONS_FOLDER = ".reprieve/decisions";
export const BASELINE_FILE = ".reprieve/baseline.jsonl";
export const VERDICTS_FILE = ".reprieve/feedback.jsonl";
export const IGNORE_FILES = [".reprieveignore", ".rugproofignore"] as const;
export const LEDGER_BRANCH = "reprieve/decisions";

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
