import { type FeedbackRequest, recordFeedback } from "../../commands/feedback/record.ts";
import type { Review } from "../../commands/review.ts";
import type { Workspace } from "../../commands/workspace.ts";
import { Refusal } from "../../model/problem.ts";
import { isCritical } from "../../model/severity.ts";
import type { VerdictWord } from "../../model/verdict.ts";
import { count } from "../../model/wording.ts";
import { inline } from "../../report/escape/log-text.ts";
import { type Resurfaced, renderCommands, renderResurfaced } from "../../report/feedback/recheck.ts";
import { paintFor, print, printProblems, say } from "../output.ts";
import { agree, ask, askReason, choose } from "../prompts.ts";
import { sayGiven } from "./record.ts";

/** Undefined stops the walk. */
async function askVerdict({ outcome, reason }: Resurfaced): Promise<FeedbackRequest | "skip" | undefined> {
  const verdict = await choose<VerdictWord | "skip" | "quit">("What is it now?", {
    skip: "Leave it for later",
    fp: "Still a false positive: pin it to this version",
    tp: "A real problem: lift the dismissal",
    known: "Known: record that, and leave the pin as it is",
    quit: "Stop here",
  });
  if (verdict === undefined || verdict === "quit") return undefined;
  if (verdict === "skip") return verdict;
  const critical = verdict === "fp" && isCritical(outcome.finding.severity);
  const note = await (verdict === "fp"
    ? askReason("Why?", critical, inline(reason))
    : ask("A note, if you have one", () => undefined));
  if (note === undefined) return undefined;
  const agreed = !critical || (await agree("This finding is critical. Hide it?", false));
  if (agreed === undefined) return undefined;
  return agreed ? { verdict, note, force: critical } : "skip";
}

/** Every answer is stored at once, so stopping loses nothing. */
export async function walk(
  workspace: Workspace,
  review: Review,
  queue: readonly Resurfaced[],
  by?: string,
): Promise<void> {
  const { report } = review.checked;
  let recorded = 0;
  for (const [index, each] of queue.entries()) {
    print(
      `\n${index + 1} of ${queue.length}\n${renderResurfaced(each, report, paintFor())}${paintFor().dim(renderCommands(each))}`,
    );
    const request = await askVerdict(each);
    if (request === undefined) break;
    if (request === "skip") continue;
    try {
      const { given } = await recordFeedback(workspace, review, [each.outcome], { ...request, by });
      for (const one of given) sayGiven(one, report.policy.settings);
      recorded++;
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      printProblems(thrown.problems);
      process.exitCode = 2;
    }
  }
  say(
    `Rechecked ${recorded} of ${count(queue.length, "finding")}.${recorded > 0 ? " Commit .reprieve/ to share this." : ""}`,
  );
}
