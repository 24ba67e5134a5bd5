import { type Day, daysBetween } from "../../model/day.ts";
import { DUE_SOON_DAYS, type Exception } from "../../model/exception.ts";
import { compareText } from "../../model/order.ts";
import { isError, type Problem } from "../../model/problem.ts";
import { Secrets } from "../../model/secrets.ts";
import type { ListedException } from "../../report/exception-list.ts";
import { horizonOf } from "../../triage/terms.ts";
import { policyOf } from "../check.ts";
import { type ReviewRequest, reviewIfAny } from "../review.ts";
import type { Workspace } from "../workspace.ts";

function stateOf({ status, reviewBy }: Exception, today: Day, horizon: Day): ListedException["state"] {
  if (status !== "active") return "inactive";
  if (reviewBy < today) return "expired";
  if (reviewBy > horizon) return "too-far";
  return daysBetween(today, reviewBy) <= DUE_SOON_DAYS ? "due" : "active";
}

/** Every valid exception, the soonest due first. The problems name those that could not be read. */
export async function listExceptions(
  workspace: Workspace,
  request: ReviewRequest,
): Promise<{ listed: ListedException[]; secrets: Secrets; problems: Problem[] }> {
  const { today } = workspace;
  const report = (await reviewIfAny(workspace, request))?.checked.report;
  const policy = report?.policy ?? (await policyOf(workspace));
  const horizon = horizonOf(today, policy.settings.maxReviewDays);
  const uses = new Map(report?.exceptions.map((use) => [use.exception, use]));
  const listed = policy.exceptions
    .toSorted((a, b) => compareText(a.reviewBy, b.reviewBy) || compareText(a.id, b.id))
    .map((exception) => ({
      exception,
      state: stateOf(exception, today, horizon),
      daysLeft: daysBetween(today, exception.reviewBy),
      matches: uses.get(exception)?.matches ?? null,
      unused: uses.get(exception)?.unused ?? false,
    }));
  const problems = (report ?? policy).problems.filter((problem) => isError(problem) || problem.code === "empty-folder");
  return { listed, secrets: report?.secrets ?? new Secrets(), problems };
}
