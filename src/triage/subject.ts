import { bind } from "../anchor/bind.ts";
import type { Survey } from "../anchor/survey.ts";
import { recordOf } from "../model/decision.ts";
import type { Outcome } from "../model/outcome.ts";
import type { Subject } from "./decide.ts";
import { pinOf } from "./pins.ts";

export async function subjectOf(
  { finding, dismissals, lapse, suppression }: Outcome,
  survey: Survey,
): Promise<Subject> {
  const upgraded =
    lapse?.because === "scanner-upgraded" ? dismissals.find(({ id }) => id === suppression?.id) : undefined;
  const formerly = [...new Set(dismissals.map((each) => each.finding.id))].filter((id) => id !== finding.id);
  return {
    finding: recordOf(finding),
    anchor: await bind(finding, survey),
    pin: pinOf(finding),
    stale: finding.stale,
    inManifest: finding.subject === "dependency" && finding.path !== null && survey.source.exists(finding.path),
    dismissals: dismissals.map(({ id }) => id),
    resurfacedFrom: upgraded?.pin?.version ?? null,
    formerly: formerly.length > 0 ? formerly : undefined,
  };
}
