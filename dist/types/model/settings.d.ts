import type { PinLevel } from "./decision.js";
import { type Severity } from "./severity.js";
export interface ScanSettings {
    name: string;
    /** A file, folder or glob, relative to the repository. */
    sarif: string;
    root: string | null;
    required: boolean;
    full: boolean;
}
/** A team's own account of what a scanner release changed. */
export interface UpgradeNote {
    tool: string;
    version: string;
    rule: string | null;
    note: string;
}
export interface JudgeSettings {
    provider?: "anthropic" | "openai-compatible";
    baseUrl?: string;
    model?: string;
    fastModel?: string;
    maxCalls?: number;
    webSearch?: boolean;
    docs?: string[];
    scope?: string[];
    trustedRoles?: string[];
    flaggedRoles?: string[];
    reasons?: string[];
}
export interface Settings {
    failOn: Severity;
    scans: readonly ScanSettings[];
    fullScan: boolean;
    /** By rule name. */
    severity: ReadonlyMap<string, Severity>;
    softDismiss: boolean;
    markerReach: number;
    markersOffFrom: Severity;
    scannerSuppressionsOffFrom: Severity;
    maxReviewDays: number | null;
    /** Beside `exceptions/`. */
    exceptionFolders: readonly string[];
    /** By tool key; `default` covers the others. */
    pin: ReadonlyMap<string, PinLevel>;
    upgradeBlocks: boolean;
    upgradeNotes: readonly UpgradeNote[];
    prGate: "changed" | "all";
    selfApproval: boolean;
    /** Role names, and user names with a leading `@`. */
    dismissers: readonly string[];
    judge: JudgeSettings;
}
export declare const DEFAULT_SETTINGS: Settings;
export declare function pinLevelFor(settings: Settings, tool: string): PinLevel;
