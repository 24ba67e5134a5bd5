import type { GitHub } from "./client.ts";
import type { FinishedRun } from "./event.ts";
import { errorTypesOf } from "./failure.ts";

/** GitHub stops a query after ten seconds. */
const PULLS_A_QUERY = 1000;

interface States {
  repository: Record<string, { merged: boolean; isInMergeQueue?: boolean } | null> | null;
}

/** Those of the pull requests that have merged or, if `orQueued`, are in a merge queue. */
export async function mergedAmong(github: GitHub, pulls: readonly number[], orQueued = false): Promise<Set<number>> {
  const merged = new Set<number>();
  for (let start = 0; start < pulls.length; start += PULLS_A_QUERY) {
    const some = pulls.slice(start, start + PULLS_A_QUERY);
    const fields = some.map((pull) => `p${pull}: pullRequest(number: ${pull}) { ...State }`);
    const query = `query Merged($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) { ${fields.join("\n")} }
    }
    fragment State on PullRequest { merged ${orQueued ? "isInMergeQueue" : ""} }`;
    const { repository } = await github.graphql<States>(query, github.repo).catch((thrown) => {
      // A ledger that was copied from another repository names pull requests that this one does not have.
      const types = errorTypesOf(thrown);
      const partial = (thrown as { data?: States }).data;
      if (partial?.repository && types.every((type) => type === "NOT_FOUND")) return partial;
      throw thrown;
    });
    for (const pull of some) {
      const state = repository?.[`p${pull}`];
      if (state?.merged || state?.isInMergeQueue) merged.add(pull);
    }
  }
  return merged;
}

/** The open pull requests from a run's branch. The run's own list of them is empty for forks. */
export async function pullsOf(github: GitHub, run: FinishedRun): Promise<number[]> {
  const head = `${run.owner}:${run.branch}`;
  const { data } = await github.rest.pulls.list({ ...github.repo, state: "open", head, per_page: 100 });
  return data.map((pull) => pull.number);
}
