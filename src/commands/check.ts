import { LEDGER_BRANCH, type Policy } from "../model/policy.ts";
import { refuse } from "../model/problem.ts";
import { parseThreshold, THRESHOLD_FORMS } from "../model/severity.ts";
import { loadPolicy } from "../policy/load.ts";
import { mayHaveRef } from "../source/git.ts";
import { type Triaged, type TriageInput, triage } from "../triage/triage.ts";
import { readScans, type ScanRequest, type Scans } from "./read-scans.ts";
import type { Workspace } from "./workspace.ts";

export interface CheckRequest extends ScanRequest {
  /** In place of the settings' `fail-on`. */
  failOn?: string;
  /** Turns every suppression off. */
  noIgnore?: boolean;
}

export interface Checked extends Triaged {
  scans: Scans;
}

/** A policy with the ledger's records in it, and the ledger commit that they came from. */
export interface Ledgered {
  policy: Policy;
  ledger: string | null;
}

/** The work tree's policy, and the ledger if git has fetched it. */
export async function ledgeredPolicy(workspace: Workspace): Promise<Ledgered> {
  workspace.progress("reading the policy");
  const { root, checkout } = workspace;
  const policy = await loadPolicy(checkout);
  if (!mayHaveRef(root, LEDGER_BRANCH)) return { policy, ledger: null };
  const { fetchedLedger, recordsByHistory, withLedger } = await import("./ledger/local.ts");
  const ledger = fetchedLedger(root);
  return { policy: withLedger(policy, ledger, recordsByHistory(root, ledger)), ledger: ledger.commit };
}

/** The policy that commands work with outside a pull request. */
export async function policyOf(workspace: Workspace): Promise<Policy> {
  return (await ledgeredPolicy(workspace)).policy;
}

/** Flags and Action inputs override the settings. */
export function withRequest(policy: Policy, { failOn }: CheckRequest): Policy {
  if (failOn === undefined) return policy;
  const threshold =
    parseThreshold(failOn) ?? refuse("invalid-option", `fail-on is "${failOn}"`, `write ${THRESHOLD_FORMS}`);
  return { ...policy, settings: { ...policy.settings, failOn: threshold } };
}

export function triageInput(workspace: Workspace, request: CheckRequest, policy: Policy, scans: Scans): TriageInput {
  const { findings, secrets, problems, runs } = scans;
  const { checkout: source, today } = workspace;
  return {
    findings,
    scans: runs.map(({ scan }) => scan),
    secrets,
    problems,
    policy,
    source,
    today,
    suppressing: !request.noIgnore,
  };
}

/** Reads and decides. Writes nothing. */
export async function check(workspace: Workspace, request: CheckRequest): Promise<Checked> {
  return checkAgainst(workspace, request, await ledgeredPolicy(workspace));
}

export async function checkAgainst(workspace: Workspace, request: CheckRequest, ledgered: Ledgered): Promise<Checked> {
  const policy = withRequest(ledgered.policy, request);
  const scans = await readScans(workspace, request, policy.settings);
  workspace.progress("weighing suppressions");
  const triaged = await triage(triageInput(workspace, request, policy, scans));
  return { ...triaged, report: { ...triaged.report, ledger: ledgered.ledger }, scans };
}
