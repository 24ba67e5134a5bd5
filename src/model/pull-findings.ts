import type { Anchor } from "./anchor.ts";
import type { Dismissal, Pin, Recorded } from "./decision.ts";
import type { Span, Step } from "./finding.ts";
import type { Gate, NonBlockingBecause, Outcome, Proposal } from "./outcome.ts";

export const PULL_FINDINGS_VERSION = 1;

/** A finding with all that a comment says of it and a command needs. Its text is plain, and free of secrets. */
export interface Entry {
  finding: Recorded;
  toolName: string;
  span: Span | null;
  steps: Step[];
  message: string;
  help: string;
  helpUri: string | null;
  state: Outcome["state"];
  blocking: boolean;
  nonBlockingBecause: NonBlockingBecause | null;
  /** The change touches it, or removes or adds its suppression. */
  concerned: boolean;
  /** What hides it, or what used to. */
  suppression: string | null;
  /** Why it has resurfaced. */
  lapse: string | null;
  notes: string[];
  explanation: { lead: string; items: string[] }[];
  /** How the rule's other findings were judged in this repository. */
  verdicts: { fp: number; all: number };
  /** Where in the head commit's diff its review comment goes, if it gets one. */
  spot: { path: string; line: number } | null;
  anchor: Anchor;
  pin: Pin;
  stale: boolean;
  inManifest: boolean;
  resurfacedFrom: string | null;
  formerly?: string[];
  /** Standing ones; the one that hides it, or used to, comes first. */
  dismissals: Pick<Dismissal, "id" | "reason" | "as" | "via" | "reviewBy">[];
}

/**
 * What a pull request's check hands to the workflows that never see its code. It comes from a run that the pull
 * request controls, so it holds data and no Markdown.
 */
export interface PullFindings {
  pull: number;
  head: string;
  /** The commit that was scanned: as a rule, the test merge. */
  commit: string;
  /** The root's place in the repository: empty, or ending in a slash. */
  root: string;
  /** The gate job's id in its workflow. */
  job: string | null;
  gate: Gate;
  /** Why the gate is what it is, and the tally. */
  reason: string;
  ledger: string | null;
  /** The keys of the tools whose silence means that a finding is gone. */
  tools: string[];
  /** The ids of the findings that have no entry. */
  others: string[];
  /** Where the secrets are, so that whoever reads that commit can mask them. */
  secrets: { path: string; span: Span }[];
  problems: string[];
  proposals: Proposal[];
  /** Worst first. */
  entries: Entry[];
}

/** How much of a proposal's digest people see and type. */
export function handleOf(proposal: Proposal): string {
  return proposal.digest.slice(0, 16);
}

export function placeOfEntry({ finding: { path, line } }: Pick<Entry, "finding">): string {
  return path === null ? "(no location)" : line === null ? path : `${path}:${line}`;
}
