import type { Absent, Audit, AuditFinding, Change } from "../../../model/audit.ts";
import { figure } from "../../../model/wording.ts";
import { type Block, heading, note, type Text, table } from "../document.ts";
import { place, severityBadge } from "../pieces.ts";

function changesOf({ findings, absent, name }: Audit) {
  const changed = (change: Change): AuditFinding[] => findings.filter((finding) => finding.change === change);
  return {
    added: changed("new"),
    back: changed("back"),
    suppressed: changed("suppressed"),
    fixed: absent.filter(({ fixedIn }) => fixedIn === name),
    unconfirmed: absent.filter(({ fixedIn }) => fixedIn === null),
  };
}

export function changesLine(audit: Audit): string {
  const { added, fixed, back, suppressed, unconfirmed } = changesOf(audit);
  return [
    `${figure(added.length)} new, ${figure(fixed.length)} fixed, ${figure(back.length)} back`,
    suppressed.length > 0 && `${figure(suppressed.length)} newly suppressed`,
    unconfirmed.length > 0 && `${figure(unconfirmed.length)} no longer reported but not shown to be fixed`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function changesBlocks(audit: Audit): Block[] {
  if (audit.since === null) return [];
  const { added, fixed, back, suppressed, unconfirmed } = changesOf(audit);
  const present = (change: string) => (finding: AuditFinding) => (): Text[] => [
    change,
    { finding: finding.label },
    severityBadge(finding.severity),
    { lines: [{ code: finding.rule }, place(finding)] },
    finding.lapse?.detail ?? `It is ${finding.state}.`,
  ];
  const absent = (change: string) => (was: Absent) => (): Text[] => [
    change,
    `${was.label} of ${was.audit}`,
    severityBadge(was.severity),
    { lines: [{ code: was.rule }, place(was)] },
    was.basis,
  ];
  const rows = [
    ...added.map(present("New")),
    ...fixed.map(absent("Fixed")),
    ...back.map(present("Back")),
    ...suppressed.map(present("Newly suppressed")),
    ...unconfirmed.map(absent("Not shown to be fixed")),
  ];
  return [
    heading(`Changes since ${audit.since}`),
    note("A finding that only moved is the same finding. Back means that it was suppressed or fixed before."),
    table(["Change", "Finding", "Severity", "Rule and place", "Basis"], rows, (row) => row(), "Nothing has changed."),
  ];
}
