import * as z from "zod/mini";
import type { BaselineEntry } from "../model/decision.ts";
import { BASELINE_FILE } from "../model/policy.ts";
import type { Problem } from "../model/problem.ts";
import { parseJsonLines } from "./json-lines.ts";
import { hex, name, storedSeverity } from "./records.ts";

const entrySchema = z.strictObject({
  version: z.literal(1),
  path: z.nullable(name),
  tool: name,
  rule: name,
  symbol: z.string(),
  flagged: hex,
  severity: storedSeverity,
  snapshot: hex,
  in_checkout: z.boolean(),
  /** Tells identical entries apart, so that a line which a merge repeats still covers one finding. */
  nth: z.int(),
});

export function parseBaseline(text: string, problems: Problem[]): BaselineEntry[] {
  const lines = parseJsonLines(text, BASELINE_FILE, entrySchema, problems);
  const distinct = new Map(lines.map((line) => [`${identityKey(line)}\0${line.nth}`, line]));
  return [...distinct.values()].map(({ version: _version, nth: _nth, in_checkout: inCheckout, ...entry }) => ({
    ...entry,
    inCheckout,
  }));
}

type Identity = Pick<BaselineEntry, "path" | "tool" | "rule" | "symbol" | "flagged">;

export function identityKey({ path, tool, rule, symbol, flagged }: Identity): string {
  return [path, tool, rule, symbol, flagged].join("\0");
}

export function serialiseBaseline(entries: readonly BaselineEntry[]): string {
  const seen = new Map<string, number>();
  const sortKey = (entry: BaselineEntry): string => `${identityKey(entry)}\0${entry.snapshot}`;
  const lines = entries
    .toSorted((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1))
    .map((entry) => {
      const { path, tool, rule, symbol, flagged, severity, snapshot } = entry;
      const nth = seen.get(identityKey(entry)) ?? 0;
      seen.set(identityKey(entry), nth + 1);
      return `${JSON.stringify({ version: 1, path, tool, rule, symbol, flagged, nth, severity, in_checkout: entry.inCheckout, snapshot })}\n`;
    });
  return lines.sort().join("");
}
