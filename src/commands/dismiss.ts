import type { Day } from "../model/day.ts";
import type { Dismissal, Ground } from "../model/decision.ts";
import type { Outcome } from "../model/outcome.ts";
import { type Problem, Refusal, refuse } from "../model/problem.ts";
import { isCritical } from "../model/severity.ts";
import type { Verdict } from "../model/verdict.ts";
import { dismissalOf, type Occasion, renewalOf, type Subject, verdictOfDismissal } from "../triage/decide.ts";
import type { Review } from "./review.ts";
import { store } from "./store.ts";
import { occasionOf, type Workspace } from "./workspace.ts";

export interface DismissRequest {
  reason: string;
  as?: Ground;
  force?: boolean;
  reviewBy?: Day;
  by?: string;
}

export interface Dismissed {
  outcome: Outcome;
  dismissal: Dismissal;
  /** False when this dismissal already hid it, and nothing was written. */
  created: boolean;
}

type Decide = (outcome: Outcome, subject: Subject, occasion: Occasion) => Dismissal;

/** The dismissal that hides it, or that used to. */
export function dismissalBehind({ dismissals, suppression }: Outcome): Dismissal | undefined {
  return dismissals.find(({ id }) => id === suppression?.id);
}

/** Decides on every finding before it writes anything, and refuses with all that is wrong. */
async function decideAll(
  workspace: Workspace,
  review: Review,
  outcomes: readonly Outcome[],
  by: string | undefined,
  decide: Decide,
): Promise<Dismissed[]> {
  const occasion = occasionOf(workspace, by);
  const problems = new Map<string, Problem>();
  const dismissed: Dismissed[] = [];
  const verdicts: Verdict[] = [];
  for (const outcome of outcomes) {
    workspace.progress(`binding ${dismissed.length + 1} of ${outcomes.length} to its code`);
    try {
      const subject = await review.subjectOf(outcome);
      const dismissal = decide(outcome, subject, occasion);
      const created = !outcome.dismissals.includes(dismissal);
      dismissed.push({ outcome, dismissal, created });
      if (created) verdicts.push(verdictOfDismissal(subject, dismissal));
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      for (const problem of thrown.problems) problems.set(problem.message, problem);
    }
  }
  if (problems.size > 0) throw new Refusal([...problems.values()]);
  store(
    workspace,
    dismissed.filter(({ created }) => created).map(({ dismissal }) => dismissal),
    verdicts,
  );
  return dismissed;
}

export function dismiss(
  workspace: Workspace,
  review: Review,
  outcomes: readonly Outcome[],
  request: DismissRequest,
): Promise<Dismissed[]> {
  const { secrets, policy } = review.checked.report;
  const { as = "false-positive", force = false, reviewBy = null } = request;
  return decideAll(workspace, review, outcomes, request.by, (outcome, subject, occasion) => {
    const reason = secrets.mask(request.reason, outcome.finding.path).trim();
    const fresh = dismissalOf(
      subject,
      { reason, as, force, reviewBy, via: "dismiss", maxReviewDays: policy.settings.maxReviewDays },
      occasion,
    );
    const old = outcome.state === "suppressed" ? dismissalBehind(outcome) : undefined;
    const isSame = old?.reason === reason && old.as === as && old.reviewBy === reviewBy && old.pin === null;
    return isSame && old.anchor.version === fresh.anchor.version ? old : fresh;
  });
}

/** Those that may be renewed without naming them: not criticals, and not where it is unclear which one was reviewed. */
export function reconfirmable(review: Review): Outcome[] {
  return review.checked.report.outcomes.filter(
    (outcome) =>
      outcome.lapse &&
      outcome.lapse.because !== "ambiguous" &&
      dismissalBehind(outcome) &&
      !isCritical(outcome.finding.severity),
  );
}

export function reconfirm(
  workspace: Workspace,
  review: Review,
  outcomes: readonly Outcome[],
  request: Pick<DismissRequest, "reviewBy" | "by">,
): Promise<Dismissed[]> {
  const { maxReviewDays } = review.checked.report.policy.settings;
  return decideAll(workspace, review, outcomes, request.by, (outcome, subject, occasion) => {
    const { finding, state, suppression } = outcome;
    const old = dismissalBehind(outcome);
    if (!old) {
      const help =
        suppression?.kind === "exception"
          ? `use \`reprieve exception renew ${suppression.id}\``
          : "use `reprieve dismiss`";
      refuse("not-resurfaced", `${finding.id} has no dismissal to renew`, help);
    }
    if (state === "suppressed" && request.reviewBy === undefined)
      refuse("not-resurfaced", `${finding.id} has not resurfaced: its dismissal still holds`, "nothing is needed");
    return renewalOf(subject, old, { reviewBy: request.reviewBy ?? null, maxReviewDays }, occasion);
  });
}
