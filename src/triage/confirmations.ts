import type { Survey } from "../anchor/survey.ts";
import type { Dismissal } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import { latestVerdicts, oldestFirst, type Verdict } from "../model/verdict.ts";

/** What `tp` verdicts say of this run's findings. */
export interface Confirmations {
  /** The verdict that stands for it is `tp`. */
  isConfirmed(finding: Finding): boolean;
  /** A `tp` ends an earlier `fp` even when it was given on a branch that had no dismissal to revoke. */
  lifts(dismissal: Dismissal, finding: Finding): boolean;
}

/** The ids that a verdict's finding may have now. Doubt takes in every candidate, since a `tp` hides nothing. */
async function newIdsOf({ finding: was, identity }: Verdict, survey: Survey): Promise<string[]> {
  const { id, tool, rule, path } = was;
  if (!identity || survey.findingsAt(tool, rule, path).some((finding) => finding.id === id)) return [];
  const { symbol, flagged, copies } = identity;
  const alike = await survey.sightingsOf(tool, rule, symbol, flagged);
  const here = alike.filter(({ finding }) => finding.path === path);
  if (here.length > 0) return here.map(({ finding }) => finding.id);
  const elsewhere = alike.filter(
    ({ finding, reviewed }) => reviewed.length > 0 && !copies.includes(finding.path ?? ""),
  );
  return elsewhere.length > 0 && (await survey.isGone(path, symbol)) ? elsewhere.map(({ finding }) => finding.id) : [];
}

/** Follows each `tp` to its finding, whose id changes when its file is renamed or its line reformatted. */
export async function findConfirmations(verdicts: readonly Verdict[], survey: Survey): Promise<Confirmations> {
  const latest = latestVerdicts(verdicts);
  const lastTp = latestVerdicts(verdicts.filter(({ verdict }) => verdict === "tp"));
  const offer = (to: Map<string, Verdict>, id: string, verdict: Verdict): void => {
    const own = to.get(id);
    if (!own || oldestFirst(own, verdict) < 0) to.set(id, verdict);
  };
  for (const [oldId, tp] of [...lastTp]) {
    for (const id of await newIdsOf(tp, survey)) {
      offer(lastTp, id, tp);
      offer(latest, id, latest.get(oldId) ?? tp);
    }
  }
  return {
    isConfirmed: ({ id }) => latest.get(id)?.verdict === "tp",
    lifts: ({ via, at }, { id }) => via === "feedback" && (lastTp.get(id)?.at ?? "") >= at,
  };
}
