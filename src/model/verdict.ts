import type { Anchor } from "./anchor.ts";
import type { Author, Recorded } from "./decision.ts";
import { compareText } from "./order.ts";

export const VERDICT_WORDS = ["tp", "fp", "known"] as const;
export type VerdictWord = (typeof VERDICT_WORDS)[number];

/** Feedback on a finding: one line of the verdict log. */
export interface Verdict {
  /** An ISO 8601 instant in UTC, with milliseconds. */
  at: string;
  by: Author;
  finding: Recorded;
  toolVersion: string | null;
  verdict: VerdictWord;
  note: string;
  /** The pinned scanner version, when an upgrade had brought the finding back. */
  resurfacedFrom: string | null;
  /** Kept with a `tp`, to find the finding again once its id has changed. */
  identity?: Pick<Anchor, "symbol" | "flagged" | "copies">;
  /** The other ids that the finding had when it was dismissed. */
  formerly?: string[];
  /** Set in the rollup across repositories. */
  repository?: string;
}

/** At the same instant the more cautious verdict wins, so that the order of lines never matters. */
const CAUTION: Record<VerdictWord, number> = { fp: 0, known: 1, tp: 2 };

export function oldestFirst(a: Verdict, b: Verdict): number {
  return compareText(a.at, b.at) || CAUTION[a.verdict] - CAUTION[b.verdict] || compareText(a.note, b.note);
}

/** The key under which `latestVerdicts` files a verdict. Without a repository it is the finding's id. */
export function verdictKey(verdict: Verdict): string {
  return verdict.repository === undefined ? verdict.finding.id : `${verdict.repository}\0${verdict.finding.id}`;
}

/** The verdict that stands for each finding. */
export function latestVerdicts(verdicts: Iterable<Verdict>): Map<string, Verdict> {
  const latest = new Map<string, Verdict>();
  for (const verdict of verdicts) {
    const key = verdictKey(verdict);
    const known = latest.get(key);
    if (!known || oldestFirst(known, verdict) < 0) latest.set(key, verdict);
  }
  return latest;
}
