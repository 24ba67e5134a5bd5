import type { PinLevel } from "./decision.ts";
import { BAND_FLOOR, NEVER, type Severity } from "./severity.ts";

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

export const DEFAULT_SETTINGS: Settings = {
  failOn: BAND_FLOOR.high,
  scans: [],
  fullScan: false,
  severity: new Map(),
  softDismiss: true,
  markerReach: 5,
  markersOffFrom: NEVER,
  scannerSuppressionsOffFrom: NEVER,
  maxReviewDays: null,
  exceptionFolders: [],
  pin: new Map(),
  upgradeBlocks: false,
  upgradeNotes: [],
  prGate: "changed",
  selfApproval: true,
  dismissers: ["write"],
  judge: {},
};

export function pinLevelFor(settings: Settings, tool: string): PinLevel {
  return settings.pin.get(tool) ?? settings.pin.get("default") ?? "minor";
}
