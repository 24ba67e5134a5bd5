import type { Trigger } from "../../github/event.ts";
import type { Site } from "../../github/site.ts";
import { attempt, error, Refusal, refuse } from "../../model/problem.ts";
import { loadPolicy } from "../../policy/load.ts";
import { changeBetween } from "../../source/diff.ts";
import { Mirror } from "../../source/mirror.ts";
import { originAddress } from "../../source/origin.ts";
import { Repository } from "../../source/repository.ts";
import { gitTop } from "../../source/root.ts";
import { triage } from "../../triage/triage.ts";
import {
  type Checked,
  type CheckRequest,
  check,
  checkAgainst,
  type Ledgered,
  ledgeredPolicy,
  triageInput,
  withRequest,
} from "../check.ts";
import { withLedger } from "../ledger/local.ts";
import { fetchLedger, recordsInForce, remoteOf, type Scope } from "../ledger/remote.ts";
import { prefixOf } from "../prefix.ts";
import { type CheckedOnGitHub, checkPull, type Run, tipOf } from "../pull-request/check-pull.ts";
import { below, policyAt, trackedIn } from "../pull-request/commits.ts";
import { findUnrelated } from "../pull-request/pre-existing.ts";
import { readScans } from "../read-scans.ts";
import type { Workspace } from "../workspace.ts";
import { withProblems } from "../write-outputs.ts";
import type { Job } from "./job.ts";

/** The work tree's policy with the live ledger. One that cannot be reached is an error, and the rest is still decided. */
async function livePolicy(workspace: Workspace, site: Site | undefined, scope?: Scope): Promise<Ledgered> {
  if (!site) return ledgeredPolicy(workspace);
  const policy = await loadPolicy(workspace.checkout);
  try {
    const ledger = await fetchLedger(site, prefixOf(workspace.root));
    return { policy: withLedger(policy, ledger, await recordsInForce(site, ledger, scope)), ledger: ledger.commit };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return { policy: { ...policy, problems: [...policy.problems, ...thrown.problems] }, ledger: null };
  }
}

type Group = Extract<Trigger, { kind: "merge-group" }>;

/**
 * A queue may merge the pull requests ahead of a group on that group's result, so it is compared with the branch. Its
 * parent commit stands in only where there is no token, and the branch cannot be read.
 */
function baseOf(workspace: Workspace, { branch, parent }: Group, run: Run): string {
  const read = () => (branch === undefined ? undefined : tipOf(workspace, run, branch));
  const tip = run.site ? read() : attempt([], read);
  if (!tip) run.mirror.fetch({ commits: [parent] });
  return tip ?? parent;
}

/** Each pull request in a merge group has passed its own check, so the group's tree is trusted. */
async function checkGroup(workspace: Workspace, request: CheckRequest, group: Group, run: Run): Promise<Checked> {
  const { mirror, scanned, site } = run;
  const prefix = prefixOf(workspace.root);
  const base = baseOf(workspace, group, run);
  const change = below(changeBetween(mirror, base, scanned), prefix);
  const { policy, ledger } = await livePolicy(workspace, site, { own: group.pull, queued: true });
  const scans = await readScans(workspace, request, policy.settings);
  const input = triageInput(workspace, request, withRequest(policy, request), scans);
  const before = await policyAt(mirror, base, prefix, change, workspace.checkout);
  const isUnrelated = await findUnrelated(input, {
    change,
    tracked: trackedIn(mirror, scanned, prefix),
    before,
    tightened: false,
  });
  const triaged = await triage({ ...input, preExisting: policy.settings.prGate === "all" ? undefined : isUnrelated });
  return { ...triaged, report: { ...triaged.report, ledger }, scans };
}

/** The check as a workflow's event calls for it. */
export async function checkOnGitHub(
  workspace: Workspace,
  request: CheckRequest,
  { trigger, site, env }: Job,
): Promise<CheckedOnGitHub> {
  if (trigger.kind !== "pull-request" && trigger.kind !== "merge-group") {
    return checkAgainst(workspace, request, await livePolicy(workspace, site));
  }
  let mirror: Mirror | undefined;
  try {
    const checkout = new Repository(gitTop(workspace.root) ?? workspace.root);
    const scanned = checkout.commit("HEAD") ?? refuse("git-failed", "the workspace has no commit");
    const remote = site ? remoteOf(site) : { url: originAddress(checkout.folder) || "origin", token: null };
    mirror = new Mirror(remote, checkout);
    mirror.fetch({ commits: [scanned] });
    const run = { site, env, mirror, scanned };
    return await (trigger.kind === "merge-group"
      ? checkGroup(workspace, request, trigger, run)
      : checkPull(workspace, request, trigger, run));
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const help = site
      ? "use actions/checkout, give this job `contents: read`, and run it again"
      : "pass a token, or check out with `fetch-depth: 0`";
    const problems = thrown.problems.map((problem) =>
      problem.code === "git-failed"
        ? error(
            "policy-unreachable",
            `the default branch's policy cannot be read, so nothing is hidden: ${problem.message}`,
            help,
          )
        : problem,
    );
    // The work tree's policy is the pull request's own, and cannot stand in.
    const checked = await check(workspace, { ...request, noIgnore: true });
    return { ...checked, report: withProblems(checked.report, problems) };
  } finally {
    mirror?.remove();
  }
}
