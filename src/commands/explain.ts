import { bind } from "../anchor/bind.ts";
import type { Revocation } from "../model/decision.ts";
import type { Outcome } from "../model/outcome.ts";
import type { Explanation } from "../report/explanation.ts";
import type { Triaged } from "../triage/triage.ts";

export async function explain({ report, survey, nearMisses }: Triaged, outcome: Outcome): Promise<Explanation> {
  const { finding, considered, dismissals, suppression } = outcome;
  const { decisions } = report.policy;
  const others = nearMisses(finding).filter(
    (miss) => !considered.some((each) => each.suppression === miss.suppression),
  );
  const earlier = new Set(
    decisions.filter((each) => each.kind === "dismissal" && each.finding.id === finding.id).map(({ id }) => id),
  );
  const revocations = decisions.filter(
    (each): each is Revocation => each.kind === "revocation" && each.revokes.some((id) => earlier.has(id)),
  );
  const dismissal = dismissals.find(({ id }) => id === suppression?.id) ?? dismissals[0] ?? null;
  return {
    outcome,
    considered: [...considered, ...others],
    dismissal,
    anchor: dismissal?.anchor ?? (await bind(finding, survey)),
    revocations,
  };
}
