import type { Policy } from "../model/policy.ts";
import type { Problem } from "../model/problem.ts";
import { reviewDateProblems } from "../triage/exception-uses.ts";
import { policyOf } from "./check.ts";
import type { Workspace } from "./workspace.ts";

/** Everything that can be said of the policy without a scan. */
export async function validate(workspace: Workspace): Promise<{ policy: Policy; problems: Problem[] }> {
  const policy = await policyOf(workspace);
  const dates = policy.exceptions.flatMap((exception) =>
    reviewDateProblems(exception, workspace.today, policy.settings.maxReviewDays),
  );
  return { policy, problems: [...policy.problems, ...dates] };
}
