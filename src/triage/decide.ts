// The rules for making decisions, shared by the command line and by comments on a pull request.
import type { Anchor } from "../model/anchor.ts";
import type { Day } from "../model/day.ts";
import type { Author, Dismissal, Ground, Pin, Recorded, Revocation } from "../model/decision.ts";
import { digest } from "../model/digest.ts";
import { refuse } from "../model/problem.ts";
import { CRITICAL_REASON_LENGTH, isCritical, justifiesCritical } from "../model/severity.ts";
import type { Verdict, VerdictWord } from "../model/verdict.ts";
import { hasWords } from "../model/wording.ts";
import { checkReasonLength, checkReviewDate } from "./terms.ts";

/** Who decides, when, and on which commit. */
export interface Occasion {
  by: Author;
  /** An ISO 8601 instant in UTC, with milliseconds. */
  at: string;
  commit: string | null;
}

/** All that a decision needs to know of a finding. Plain data, so that it can travel in a file. */
export interface Subject {
  finding: Recorded;
  anchor: Anchor;
  /** The scanner's version and the rule's definition as they are now. */
  pin: Pin;
  stale: boolean;
  /** A dependency whose manifest is in the repository: a new version of the package brings it back. */
  inManifest: boolean;
  /** The ids of its standing dismissals, which a new one replaces. */
  dismissals: string[];
  /** The pinned version, when a scanner upgrade has brought it back. */
  resurfacedFrom: string | null;
  /** The other ids that it had when it was dismissed. */
  formerly?: string[];
}

export interface DismissalRequest {
  /** Already masked. */
  reason: string;
  as: Ground;
  via: Dismissal["via"];
  force: boolean;
  reviewBy: Day | null;
  maxReviewDays: number | null;
}

/** Refuses what the rules forbid. A dismissal made by feedback is pinned to the scanner. */
export function dismissalOf(subject: Subject, request: DismissalRequest, occasion: Occasion): Dismissal {
  const { finding, anchor } = subject;
  const { as, via, reviewBy } = request;
  const reason = request.reason.trim();
  const today = occasion.at.slice(0, 10);
  if (!hasWords(reason)) refuse("reason-required", "a dismissal needs a reason", "say why the finding is safe to hide");
  checkReasonLength(reason, "reason");
  if (subject.stale)
    refuse(
      "stale-scan",
      `${finding.id} cannot be dismissed: ${finding.path} is not the file that was scanned`,
      "scan again",
    );
  if (isCritical(finding.severity) && !(request.force && justifiesCritical(reason))) {
    refuse(
      "critical-finding",
      `${finding.id} is critical`,
      `it needs --force and a reason of ${CRITICAL_REASON_LENGTH} characters or more`,
    );
  }
  if (reviewBy === null && !hasSource(subject)) {
    refuse(
      "review-date-required",
      `${finding.id} has no source code here, so no change could bring it back`,
      "give it a date with --review-by YYYY-MM-DD",
    );
  }
  if (reviewBy !== null) checkReviewDate(reviewBy, today, request.maxReviewDays);
  const pin = via === "feedback" ? subject.pin : null;
  const fields = { ...occasion, finding, as, reason, via, reviewBy, pin, replaces: subject.dismissals, anchor };
  return { kind: "dismissal", id: `D-${digest(JSON.stringify(fields), 12)}`, ...fields, origin: null };
}

function hasSource({ anchor, inManifest }: Subject): boolean {
  return anchor.reviewed.length > 0 || inManifest;
}

/** Renews a resurfaced dismissal with its old reason, and its old date unless a new one is given. */
export function renewalOf(
  subject: Subject,
  old: Pick<Dismissal, "reason" | "as" | "via" | "reviewBy">,
  request: Pick<DismissalRequest, "reviewBy" | "maxReviewDays">,
  occasion: Occasion,
): Dismissal {
  const { id, severity } = subject.finding;
  if (isCritical(severity))
    refuse(
      "critical-finding",
      `${id} is critical, and is never reconfirmed`,
      "review it afresh, and dismiss it with --force and a reason",
    );
  const reviewBy = request.reviewBy ?? old.reviewBy;
  if (request.reviewBy === null && reviewBy !== null && reviewBy < occasion.at.slice(0, 10)) {
    refuse(
      "review-date-required",
      `the review date of ${id}, ${reviewBy}, has passed`,
      "give a new one with --review-by YYYY-MM-DD",
    );
  }
  return dismissalOf(
    subject,
    { reason: old.reason, as: old.as, via: old.via, force: false, reviewBy, maxReviewDays: request.maxReviewDays },
    occasion,
  );
}

export function revocationOf(revokes: readonly string[], reason: string, occasion: Occasion): Revocation {
  const fields = { ...occasion, revokes: revokes.toSorted(), reason: reason.trim() };
  return { kind: "revocation", id: `R-${digest(JSON.stringify(fields), 12)}`, ...fields, origin: null };
}

export function verdictOf(
  { finding, anchor: { symbol, flagged, copies }, pin, resurfacedFrom, formerly }: Subject,
  verdict: VerdictWord,
  note: string,
  { at, by }: Occasion,
): Verdict {
  const identity = verdict === "tp" ? { symbol, flagged, copies } : undefined;
  return { at, by, finding, toolVersion: pin.version, verdict, note: note.trim(), resurfacedFrom, identity, formerly };
}

/** Feedback comes from what people already do: a false positive is an `fp`, and an accepted risk is `known`. */
export function verdictOfDismissal(subject: Subject, dismissal: Dismissal): Verdict {
  return verdictOf(subject, dismissal.as === "false-positive" ? "fp" : "known", dismissal.reason, dismissal);
}
