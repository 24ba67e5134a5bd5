import { inBatches } from "../model/grouping.ts";
import type { GitHub } from "./client.ts";
import type { FinishedRun } from "./event.ts";
import { errorTypesOf, isForbidden } from "./failure.ts";

/** GitHub caps a query's time and work, at sizes that it does not publish. One that fails is asked again in parts. */
const PULLS_A_QUERY = [1000, 100];

interface States {
  repository: Record<string, { merged: boolean; isInMergeQueue?: boolean } | null> | null;
}

async function statesOf(github: GitHub, pulls: readonly number[], orQueued: boolean): Promise<States> {
  const fields = pulls.map((pull) => `p${pull}: pullRequest(number: ${pull}) { ...State }`);
  const query = `query Merged($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${fields.join("\n")} }
  }
  fragment State on PullRequest { merged ${orQueued ? "isInMergeQueue" : ""} }`;
  return github.graphql<States>(query, github.repo).catch((thrown) => {
    // A ledger that was copied from another repository names pull requests that this one does not have.
    const partial = (thrown as { data?: States }).data;
    if (partial?.repository && errorTypesOf(thrown).every((type) => type === "NOT_FOUND")) return partial;
    throw thrown;
  });
}

/** Those of the pull requests that have merged or, if `orQueued`, are in a merge queue. */
export async function mergedAmong(
  github: GitHub,
  pulls: readonly number[],
  orQueued = false,
  [size = 1, ...smaller] = PULLS_A_QUERY,
): Promise<Set<number>> {
  const merged = new Set<number>();
  for (const some of inBatches(pulls, size)) {
    const found = await statesOf(github, some, orQueued).then(
      ({ repository }) =>
        some.filter((pull) => repository?.[`p${pull}`]?.merged || repository?.[`p${pull}`]?.isInMergeQueue),
      (thrown) => {
        if (isForbidden(thrown) || some.length <= (smaller[0] ?? size)) throw thrown;
        return mergedAmong(github, some, orQueued, smaller);
      },
    );
    for (const pull of found) merged.add(pull);
  }
  return merged;
}

/** The open pull requests from a run's branch. The run's own list of them is empty for forks. */
export async function pullsOf(github: GitHub, run: FinishedRun): Promise<number[]> {
  const open = { ...github.repo, state: "open", per_page: 100 } as const;
  if (run.event !== "pull_request_review_comment") {
    const { data } = await github.rest.pulls.list({ ...open, head: `${run.owner}:${run.branch}` });
    return data.map(({ number }) => number);
  }
  // Such a run may name the base repository as the branch's home. After a push, only the branch's name is left to go by.
  const named = (await github.octokit.paginate(github.rest.pulls.list, open)).filter(
    ({ head }) => head.ref === run.branch,
  );
  const exact = named.filter(({ head }) => head.sha === run.head);
  return (exact.length > 0 ? exact : named).map(({ number }) => number);
}
