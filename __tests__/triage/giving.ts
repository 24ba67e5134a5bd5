import { recordFeedback } from "../../src/commands/feedback/record.ts";
import { Review } from "../../src/commands/review.ts";
import { decide, workspaceOf } from "../support/in-process.ts";

export const APP = "def handle(text):\n    check(text)\n    return eval(text)\n";

/** Gives the project's first finding a verdict, in process. */
export async function giveVerdict(project, verdict, { today = undefined, ...request } = {}) {
  const { checked } = await decide(project, { today });
  const review = new Review(checked, new Set());
  const full = { verdict, note: "Constant", ...request };
  const { given } = await recordFeedback(workspaceOf(project, today), review, [checked.report.outcomes[0]], full);
  return given[0];
}
