import type { Change } from "../../model/change.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { Policy } from "../../model/policy.ts";
import { type TriageInput, triage } from "../../triage/triage.ts";
import { isTouched } from "../../triage/trust/touched.ts";

export interface Comparison {
  change: Change;
  tracked: ReadonlySet<string>;
  /** The policy without the change. */
  before: Policy;
  /** A command on the pull request has ended a dismissal or confirmed a finding. */
  tightened: boolean;
}

/** Tells the findings that a change has nothing to do with: it neither touches them nor removes their suppression. */
export async function findUnrelated(
  input: TriageInput,
  { change, tracked, before, tightened }: Comparison,
): Promise<(outcome: Outcome) => boolean> {
  const moved = [...change.values()].map(({ from }) => from);
  const files = new Set([...before.files, ...input.policy.files]);
  const policyChanged = tightened || [...change.keys(), ...moved].some((path) => path !== null && files.has(path));
  const earlier = policyChanged ? (await triage({ ...input, policy: before })).report.outcomes : [];
  const excused = new Set(
    earlier.filter(({ state, baseline }) => state === "suppressed" || baseline).map(({ finding }) => finding.id),
  );
  return ({ finding, state, baseline }) =>
    !isTouched(finding, change, tracked) && (state === "suppressed" || baseline !== null || !excused.has(finding.id));
}
