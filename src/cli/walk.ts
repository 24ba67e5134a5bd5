import { type DismissRequest, dismiss, dismissalBehind, reconfirm } from "../commands/dismiss.ts";
import type { Review } from "../commands/review.ts";
import type { Workspace } from "../commands/workspace.ts";
import { addDays } from "../model/day.ts";
import type { Ground } from "../model/decision.ts";
import { isVisible, type Outcome } from "../model/outcome.ts";
import { Refusal } from "../model/problem.ts";
import { isCritical } from "../model/severity.ts";
import { count } from "../model/wording.ts";
import { renderFinding } from "../report/terminal.ts";
import { paintFor, print, printProblems, say } from "./output.ts";
import { agree, askDay, askReason, choose } from "./prompts.ts";

type Defaults = Partial<DismissRequest>;
type Step = "dismissed" | "skipped" | "quit";

const SUGGESTED_REVIEW_DAYS = 90;

/** Runs a decision, and asks for a date if that is all it lacks. */
async function withDateIfNeeded(
  workspace: Workspace,
  defaults: Defaults,
  decide: (reviewBy: string | undefined) => Promise<unknown>,
): Promise<Step> {
  try {
    await decide(defaults.reviewBy);
    return "dismissed";
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    if (thrown.problems[0]?.code !== "review-date-required") {
      printProblems(thrown.problems);
      return "skipped";
    }
    const reviewBy = await askDay("Until when?", addDays(workspace.today, SUGGESTED_REVIEW_DAYS));
    return reviewBy === undefined ? "quit" : withDateIfNeeded(workspace, { reviewBy }, decide);
  }
}

async function decideOn(workspace: Workspace, review: Review, outcome: Outcome, defaults: Defaults): Promise<Step> {
  const critical = isCritical(outcome.finding.severity);
  const choice = await choose<Ground | "skip" | "reconfirm" | "quit">("What is it?", {
    skip: "Leave it open",
    reconfirm: !critical && dismissalBehind(outcome) !== undefined && "The old reason still holds",
    "false-positive": "A false positive",
    "accepted-risk": "An accepted risk",
    quit: "Stop here",
  });
  if (choice === undefined || choice === "quit") return "quit";
  if (choice === "skip") return "skipped";
  if (choice === "reconfirm")
    return withDateIfNeeded(workspace, defaults, (reviewBy) =>
      reconfirm(workspace, review, [outcome], { by: defaults.by, reviewBy }),
    );
  const reason = await askReason("Why?", critical, defaults.reason);
  if (reason === undefined) return "quit";
  const force = critical && (defaults.force || (await agree("This finding is critical. Hide it?", false)));
  if (critical && !force) return force === undefined ? "quit" : "skipped";
  return withDateIfNeeded(workspace, defaults, (reviewBy) =>
    dismiss(workspace, review, [outcome], { by: defaults.by, reason, as: choice, force, reviewBy }),
  );
}

/** Shows each visible finding with its code, and asks. Every answer is stored at once, so stopping loses nothing. */
export async function walk(
  workspace: Workspace,
  review: Review,
  defaults: Defaults,
  only?: Outcome["state"],
): Promise<void> {
  const { report } = review.checked;
  const queue = report.outcomes.filter((outcome) => (only ? outcome.state === only : isVisible(outcome)));
  let dismissed = 0;
  for (const [index, outcome] of queue.entries()) {
    print(`\n${index + 1} of ${queue.length}\n${renderFinding(outcome, report, paintFor(), 3)}`);
    const step = await decideOn(workspace, review, outcome, defaults);
    if (step === "quit") break;
    if (step === "dismissed") dismissed++;
  }
  say(
    `Dismissed ${dismissed} of ${count(queue.length, "finding")}.${dismissed > 0 ? " Commit .reprieve/ to share this." : ""}`,
  );
}
