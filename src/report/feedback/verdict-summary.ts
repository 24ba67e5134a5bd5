import type { VerdictCounts } from "../../model/verdict-history.ts";
import { count, figure } from "../../model/wording.ts";
import { columns } from "../columns.ts";
import { inline } from "../escape/log-text.ts";

/** A finding that was called a false positive, and later a true one. */
export interface Turn {
  finding: string;
  tool: string;
  rule: string;
  path: string | null;
  repository?: string;
  at: string;
  /** The scanner's version at each of the two verdicts. */
  from: string | null;
  to: string | null;
}

export interface Suggestion {
  repository?: string;
  paths: string[];
  /** How many of the rule's false positives lie within the paths. */
  covers: number;
  command: string;
}

type RuleCounts = { tool: string; rule: string } & VerdictCounts;

/** Printed as it is by `--format json`: fields may be added, and none is ever removed or changes its meaning. */
export interface VerdictSummary {
  totals: VerdictCounts;
  /** Most false positives first. */
  rules: RuleCounts[];
  tools: ({ tool: string } & VerdictCounts)[];
  versions: ({ tool: string; version: string | null } & VerdictCounts)[];
  /** Empty outside the rollup. */
  repositories: ({ repository: string } & VerdictCounts)[];
  /** Newest first. */
  turns: Turn[];
  noisiest: (RuleCounts & { suggestion: Suggestion | null })[];
}

const MOST_ROWS = 30;
const NO_VERSION = "(no version)";

/** "90% of 10". Rounding never makes it all or none. */
export function rateOf({ fp, findings }: VerdictCounts): string {
  const rounded = Math.round((100 * fp) / findings);
  return `${fp === 0 || fp === findings ? rounded : Math.min(Math.max(rounded, 1), 99)}% of ${figure(findings)}`;
}

function table<T>(title: string, heads: string[], rows: readonly T[], cellsOf: (row: T) => string[]): string {
  if (rows.length === 0) return "";
  const rest =
    rows.length > MOST_ROWS ? `and ${figure(rows.length - MOST_ROWS)} more; --format json lists them all\n` : "";
  return `\n${title}\n${columns([heads, ...rows.slice(0, MOST_ROWS).map(cellsOf)])}${rest}`;
}

function countsTable<T extends VerdictCounts>(
  title: string,
  heads: string[],
  rows: readonly T[],
  namesOf: (row: T) => string[],
): string {
  return table(title, ["FP RATE", "FP", "TP", "KNOWN", ...heads], rows, (row) => [
    rateOf(row),
    ...[row.fp, row.tp, row.known].map(figure),
    ...namesOf(row),
  ]);
}

function noisyRule({ tool, rule, fp, findings, suggestion }: VerdictSummary["noisiest"][number]): string {
  const head = `${inline(`${rule} (${tool})`)}: a false positive ${count(fp, "time")} of ${figure(findings)}\n`;
  if (!suggestion) return `${head}  No path sets them apart from real findings; consider tuning the rule.\n`;
  const where = suggestion.repository === undefined ? "" : ` in ${inline(suggestion.repository)}`;
  return `${head}  An exception to consider${where}, for ${figure(suggestion.covers)} of them:\n    ${suggestion.command}\n`;
}

export function renderVerdictSummary({
  totals,
  rules,
  tools,
  versions,
  repositories,
  turns,
  noisiest,
}: VerdictSummary): string {
  const { findings, fp, tp, known } = totals;
  return [
    `${count(findings, "finding")} with a verdict: ${figure(fp)} fp, ${figure(tp)} tp, ${figure(known)} known. ${figure(turns.length)} turned from fp to tp.\n`,
    countsTable("By rule", ["TOOL", "RULE"], rules, ({ tool, rule }) => [tool, rule]),
    countsTable("By tool", ["TOOL"], tools, ({ tool }) => [tool]),
    countsTable("By version", ["TOOL", "VERSION"], versions, ({ tool, version }) => [tool, version ?? NO_VERSION]),
    countsTable("By repository", ["REPOSITORY"], repositories, ({ repository }) => [repository]),
    table("Turned from fp to tp", ["DATE", "FINDING", "VERSIONS", "RULE", "PATH"], turns, (turn) => [
      turn.at.slice(0, 10),
      turn.finding,
      `${turn.from ?? NO_VERSION} to ${turn.to ?? NO_VERSION}`,
      turn.rule,
      turn.path ?? "",
    ]),
    noisiest.length > 0 ? `\nNoisiest rules\n${noisiest.map(noisyRule).join("")}` : "",
  ].join("");
}
