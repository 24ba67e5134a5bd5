import { Refusal } from "../../model/problem.ts";
import { openReview, type Review, type ReviewRequest } from "../review.ts";
import type { Workspace } from "../workspace.ts";

/** For commands that a scan only informs: one that was named must be there, and the last check's may have been deleted. */
export async function reviewIfAny(workspace: Workspace, request: ReviewRequest): Promise<Review | undefined> {
  try {
    return await openReview(workspace, request);
  } catch (thrown) {
    if (request.sarif?.length || !(thrown instanceof Refusal)) throw thrown;
    return undefined;
  }
}
