import type { Day } from "../../model/day.ts";
import type { Dismissal, Revocation } from "../../model/decision.ts";
import type { Outcome, Suppression } from "../../model/outcome.ts";
import { VERDICTS_FILE } from "../../model/policy.ts";
import { type Problem, Refusal, refuse, warning } from "../../model/problem.ts";
import { latestVerdicts, type Verdict, type VerdictWord } from "../../model/verdict.ts";
import { hasWords } from "../../model/wording.ts";
import { dismissalOf, type Occasion, revocationOf, verdictOf } from "../../triage/decide.ts";
import { subjectOf } from "../../triage/subject.ts";
import { checkReasonLength } from "../../triage/terms.ts";
import type { Review } from "../review.ts";
import { store } from "../store.ts";
import { occasionOf, type Workspace } from "../workspace.ts";

export interface FeedbackRequest {
  verdict: VerdictWord;
  note?: string;
  force?: boolean;
  reviewBy?: Day;
  by?: string;
}

export interface Given {
  outcome: Outcome;
  verdict: Verdict;
  decision: Dismissal | Revocation | null;
  /** What goes on hiding a finding that was called real. */
  stillHiddenBy: Suppression | null;
}

/** How far two honest clocks may differ. */
const CLOCK_SKEW_MS = 5 * 60_000;

/** A verdict comes after those that its giver could see, even when a colleague's clock runs a little ahead. */
function after(earlier: Verdict | undefined, occasion: Occasion): Occasion {
  const lead = earlier ? Date.parse(earlier.at) - Date.parse(occasion.at) : -1;
  if (lead < 0 || lead > CLOCK_SKEW_MS) return occasion;
  return { ...occasion, at: new Date(Date.parse(occasion.at) + lead + 1).toISOString() };
}

async function give(review: Review, outcome: Outcome, request: FeedbackRequest, occasion: Occasion): Promise<Given> {
  const { report, survey } = review.checked;
  const { finding, dismissals, considered } = outcome;
  const note = report.secrets.mask(request.note ?? "", finding.path);
  // People fix a real finding first and say so afterwards; only hiding one needs the code that was scanned.
  const subject = await (request.verdict === "fp" ? review.subjectOf(outcome) : subjectOf(outcome, survey));
  const verdict = verdictOf(subject, request.verdict, note, occasion);
  if (request.verdict === "fp") {
    // Pinning afresh must not drop a date that the last review set.
    const kept = dismissals[0]?.reviewBy ?? null;
    const reviewBy = request.reviewBy ?? kept;
    if (request.reviewBy === undefined && kept !== null && kept < report.today) {
      refuse(
        "review-date-required",
        `the review date of ${finding.id}, ${kept}, has passed`,
        "give a new one with --review-by YYYY-MM-DD",
      );
    }
    const { maxReviewDays } = report.policy.settings;
    const force = request.force ?? false;
    const decision = dismissalOf(
      subject,
      { reason: note, as: "false-positive", via: "feedback", force, reviewBy, maxReviewDays },
      occasion,
    );
    return { outcome, verdict, decision, stillHiddenBy: null };
  }
  const lifted = request.verdict === "tp" ? dismissals.filter(({ via }) => via === "feedback").map(({ id }) => id) : [];
  const hiding = considered.find(({ result, suppression }) => result === "applies" && !lifted.includes(suppression.id));
  const decision = lifted.length > 0 ? revocationOf(lifted, note || "Marked a true positive", occasion) : null;
  return { outcome, verdict, decision, stillHiddenBy: hiding?.suppression ?? null };
}

export function refuseIncomplete({ verdict, note = "", reviewBy }: FeedbackRequest): void {
  if (verdict === "fp" && !hasWords(note))
    refuse(
      "note-required",
      "an fp verdict hides the finding, so it needs a note",
      'add --note "why the scanner is wrong"',
    );
  if (verdict !== "fp" && reviewBy !== undefined)
    refuse(
      "invalid-option",
      `a ${verdict} verdict hides nothing, so it has no review date`,
      "leave out --review-by, or use `reprieve dismiss --as accepted-risk`",
    );
  checkReasonLength(note, "note");
}

/** Logs a verdict on each finding, with the dismissal or revocation that follows from it: for all of them, or none. */
export async function recordFeedback(
  workspace: Workspace,
  review: Review,
  outcomes: readonly Outcome[],
  request: FeedbackRequest,
): Promise<{ given: Given[]; problems: Problem[] }> {
  refuseIncomplete(request);
  const now = occasionOf(workspace, request.by);
  const { verdicts, problems: inPolicy } = review.checked.report.policy;
  const latest = latestVerdicts(verdicts);
  const given: Given[] = [];
  const refusals: Problem[] = [];
  const problems = inPolicy.filter(({ file }) => file === VERDICTS_FILE);
  for (const outcome of outcomes) {
    const earlier = latest.get(outcome.finding.id);
    const occasion = after(earlier, now);
    if (earlier && earlier.at > occasion.at) {
      const message = `${outcome.finding.id} has the verdict ${earlier.verdict} dated ${earlier.at}, which is later than this one and still stands`;
      problems.push(
        warning("later-verdict", message, "check this machine's clock, and --today", { file: VERDICTS_FILE }),
      );
    }
    try {
      given.push(await give(review, outcome, request, occasion));
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      refusals.push(...thrown.problems);
    }
  }
  if (refusals.length > 0) throw new Refusal(refusals);
  store(
    workspace,
    given.flatMap(({ decision }) => decision ?? []),
    given.map(({ verdict }) => verdict),
  );
  return { given, problems };
}
