import type { GitHub } from "./client.ts";
import type { Conversation } from "./conversation.ts";
import { statusOf } from "./failure.ts";

const ROLES = ["read", "triage", "write", "maintain", "admin"];

/** Whether `dismissers` names this user, their role, or a lower one. Throws when GitHub does not answer. */
export async function mayDismiss(github: GitHub, login: string, dismissers: readonly string[]): Promise<boolean> {
  let access: { permission: string; role_name: string };
  try {
    access = (await github.rest.repos.getCollaboratorPermissionLevel({ ...github.repo, username: login })).data;
  } catch (thrown) {
    if (statusOf(thrown) === 404) return false;
    throw thrown;
  }
  if (access.permission === "none") return false;
  const role = access.role_name.toLowerCase();
  // A custom role ranks as the base role that it extends.
  const rank = ROLES.indexOf(ROLES.includes(role) ? role : access.permission);
  return dismissers
    .map((entry) => entry.toLowerCase())
    .some((entry) => {
      if (ROLES.includes(entry)) return rank >= ROLES.indexOf(entry);
      return entry === role || entry === `@${login.toLowerCase()}`;
    });
}

/** Who opened a pull request or pushed to it, in lower case. A commit's author can be forged; a run's actor cannot. */
export async function contributorsTo(github: GitHub, conversation: Conversation): Promise<Set<string>> {
  const runs = await github.octokit.paginate(github.rest.actions.listWorkflowRunsForRepo, {
    ...github.repo,
    event: "pull_request",
    branch: conversation.branch,
    per_page: 100,
  });
  const own = runs
    .filter((run) => run.head_repository?.id === conversation.headRepositoryId)
    .sort((a, b) => a.id - b.id);
  // A run on the same commit as the one before comes from an edit or a reopening.
  const pushers = own.filter((run, at) => run.head_sha !== own[at - 1]?.head_sha).map((run) => run.actor?.login);
  return new Set([conversation.author, ...pushers].flatMap((login) => (login ? [login.toLowerCase()] : [])));
}
