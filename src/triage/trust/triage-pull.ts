import type { Change } from "../../model/change.ts";
import type { Suppression } from "../../model/outcome.ts";
import { type Triaged, type TriageInput, triage } from "../triage.ts";
import { type InSource, proposeCoverage, proposeIdleMarkers } from "./in-source.ts";
import type { Proposals } from "./proposals.ts";

/** Triage in which nothing that a pull request proposes hides anything. `isProposed` speaks for its policy. */
export async function triagePull(
  input: TriageInput,
  change: Change,
  proposals: Proposals,
  isProposed: (suppression: Suppression) => boolean,
): Promise<{ triaged: Triaged; listed: InSource["listed"] }> {
  // Which markers need accepting depends on which findings they cover, so that takes a first pass.
  const first = await triage({ ...input, admits: (by) => !isProposed(by) });
  const { withheld, listed } = await proposeCoverage(first, change, proposals);
  await proposeIdleMarkers(first.report, change, listed, proposals);
  if (withheld.size === 0) return { triaged: first, listed };
  const triaged = await triage({ ...input, admits: (by, { id }) => !isProposed(by) && !withheld.get(id)?.has(by.id) });
  return { triaged, listed };
}
