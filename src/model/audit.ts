// An audit as plain data. It is stored as audit.json: fields may be added, and none is removed or changes its meaning.
import type { Day } from "./day.ts";
import type { Author, Ground } from "./decision.ts";
import type { Gate, Lapse, NonBlockingBecause, Outcome, Suppression } from "./outcome.ts";
import type { Problem } from "./problem.ts";
import type { Citation, RulingWord } from "./ruling.ts";
import type { Scan } from "./scan.ts";
import type { Confidence, Severity } from "./severity.ts";

export const AUDIT_VERSION = 1;
export const AUDIT_FILE = "audit.json";
export const DRAFT_PREFIX = ".audit-draft.";

/** A path inside an audit folder, or inside the draft of one. */
export const IN_AUDIT = /(^|\/)(audit_\d+|\.audit-draft\.[^/]+)\//;

/** `F-001` for a visible finding and `S-001` for a suppressed one. It holds within one audit. */
export type Label = string;

export interface CodeLine {
  number: number;
  text: string;
  flagged: boolean;
}

/** What finds a finding again in a later audit. */
export interface Trace {
  /** The tool's key. */
  tool: string;
  /** The rule's key. */
  rule: string;
  symbol: string;
  flagged: string;
}

/** A ruling of the judge. */
export interface Advice {
  word: RulingWord;
  severity: Severity | null;
  reasoning: string;
  flags: string[];
  citations: Omit<Citation, "verified">[];
  model: string;
  on: Day;
}

/** `back`: the earlier audit had it as suppressed or fixed. `suppressed`: it had it as visible. */
export type Change = "new" | "back" | "suppressed" | "same";

export interface AuditSuppression extends Suppression {
  /** The earlier dismissals that a dismissal renews. */
  renews?: string[];
  /** What only an exception states. */
  exception: {
    name: string;
    paths: string[];
    pattern: string | null;
    owner: string | null;
    ticket: string | null;
  } | null;
}

export interface AuditFinding {
  label: Label;
  id: string;
  tool: string;
  rule: string;
  /** Into the audit's `rules`. */
  ruleIndex: number;
  path: string | null;
  line: number | null;
  language: string | null;
  severity: Severity;
  overriddenFrom: Severity | null;
  confidence: Confidence;
  message: string;
  state: Outcome["state"];
  nonBlockingBecause: NonBlockingBecause | null;
  baseline: boolean;
  stale: boolean;
  excerpt: CodeLine[];
  flow: { path: string; line: number; note: string }[];
  fix: string | null;
  suppression: AuditSuppression | null;
  lapse: Lapse | null;
  advice: Advice | null;
  /** Null in a first audit. */
  change: Change | null;
  trace: Trace;
}

export const RULE_VERDICTS = ["PASS", "FAIL", "PARTIAL", "N/A"] as const;
export type RuleVerdict = (typeof RULE_VERDICTS)[number];

export interface AuditRule {
  tool: string;
  id: string;
  title: string;
  description: string;
  help: string;
  /** Always http or https. */
  helpUri: string | null;
  /** `consequence` is what that kind of weakness usually allows, where reprieve knows it. */
  categories: { id: string; name: string; consequence: string | null }[];
  verdict: RuleVerdict;
  /** Of its worst visible finding. */
  severity: Severity | null;
  basis: string;
  /** Why the verdict is less sure. */
  doubt: string | null;
  findings: Label[];
}

export interface AuditInput {
  kind: "sarif" | "policy" | "ledger";
  name: string;
  status: "loaded" | "partial" | "failed" | "absent";
  notes: string[];
}

export interface AuditScan extends Pick<Scan, "file" | "status" | "full" | "listsOnlyFiredRules"> {
  tool: string;
  version: string | null;
}

export interface AuditLanguage {
  name: string;
  files: number;
  lines: number;
  coveredBy: { tool: string; basis: string }[];
}

/** An exception or a standing dismissal with a review date. */
export interface Review {
  kind: "exception" | "dismissal" | "scanner";
  id: string;
  rule: string;
  scope: string;
  reason: string;
  by: Author | null;
  reviewBy: Day;
  findings: number;
}

export interface Revoked {
  /** The dismissal's. */
  id: string;
  by: Author;
  on: Day;
  reason: string;
  /** Null when the dismissal is in neither store. */
  dismissal: {
    tool: string;
    rule: string;
    path: string | null;
    line: number | null;
    reason: string;
    as: Ground;
    by: Author;
    on: Day;
  } | null;
}

export interface Weakness {
  id: string;
  name: string;
  status: "found" | "clean" | "partial" | "not-covered";
  /** How many applicable rules look for it. */
  rules: number;
  findings: Label[];
}

export interface Catalogue {
  name: string;
  edition: string;
  url: string;
  note: string;
  weaknesses: Weakness[];
}

export interface EntryPoint {
  contract: string;
  name: string;
  signature: string;
  path: string;
  line: number;
  visibility: string;
  mutability: string;
  modifiers: string[];
  writes: string[];
  findings: Label[];
  /** Null, and no code, when it has no findings. */
  worksheet: string | null;
  code: CodeLine[];
  endLine: number;
}

export interface StateVariable {
  contract: string;
  name: string;
  type: string;
  path: string;
  line: number;
  kind: "mutable" | "immutable" | "constant";
  writers: string[];
}

export interface Contracts {
  entryPoints: EntryPoint[];
  state: StateVariable[];
  /** How many Solidity files are dependencies, tests, scripts or ignored. */
  leftOut: number;
  /** Files that could not be parsed in full. */
  unparsed: string[];
}

/** A finding of an earlier audit. */
export interface Earlier extends Pick<AuditFinding, "label" | "id" | "tool" | "rule" | "path" | "line" | "severity"> {
  /** The last audit that reported it. */
  audit: string;
  state: Outcome["state"];
  trace: Trace;
  /** Its flagged lines. */
  code: string[];
}

/** An earlier finding that is not reported now. Each audit hands these on, so that the next can tell back from new. */
export interface Absent extends Earlier {
  /** The audit that showed it fixed; null when none has. */
  fixedIn: string | null;
  basis: string;
}

export interface Audit {
  version: typeof AUDIT_VERSION;
  /** Its folder. */
  name: string;
  /** The release of reprieve. */
  writtenBy: string;
  repository: string;
  commit: string | null;
  /** The work tree differed from the commit. */
  uncommitted: boolean;
  date: Day;
  gate: Gate;
  gateReason: string;
  riskScore: Severity;
  suppressing: boolean;
  /** Why it is INCOMPLETE. Empty when it is not. */
  gaps: string[];
  inputs: AuditInput[];
  scans: AuditScan[];
  languages: AuditLanguage[];
  rules: AuditRule[];
  /** Worst first. */
  findings: AuditFinding[];
  /** Soonest first. */
  reviews: Review[];
  revoked: Revoked[];
  catalogues: Catalogue[];
  contracts: Contracts | null;
  /** The audit that it is compared with. */
  since: string | null;
  absent: Absent[];
  overrides: { rule: string; severity: Severity }[];
  problems: Problem[];
}

/** What a later audit needs of an earlier one. */
export interface EarlierAudit {
  name: string;
  findings: Earlier[];
  absent: Absent[];
}
