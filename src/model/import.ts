import type { Day } from "./day.ts";

export const IMPORT_FORMATS = [
  "code-scanning",
  "crimes",
  "gitleaksignore",
  "osv-scanner",
  "rugproof",
  "semgrepignore",
  "slither-db",
  "snyk",
  "trivyignore",
  "trivyignore-yaml",
] as const;
export type ImportFormat = (typeof IMPORT_FORMATS)[number];

/** What an entry of another tool's list became. An entry that covers several rules or findings has one for each. */
export interface Carried {
  line: number | null;
  /** What its author would know it by. */
  entry: string;
  /** `present`: the policy had it already. `skipped`: it was not carried over, and `note` says why. */
  result: "imported" | "present" | "skipped";
  kind: "exception" | "dismissal" | null;
  id: string | null;
  /** An exception's rule and paths, or a dismissal's finding. */
  covers: string | null;
  reviewBy: Day | null;
  note: string | null;
}

export interface Imported {
  /** The file, or the repository whose alerts were read. */
  source: string;
  format: ImportFormat;
  /** False for a dry run. */
  written: boolean;
  entries: Carried[];
}
