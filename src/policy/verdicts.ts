import * as z from "zod/mini";
import type { Problem } from "../model/problem.ts";
import { VERDICT_WORDS, type Verdict } from "../model/verdict.ts";
import { parseJsonLines } from "./json-lines.ts";
import { authorSchema, hex, instant, name, natural, storedSeverity } from "./records.ts";

/** One line of the verdict log, or a verdict inside a ledger record. */
export const verdictSchema = z.object({
  version: z.literal(1),
  at: instant,
  by: authorSchema,
  tool: name,
  tool_version: z.nullable(z.string()),
  rule: name,
  finding: hex,
  path: z.nullable(name),
  line: z.nullable(natural),
  severity: storedSeverity,
  verdict: z.enum(VERDICT_WORDS),
  note: z.string(),
  resurfaced_from: z.nullable(z.string()),
  identity: z.optional(z.object({ symbol: z.string(), flagged: hex, copies: z.array(name) })),
  formerly: z.optional(z.array(hex)),
  repository: z.optional(name),
});

export type StoredVerdict = z.output<typeof verdictSchema>;

export function toStoredVerdict(given: Verdict): StoredVerdict {
  const { at, by, finding, verdict, note, identity, formerly, repository } = given;
  const { id, tool, rule, path, line, severity } = finding;
  return {
    version: 1,
    at,
    by,
    tool,
    tool_version: given.toolVersion,
    rule,
    finding: id,
    path,
    line,
    severity,
    verdict,
    note,
    resurfaced_from: given.resurfacedFrom,
    identity,
    formerly,
    repository,
  };
}

/** Verdicts are ordered by this text, so an instant in another form is put into ours, the same on every machine. */
function inUtc(at: string): string {
  if (at.length === 24 && at.endsWith("Z")) return at;
  return new Date(/T[\d:.]+$/.test(at) ? `${at}Z` : at).toISOString();
}

export function fromStoredVerdict(stored: StoredVerdict): Verdict {
  const { at, by, tool, rule, path, line, severity, verdict, note, repository } = stored;
  return {
    at: inUtc(at),
    by,
    finding: { id: stored.finding, tool, rule, path, line, severity },
    toolVersion: stored.tool_version,
    verdict,
    note,
    resurfacedFrom: stored.resurfaced_from,
    identity: stored.identity,
    formerly: stored.formerly,
    repository,
  };
}

export function parseVerdicts(text: string, file: string, problems: Problem[]): Verdict[] {
  return parseJsonLines(text, file, verdictSchema, problems).map(fromStoredVerdict);
}

export function serialiseVerdict(verdict: Verdict): string {
  return JSON.stringify(toStoredVerdict(verdict));
}
