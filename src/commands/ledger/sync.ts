import { type Environment, siteOf } from "../../github/site.ts";
import type { Decision } from "../../model/decision.ts";
import { LEDGER_BRANCH } from "../../model/policy.ts";
import { isError, type Problem, Refusal, refuse } from "../../model/problem.ts";
import type { Verdict } from "../../model/verdict.ts";
import { decisionPath } from "../../policy/decisions.ts";
import { type Ledger, type LedgerRecord, newTo } from "../../policy/ledger.ts";
import { loadPolicy } from "../../policy/load.ts";
import { git } from "../../source/git.ts";
import { originAddress, parseOrigin } from "../../source/origin.ts";
import { prefixOf } from "../prefix.ts";
import { store } from "../store.ts";
import type { Workspace } from "../workspace.ts";
import { fetchedLedger, pullsInHistory } from "./local.ts";
import { fetchLedger, recordsInForce } from "./remote.ts";

export interface Synced {
  ledger: string | null;
  /** What said which pull requests have merged. */
  evidence: "github" | "git";
  decisions: Decision[];
  verdicts: Verdict[];
  /** Pull requests that have decisions and are not known to have merged. */
  waiting: number[];
  problems: readonly Problem[];
}

/** Outside a workflow the host is `origin`'s, and a token goes only to the host that its variable is for. */
function siteFor(root: string, env: Environment) {
  const inWorkflow = siteOf(env, env.GITHUB_TOKEN || env.GH_TOKEN || "");
  if (inWorkflow) return inWorkflow;
  const { host, path } = parseOrigin(originAddress(root)) ?? {};
  const repository = path?.split("/").length === 2 ? path : undefined;
  const isPublic = host === "github.com";
  const token = isPublic ? env.GITHUB_TOKEN || env.GH_TOKEN : host === env.GH_HOST && env.GH_ENTERPRISE_TOKEN;
  const GITHUB_API_URL = isPublic ? "https://api.github.com" : `https://${host}/api/v3`;
  return siteOf({ GITHUB_REPOSITORY: repository, GITHUB_SERVER_URL: `https://${host}`, GITHUB_API_URL }, token || "");
}

function mergedByHistory(root: string, ledger: Ledger): LedgerRecord[] {
  const names = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];
  const branch = names.find((name) => git(root, ["rev-parse", "--verify", "--quiet", name]) !== undefined);
  if (!branch)
    refuse(
      "no-default-branch",
      "the default branch is not known here",
      "run `git remote set-head origin --auto`, or set GITHUB_TOKEN",
    );
  const records = [...ledger.records.values()];
  const merged = pullsInHistory(root, records, branch);
  return records.filter(({ pull }) => pull !== null && merged.has(pull));
}

/** Copies the records of merged pull requests into the work tree. The ledger keeps them too. */
export async function sync(workspace: Workspace, request: { dryRun?: boolean }, env: Environment): Promise<Synced> {
  const { root, checkout } = workspace;
  const site = siteFor(root, env);
  const ledger = site ? await fetchLedger(site, prefixOf(root)) : fetchedLedger(root);
  if (!site && ledger.commit === null) {
    refuse(
      "no-ledger",
      `the branch ${LEDGER_BRANCH} has not been fetched, or does not exist yet`,
      "run `git fetch origin`, or set GITHUB_TOKEN",
    );
  }
  const merged = site ? await recordsInForce(site, ledger) : mergedByHistory(root, ledger);
  const policy = await loadPolicy(checkout);
  // A damaged record has no head, and nothing that could be stored.
  const { decisions, verdicts } = newTo(
    policy,
    merged.filter(({ head }) => head !== null),
  );
  const paths = new Set(decisions.map(decisionPath));
  const inTheWay = policy.problems.filter((problem) => isError(problem) && paths.has(problem.file ?? ""));
  if (inTheWay.length > 0) throw new Refusal(inTheWay);
  if (!request.dryRun) store(workspace, decisions, verdicts);
  const copied = new Set(merged);
  const waiting = [...ledger.records.values()].flatMap(
    (record) => (!copied.has(record) && record.decisions.length > 0 && record.pull) || [],
  );
  return {
    ledger: ledger.commit,
    evidence: site ? "github" : "git",
    decisions,
    verdicts,
    waiting: [...new Set(waiting)].sort((a, b) => a - b),
    problems: ledger.problems,
  };
}
