import type { Confidence, Severity } from "./severity.js";
import type { Tool } from "./tool.js";
export interface Rule {
    /** As the scanner wrote it. */
    id: string;
    /** What stays the same when the scanner reclassifies the rule: Slither's detector name, else the id. */
    key: string;
    /** Shorter names that select this rule, as long as they fit no other. */
    shortNames: readonly string[];
    /** Other ids for the same problem, such as an advisory's aliases. They select nothing by themselves. */
    aliases: readonly string[];
    title: string;
    description: string;
    help: string;
    helpUri: string | null;
    tags: readonly string[];
    /** CWE numbers, from tags, properties and taxonomy relationships. */
    weaknesses: readonly number[];
    /** What the rule's findings get unless a result says otherwise. */
    severity: Severity;
    confidence: Confidence;
    /** False when the scanner lists the rule and says that it was switched off. */
    enabled: boolean;
    secret: boolean;
}
/** Lines and columns start at 1. Columns count UTF-16 units, and `endColumn` is exclusive. */
export interface Span {
    line: number;
    endLine: number;
    column: number | null;
    endColumn: number | null;
    /** It stops where `endLine` starts, and so holds nothing of that line. */
    endsWithLineEnd?: true;
}
/** A step of a finding's data flow, or a place that its message cites. */
export interface Step {
    path: string;
    span: Span;
    note: string;
}
/** An entry in a result's own `suppressions`. */
export interface ScannerSuppression {
    kind: string;
    status: string | null;
    justification: string;
    /** The last day on which it holds. */
    expires: string | null;
}
/** One problem from a SARIF result, normalised. Its text is already free of secrets. */
export interface Finding {
    /** A handle that is unique in a run and survives line shifts. Nothing is hidden by id alone. */
    id: string;
    tool: Tool;
    rule: Rule;
    /** Repository-relative and POSIX where it could be resolved, else as the scanner wrote it. */
    path: string | null;
    span: Span | null;
    /** As the scanner wrote it, in the scanner's own unit. */
    column: number | null;
    message: string;
    /** The flagged code according to the scanner. Not masked: it is for matching, and is never shown. */
    snippet: string | null;
    /** What tells it from its siblings: Slither's message without locations, or a package and its version. */
    detail: string;
    /** `element`: the region is a whole function or contract, and the steps say what is flagged in it. */
    subject: "code" | "element" | "dependency";
    steps: readonly Step[];
    /** The scanner's description of a fix. */
    fix: string | null;
    severity: Severity;
    /** The scanner's severity, when the settings override it. */
    overriddenFrom: Severity | null;
    confidence: Confidence;
    scannerSuppressions: readonly ScannerSuppression[];
    /** Slither's `partialFingerprints.id` or gitleaks' commit: for matching those tools' own ignore lists only. */
    scannerReference: string | null;
    /** The scanner's snippet or region contradicts the checkout. */
    stale: boolean;
}
export declare function placeOf(finding: Pick<Finding, "path" | "span">): string;
/** A total order within one file. */
export declare function byPosition(a: Finding, b: Finding): number;
export declare function worstFirst(a: Finding, b: Finding): number;
