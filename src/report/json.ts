// The machine-readable report. Fields may be added; none is ever removed or changes its meaning.
import type { Author, Ground } from "../model/decision.ts";
import {
  type Gate,
  isVisible,
  type Lapse,
  type NonBlockingBecause,
  type Outcome,
  type Proposal,
  type Report,
  type Suppression,
} from "../model/outcome.ts";
import type { Problem } from "../model/problem.ts";
import type { Scan } from "../model/scan.ts";
import type { Confidence } from "../model/severity.ts";
import { type Tally, tally } from "../model/tally.ts";
import { notesOf } from "./phrases.ts";

export interface JsonSuppression {
  kind: Suppression["kind"];
  id: string;
  reason: string;
  file: string | null;
  line: number | null;
  by: Author | null;
  on: string | null;
  reviewBy: string | null;
  as: Ground | null;
}

export interface JsonFinding {
  id: string;
  tool: string;
  rule: string;
  path: string | null;
  line: number | null;
  column: number | null;
  endLine: number | null;
  severity: number;
  /** The scanner's severity, when the settings override it. */
  overriddenFrom: number | null;
  confidence: Confidence;
  message: string;
  state: Outcome["state"];
  blocking: boolean;
  nonBlockingBecause: NonBlockingBecause | null;
  softDismissed: boolean;
  baseline: boolean;
  stale: boolean;
  resurfacedBecause: Lapse["because"] | null;
  /** What changed, in words. */
  resurfacedDetail: string | null;
  /** What hides it or, when it has resurfaced, what used to. */
  suppression: JsonSuppression | null;
  /** Why suppressions that nearly applied did not. */
  notes: readonly string[];
}

export interface JsonScan extends Pick<Scan, "file" | "name" | "status" | "notes" | "full" | "root" | "findings"> {
  tool: string;
  version: string | null;
}

export interface JsonReport {
  schema: 1;
  gate: Gate;
  riskScore: number;
  incomplete: boolean;
  counts: Tally;
  findings: JsonFinding[];
  problems: readonly Problem[];
  scans: JsonScan[];
  proposals: readonly Proposal[];
  ledger: string | null;
}

export function jsonSuppression({ kind, id, reason, origin, by, on, reviewBy, as }: Suppression): JsonSuppression {
  return { kind, id, reason, file: origin?.file ?? null, line: origin?.line ?? null, by, on, reviewBy, as };
}

export function jsonFinding(outcome: Outcome): JsonFinding {
  const { finding, lapse, suppression } = outcome;
  return {
    id: finding.id,
    tool: finding.tool.name,
    rule: finding.rule.id,
    path: finding.path,
    line: finding.span?.line ?? null,
    column: finding.column,
    endLine: finding.span?.endLine ?? null,
    severity: finding.severity,
    overriddenFrom: finding.overriddenFrom,
    confidence: finding.confidence,
    message: finding.message,
    state: outcome.state,
    blocking: outcome.blocking,
    nonBlockingBecause: outcome.nonBlockingBecause,
    softDismissed: outcome.softDismissed,
    baseline: outcome.baseline !== null,
    stale: finding.stale,
    resurfacedBecause: lapse?.because ?? null,
    resurfacedDetail: lapse?.detail ?? null,
    suppression: suppression && jsonSuppression(suppression),
    notes: notesOf(outcome),
  };
}

export function jsonReport(report: Report, includeDismissed: boolean): JsonReport {
  const { gate, riskScore, incomplete, outcomes, problems, proposals, ledger } = report;
  return {
    schema: 1,
    gate,
    riskScore,
    incomplete,
    counts: tally(outcomes),
    findings: (includeDismissed ? outcomes : outcomes.filter(isVisible)).map(jsonFinding),
    problems,
    scans: report.scans.map(({ file, name, tool, status, notes, full, root, findings }) => ({
      file,
      name,
      tool: tool.name,
      version: tool.version,
      status,
      notes,
      full,
      root,
      findings,
    })),
    proposals,
    ledger,
  };
}

/** For a run that stopped before it could decide anything. */
export function jsonRefusal(problems: readonly Problem[]): JsonReport {
  return {
    schema: 1,
    gate: "error",
    riskScore: 1,
    incomplete: true,
    counts: tally([]),
    findings: [],
    problems,
    scans: [],
    proposals: [],
    ledger: null,
  };
}
