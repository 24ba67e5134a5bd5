import type { Audit, Weakness } from "../../../model/audit.ts";
import { count } from "../../../model/wording.ts";
import { heading, type Inline, note, onlyIf, type Section, type Text, table } from "../document.ts";
import { isVisibleLabel, NOTHING, references } from "../pieces.ts";

const STATUSES: Record<Weakness["status"], Inline> = {
  found: { badge: "Found", tone: "bad" },
  clean: { badge: "Checked and clean", tone: "good" },
  partial: { badge: "Checked in part", tone: "warn" },
  "not-covered": { badge: "Not covered by any rule", tone: "plain" },
};

function row({ id, name, status, rules, findings }: Weakness): Text[] {
  const hidden = status === "found" && !findings.some(isVisibleLabel);
  const evidence = findings.length > 0 ? references(findings) : rules > 0 ? count(rules, "rule") : NOTHING;
  return [id, name, hidden ? { badge: "Found, all suppressed", tone: "warn" } : STATUSES[status], evidence];
}

export function weaknessesSection({ catalogues, scans }: Audit): Section {
  const reticent = [...new Set(scans.filter((scan) => scan.listsOnlyFiredRules).map(({ tool }) => tool))];
  return {
    id: "weaknesses",
    title: "Known Weaknesses",
    blocks: [
      note("Clean means that the rules for a weakness ran and found nothing. It does not prove the weakness absent."),
      ...onlyIf(
        reticent.length > 0,
        note(
          `A weakness shown as not covered may still have been checked by ${reticent.join(" or ")}, whose SARIF leaves out rules that found nothing.`,
        ),
      ),
      ...catalogues.flatMap((each) => [
        heading(`${each.name} (${each.edition})`),
        note([each.note, "The list:", { url: each.url }]),
        table(["Id", "Weakness", "Status", "Evidence"], each.weaknesses, row),
      ]),
    ],
  };
}
