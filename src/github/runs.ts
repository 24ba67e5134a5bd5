import { type GitHub, ONCE } from "./client.ts";
import type { Conversation } from "./conversation.ts";
import { statusOf } from "./failure.ts";
import { pause } from "./pause.ts";

/** Seconds between looks at an active run: about five minutes in all. */
const WAITS = [5, 10, 15, 30, 30, 30, 60, 60, 60];

export interface Run {
  id: number;
  workflow: number;
  event: string;
  head: string;
  /** When the push started it. A re-run does not change this. */
  at: string;
  /** Who pushed. */
  actor: string | null;
  attempt: number;
  active: boolean;
  awaitsApproval: boolean;
}

type RunData = Awaited<ReturnType<GitHub["rest"]["actions"]["getWorkflowRun"]>>["data"];

function runOf(data: RunData): Run {
  return {
    id: data.id,
    workflow: data.workflow_id,
    event: data.event,
    head: data.head_sha,
    at: new Date(data.created_at).toISOString(),
    actor: data.actor?.login ?? null,
    attempt: data.run_attempt ?? 1,
    active: data.status !== "completed",
    awaitsApproval: data.conclusion === "action_required" || data.status === "action_required",
  };
}

export async function readRun(github: GitHub, id: number): Promise<Run> {
  return runOf((await github.rest.actions.getWorkflowRun({ ...github.repo, run_id: id })).data);
}

/** The gate's run for the pull request's present head. With no earlier run to go by, its file name tells. */
export async function currentRun(
  github: GitHub,
  conversation: Conversation,
  workflow?: number,
): Promise<Run | undefined> {
  const { data } = await github.rest.actions.listWorkflowRunsForRepo({
    ...github.repo,
    event: "pull_request",
    head_sha: conversation.head,
    per_page: 100,
  });
  const found = data.workflow_runs
    .filter((run) => run.head_branch === conversation.branch)
    .filter((run) => (workflow === undefined ? /\/reprieve\.ya?ml/.test(run.path) : run.workflow_id === workflow))
    .sort((a, b) => b.id - a.id)[0];
  return found && runOf(found);
}

/** `due`: the gate has yet to start, and will read the ledger when it does. */
export type Rerun = "started" | "due" | "awaits-approval" | "still-active";

/** Runs one job again, or the whole workflow when `job` names none. `seen` must be read after the last ledger write. */
export async function rerun(github: GitHub, seen: Run, job: string | null): Promise<Rerun> {
  // Re-running would release code that no maintainer has allowed to run.
  if (seen.awaitsApproval) return "awaits-approval";
  const { actions } = github.rest;
  const findGate = async () => {
    if (job === null) return undefined;
    const { data } = await actions.listJobsForWorkflowRun({ ...github.repo, run_id: seen.id, per_page: 100 });
    return data.jobs.find(({ name }) => name === job);
  };
  let run = seen;
  if (run.active && ["queued", "waiting", "pending"].includes((await findGate())?.status ?? "")) return "due";
  for (const wait of WAITS) {
    if (!run.active) break;
    await pause(wait);
    run = await readRun(github, seen.id);
    // Another command's re-run began after our write, so it serves us too.
    if (run.attempt > seen.attempt) return "started";
  }
  if (run.active) return "still-active";
  try {
    const gate = await findGate();
    if (gate) await actions.reRunJobForWorkflowRun({ ...github.repo, job_id: gate.id, ...ONCE });
    else await actions.reRunWorkflow({ ...github.repo, run_id: seen.id, ...ONCE });
  } catch (thrown) {
    if (statusOf(thrown) !== 403 || (await readRun(github, seen.id)).attempt === seen.attempt) throw thrown;
  }
  return "started";
}
