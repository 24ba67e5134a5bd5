import { LEDGER_BRANCH } from "../model/policy.ts";
import { messageOf } from "../model/problem.ts";
import type { GitHub } from "./client.ts";
import { errorTypesOf, statusOf } from "./failure.ts";
import { pause } from "./pause.ts";

/** Each round has a winner, so this many commands can race and none be lost. */
const ROUNDS = 50;

const README = `# reprieve's ledger

Each file under pulls/ records the commands in one pull request comment. reprieve only ever adds to this branch.
Do not merge, edit or delete it. \`reprieve sync\` copies merged records into the work tree.
`;

export interface LedgerState {
  /** Null while there is no ledger. */
  commit: string | null;
  has(path: string): boolean;
}

export interface Addition {
  path: string;
  text: string;
  message: string;
}

/** Adds one file by compare-and-swap. Does nothing if it is already there. `refresh` reads the branch again. */
export async function appendToLedger(
  github: GitHub,
  addition: Addition,
  known: LedgerState,
  refresh: () => Promise<LedgerState>,
): Promise<void> {
  let state = known;
  for (let round = 1; !state.has(addition.path); round++) {
    try {
      return await (state.commit ? commitOnto(github, state.commit, addition) : startLedger(github, addition));
    } catch (thrown) {
      if (!lostRace(thrown) || round === ROUNDS) throw thrown;
      await pause(Math.random() * Math.min(round, 5));
      const before = state.commit;
      state = await refresh();
      // A ruleset refuses with the same status as a lost race, but leaves the branch where it was.
      if (state.commit === before && round >= 3) throw thrown;
    }
  }
}

function lostRace(thrown: unknown): boolean {
  return (
    errorTypesOf(thrown).includes("STALE_DATA") ||
    /expected branch to point to/i.test(messageOf(thrown)) ||
    [409, 422].includes(statusOf(thrown) ?? 0)
  );
}

async function commitOnto(github: GitHub, expectedHeadOid: string, { path, text, message }: Addition): Promise<void> {
  await github.graphql(
    "mutation Append($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }",
    {
      input: {
        branch: { repositoryNameWithOwner: `${github.site.owner}/${github.site.repo}`, branchName: LEDGER_BRANCH },
        expectedHeadOid,
        message: { headline: message },
        fileChanges: { additions: [{ path, contents: Buffer.from(text).toString("base64") }] },
      },
    },
  );
}

async function startLedger(github: GitHub, { path, text, message }: Addition): Promise<void> {
  const blob = (path: string, content: string) => ({ path, content, mode: "100644", type: "blob" }) as const;
  const tree = await github.rest.git.createTree({
    ...github.repo,
    tree: [blob("README.md", README), blob(path, text)],
  });
  const commit = await github.rest.git.createCommit({ ...github.repo, message, tree: tree.data.sha, parents: [] });
  await github.rest.git.createRef({ ...github.repo, ref: `refs/heads/${LEDGER_BRANCH}`, sha: commit.data.sha });
}
