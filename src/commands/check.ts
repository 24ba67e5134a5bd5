import type { Policy } from "../model/policy.ts";
import { refuse } from "../model/problem.ts";
import { parseThreshold, THRESHOLD_FORMS } from "../model/severity.ts";
import { loadPolicy } from "../policy/load.ts";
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

/** The policy that commands work with outside a pull request. */
export async function policyOf(workspace: Workspace): Promise<Policy> {
  workspace.progress("reading the policy");
  return loadPolicy(workspace.checkout);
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
  const policy = withRequest(await policyOf(workspace), request);
  const scans = await readScans(workspace, request, policy.settings);
  workspace.progress("weighing suppressions");
  return { ...(await triage(triageInput(workspace, request, policy, scans))), scans };
}
