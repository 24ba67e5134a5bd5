import type { Anchor, Identity } from "./anchor.ts";
import type { Day } from "./day.ts";
import type { Finding } from "./finding.ts";
import type { Origin } from "./problem.ts";
import type { Severity } from "./severity.ts";

export const GROUNDS = ["false-positive", "accepted-risk"] as const;
export type Ground = (typeof GROUNDS)[number];

export const PIN_LEVELS = ["minor", "major", "rule"] as const;
export type PinLevel = (typeof PIN_LEVELS)[number];

export interface Author {
  name: string;
  /** `github`: verified by GitHub. `git`: from git's configuration. `claimed`: only stated. */
  source: "github" | "git" | "claimed";
}

/** A finding as it stood when something was recorded about it. */
export interface Recorded {
  id: string;
  /** The tool's key. */
  tool: string;
  /** The rule's key. */
  rule: string;
  path: string | null;
  line: number | null;
  severity: Severity;
}

export function recordOf(finding: Finding): Recorded {
  const { id, tool, rule, path, span, severity } = finding;
  return { id, tool: tool.key, rule: rule.key, path, line: span?.line ?? null, severity };
}

/** The scanner that a false-positive verdict was given for. */
export interface Pin {
  /** Null when the scanner states no version. */
  version: string | null;
  /** A digest of each field of the rule's definition, so that a change can be named. */
  rule: Record<string, string>;
}

interface DecisionBase {
  id: string;
  by: Author;
  /** An ISO 8601 instant. */
  at: string;
  commit: string | null;
  reason: string;
  /** Where it was read from; null until it is stored. */
  origin: Origin | null;
}

export interface Dismissal extends DecisionBase {
  kind: "dismissal";
  finding: Recorded;
  as: Ground;
  via: "dismiss" | "feedback" | "import";
  reviewBy: Day | null;
  pin: Pin | null;
  /** Earlier dismissals that this one renews. */
  replaces: string[];
  anchor: Anchor;
}

export interface Revocation extends DecisionBase {
  kind: "revocation";
  revokes: string[];
}

/** Immutable once stored. */
export type Decision = Dismissal | Revocation;

/** One occurrence that predates adoption. */
export interface BaselineEntry extends Identity {
  tool: string;
  rule: string;
  path: string | null;
  /** False for a finding in an image, whose path never was a file of the repository. */
  inCheckout: boolean;
  severity: Severity;
}

/** The dismissals that nothing has revoked or replaced. */
export function standing(decisions: readonly Decision[]): Dismissal[] {
  const ended = new Set(decisions.flatMap((each) => (each.kind === "revocation" ? each.revokes : each.replaces)));
  return decisions.filter((each): each is Dismissal => each.kind === "dismissal" && !ended.has(each.id));
}

const PROVENANCE: Record<Author["source"], string> = {
  github: "verified by GitHub",
  git: "from git",
  claimed: "claimed",
};

export function describeAuthor(author: Author): string {
  return `${author.name} (${PROVENANCE[author.source]})`;
}
