import type { Author, Ground } from "../model/decision.js";
import { type Gate, type Lapse, type NonBlockingBecause, type Outcome, type Proposal, type Report, type Suppression } from "../model/outcome.js";
import type { Problem } from "../model/problem.js";
import type { Scan } from "../model/scan.js";
import type { Confidence } from "../model/severity.js";
import { type Tally } from "../model/tally.js";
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
export declare function jsonSuppression({ kind, id, reason, origin, by, on, reviewBy, as }: Suppression): JsonSuppression;
export declare function jsonFinding(outcome: Outcome): JsonFinding;
export declare function jsonReport(report: Report, includeDismissed: boolean): JsonReport;
/** For a run that stopped before it could decide anything. */
export declare function jsonRefusal(problems: readonly Problem[]): JsonReport;
