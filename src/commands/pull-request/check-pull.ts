import { describeFailure } from "../../github/failure.ts";
import type { Environment, Site } from "../../github/site.ts";
import type { Outcome, Report } from "../../model/outcome.ts";
import { LEDGER_BRANCH, SETTINGS_FILE } from "../../model/policy.ts";
import { attempt, type Problem, refuse, warning } from "../../model/problem.ts";
import type { PullFindings } from "../../model/pull-findings.ts";
import type { Settings } from "../../model/settings.ts";
import type { LedgerRecord } from "../../policy/ledger.ts";
import { CommitTree } from "../../source/commit-tree.ts";
import { changeBetween } from "../../source/diff.ts";
import type { Mirror } from "../../source/mirror.ts";
import { Repository } from "../../source/repository.ts";
import { gitTop } from "../../source/root.ts";
import { withSafeAuthority } from "../../triage/trust/authority.ts";
import { trustPolicy } from "../../triage/trust/policy.ts";
import { type Acceptances, Proposals } from "../../triage/trust/proposals.ts";
import { flagGateEdits, proposeScannerIgnores } from "../../triage/trust/scanner-ignores.ts";
import { triagePull } from "../../triage/trust/triage-pull.ts";
import { type Checked, type CheckRequest, triageInput, withRequest } from "../check.ts";
import { fetchedLedger, recordsByHistory, withLedger } from "../ledger/local.ts";
import { connect, ledgerIn, recordsInForce } from "../ledger/remote.ts";
import { prefixOf } from "../prefix.ts";
import { readScans } from "../read-scans.ts";
import type { Workspace } from "../workspace.ts";
import { withProblems } from "../write-outputs.ts";
import { below, compareCommits, type PullTrigger, policyAt, trackedIn } from "./commits.ts";
import { describePull } from "./describe-pull.ts";
import { findUnrelated } from "./pre-existing.ts";

/** A workflow run. There is no site without a token. */
export interface Run {
  site: Site | undefined;
  env: Environment;
  mirror: Mirror;
  /** The commit that is checked out. */
  scanned: string;
}

export interface CheckedOnGitHub extends Checked {
  /** On a pull request: what comments and commands need, given the report with any late problems. */
  describe?(report: Report): Promise<PullFindings>;
}

/** With a token, the live tip. Without one, what the checkout fetched will do. */
export function tipOf({ root }: Workspace, { site, mirror }: Run, branch: string): string {
  const fetched = site ? undefined : new Repository(gitTop(root) ?? root).commit(`refs/remotes/origin/${branch}`);
  if (fetched) return fetched;
  mirror.fetch({ branch, ifPresent: LEDGER_BRANCH });
  return mirror.tipOf(branch) ?? refuse("git-failed", `there is no branch ${branch}`);
}

async function acceptancesOf(
  pull: PullTrigger,
  site: Site | undefined,
  settings: Settings,
  own: readonly LedgerRecord[],
  doubts: Problem[],
): Promise<Acceptances> {
  const accepted = new Map(
    own.flatMap(({ acceptances, by }) => acceptances.map(({ digest }) => [digest, by] as const)),
  );
  let author: string | null = null;
  if (site && settings.selfApproval && !pull.fork) {
    try {
      const { mayDismiss } = await import("../../github/permission.ts");
      if (await mayDismiss(await connect(site), pull.author, settings.dismissers)) author = pull.author;
    } catch (thrown) {
      const message = `GitHub did not say whether ${pull.author} may dismiss: ${describeFailure(thrown)}`;
      doubts.push(warning("permission-unknown", message, "run this job again, or comment `/accept`"));
    }
  }
  return (digest) => accepted.get(digest) ?? author;
}

/** Judges a pull request by the default branch's policy and the ledger. What it loosens is only proposed. */
export async function checkPull(
  workspace: Workspace,
  request: CheckRequest,
  pull: PullTrigger,
  run: Run,
): Promise<CheckedOnGitHub> {
  const { site, env, mirror, scanned } = run;
  const { root, checkout } = workspace;
  const prefix = prefixOf(root);
  const tip = tipOf(workspace, run, pull.defaultBranch);
  const commits = compareCommits(mirror, pull, scanned, tip, env.GITHUB_SHA);
  const change = below(commits.change, prefix);

  const ledger = mirror.tipOf(pull.defaultBranch) ? ledgerIn(mirror, prefix) : fetchedLedger(root);
  const records = site
    ? await recordsInForce(site, ledger, { own: pull.pull })
    : recordsByHistory(root, ledger, pull.pull);
  const own = records.filter((record) => record.pull === pull.pull);
  const read = (commit: string) => policyAt(mirror, commit, prefix, change, checkout);
  const trusted = await read(tip);
  const sides = {
    trusted: withLedger(trusted, ledger, records),
    base: withLedger(commits.base === tip ? trusted : await read(commits.base), ledger, records),
    offered: withLedger(await read(commits.offered), ledger, records),
  };

  const doubts: Problem[] = [];
  const settingsText = attempt([], () => new CommitTree(mirror, tip, prefix).read(SETTINGS_FILE));
  const authority = withSafeAuthority(trusted.settings, settingsText, trusted.problems);
  const proposals = new Proposals(await acceptancesOf(pull, site, authority, own, doubts));
  const { policy, isProposed } = trustPolicy(sides, change, proposals);
  const scans = await readScans(workspace, request, policy.settings);
  const input = triageInput(workspace, request, withRequest(policy, request), scans);
  const isUnrelated = await findUnrelated(input, {
    change,
    tracked: trackedIn(mirror, scanned, prefix),
    before: withLedger(
      trusted,
      ledger,
      records.filter((record) => record.pull !== pull.pull),
    ),
    tightened: own.length > 0,
  });
  const preExisting = policy.settings.prGate === "all" ? undefined : isUnrelated;

  const { triaged, listed } = await triagePull({ ...input, preExisting }, change, proposals, isProposed);
  const files = new CommitTree(mirror, scanned, prefix);
  const { secrets } = scans;
  proposeScannerIgnores(
    {
      change,
      textOf: (path) => checkout.file(path)?.text ?? attempt([], () => files.read(path)),
      tools: input.scans.map(({ tool }) => tool.key),
      isListed: (path, line) => listed.has(`${path}:${line}`),
      mask: (text, path) => secrets.mask(text, path),
    },
    proposals,
  );

  const all = proposals.all.map((proposal) => ({
    ...proposal,
    what: secrets.mask(proposal.what, proposal.origin.file),
  }));
  const workflow = /\/(\.github\/[^@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1] ?? null;
  const report = withProblems({ ...triaged.report, proposals: all, ledger: ledger.commit }, [
    ...(all.some(({ acceptedBy }) => acceptedBy === null) ? doubts : []),
    ...flagGateEdits(commits.change.keys(), workflow),
  ]);
  const hasHead = mirror.commit(pull.head) !== undefined;
  const sinceHead = hasHead ? below(changeBetween(mirror, pull.head, scanned), prefix) : new Map();
  const decidedHere = new Set([
    ...own.flatMap(({ decisions }) => decisions.map(({ id }) => id)),
    ...policy.exceptions.filter(({ origin }) => change.has(origin.file)).map(({ id }) => id),
  ]);
  const isConcerned = (outcome: Outcome) => !isUnrelated(outcome) || decidedHere.has(outcome.suppression?.id ?? "");
  const about = { pull: pull.pull, head: pull.head, commit: scanned, root: prefix, job: env.GITHUB_JOB ?? null };
  const describe = (final: Report) =>
    describePull({ ...triaged, report: final }, about, { change, sinceHead, isConcerned });
  return { ...triaged, report, scans, describe };
}
