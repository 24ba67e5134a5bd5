import type { Rule } from "./finding.js";
import type { Tool } from "./tool.js";
/** One SARIF run. */
export interface Scan {
    /** The SARIF file, as reports name it. */
    file: string;
    /** Its name under `scans` in the settings. */
    name: string | null;
    tool: Tool;
    /** `partial`: the scanner warned of timeouts or files that it could not parse. */
    status: "complete" | "partial" | "failed";
    /** Why it is partial or failed. */
    notes: readonly string[];
    /** Declared to cover the whole repository, and nothing in it says otherwise. */
    full: boolean;
    /** The repository folder that its paths are relative to; empty for the top. */
    root: string;
    /** Every rule that it lists or that fired. */
    rules: readonly Rule[];
    /** The scanner leaves out rules that found nothing, so their absence proves no pass. */
    listsOnlyFiredRules: boolean;
    /** The files that it says it looked at. Most scanners do not say. */
    artifacts: readonly string[];
    findings: number;
}
/** Whether this tool's silence about a finding means that the finding is gone. */
export declare function ranInFull(scans: readonly Scan[], tool: string): boolean;
