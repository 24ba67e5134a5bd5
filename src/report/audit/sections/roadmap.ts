import type { Audit } from "../../../model/audit.ts";
import { BAND_FLOOR, BANDS, type Band, bandOf } from "../../../model/severity.ts";
import { heading, type Section, table } from "../document.ts";
import { place, ruleOf, severityBadge, visibleIn } from "../pieces.ts";

const DEADLINES: Record<Band, string> = {
  critical: "Block the deploy",
  high: "Fix before release",
  medium: "Within two weeks",
  low: "Next sprint",
  info: "Backlog",
};

export function roadmapSection(audit: Audit): Section {
  const visible = visibleIn(audit);
  return {
    id: "roadmap",
    title: "Remediation Roadmap",
    blocks: BANDS.flatMap((band) => [
      heading(`${DEADLINES[band]} (severity ${BAND_FLOOR[band]}-${BAND_FLOOR[band] + 1})`),
      table(
        ["Finding", "Severity", "What", "Place"],
        visible.filter(({ severity }) => bandOf(severity) === band),
        (each) => [{ finding: each.label }, severityBadge(each.severity), ruleOf(audit, each).title, place(each)],
      ),
    ]),
  };
}
