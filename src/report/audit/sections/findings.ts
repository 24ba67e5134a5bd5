import type { Audit, AuditFinding, Revoked } from "../../../model/audit.ts";
import { describeAuthor } from "../../../model/decision.ts";
import { isCritical } from "../../../model/severity.ts";
import { count } from "../../../model/wording.ts";
import { nameOf } from "../../phrases.ts";
import { type Block, heading, note, onlyIf, paragraph, type Section, type Text, table } from "../document.ts";
import { NOTHING, place, suppressedIn, visibleIn } from "../pieces.ts";

const DETAILED_FROM = 4;

export function findingsSection(audit: Audit): Section {
  const findings = visibleIn(audit);
  return {
    id: "findings",
    title: "Findings",
    blocks: [
      findings.length === 0
        ? paragraph("No finding is visible.")
        : { kind: "findings", findings, fromSeverity: DETAILED_FROM },
    ],
  };
}

function resurfacedRow({ label, path, line, suppression, lapse }: AuditFinding): Text[] {
  const was = suppression ? { lines: [nameOf(suppression), suppression.reason] } : NOTHING;
  return [{ finding: label }, place({ path, line }), was, lapse?.detail ?? NOTHING];
}

function revokedRow({ id, by, on, reason, dismissal }: Revoked): Text[] {
  return [
    { code: id },
    dismissal ? { lines: [{ code: dismissal.rule }, place(dismissal)] } : "The dismissal is not on record.",
    dismissal ? { lines: [`${describeAuthor(dismissal.by)}, ${dismissal.on}`, dismissal.reason] } : NOTHING,
    { lines: [`${describeAuthor(by)}, ${on}`, reason] },
  ];
}

function lapsedBlocks({ findings, revoked, reviews, date }: Audit): Block[] {
  const dates = table(["Review by", "Suppression", "Rule", "Findings"], reviews, (review) => [
    review.reviewBy + (review.reviewBy < date ? " (expired)" : ""),
    `${review.kind} ${review.id}`,
    { code: review.rule },
    String(review.findings),
  ]);
  return [
    heading("Resurfaced"),
    table(
      ["Finding", "Place", "Was suppressed by", "Back because"],
      findings.filter(({ state }) => state === "resurfaced"),
      resurfacedRow,
    ),
    heading("Revoked"),
    table(["Dismissal", "Finding", "Dismissed", "Revoked"], revoked, revokedRow),
    heading("Expired"),
    table(
      ["Suppression", "Review was due", "Covered", "Justification", "By"],
      reviews.filter(({ reviewBy }) => reviewBy < date),
      ({ kind, id, reviewBy, rule, scope, reason, by }) => [
        { lines: [kind, { code: id }] },
        { code: reviewBy },
        { lines: [{ code: rule }, { code: scope }] },
        reason,
        by ? describeAuthor(by) : "not recorded",
      ],
    ),
    heading("Review dates"),
    reviews.length === 0
      ? paragraph("No suppression has a review date.")
      : { kind: "figure", figure: "timeline", otherwise: [dates] },
  ];
}

export function suppressedSection(audit: Audit): Section {
  const findings = suppressedIn(audit);
  const critical = findings.filter(({ severity }) => isCritical(severity)).length;
  const unexplained = findings.filter(({ suppression }) => !suppression?.reason).length;
  const listing: Block[] = [
    paragraph([
      `${count(findings.length, "finding is", "findings are")} suppressed: hidden from the gate and the risk score, and still in the code.`,
      ...(unexplained > 0 ? [`${count(unexplained, "has", "have")} no justification.`] : []),
    ]),
    ...onlyIf(critical > 0, {
      kind: "alert",
      text: `${count(critical, "critical finding is", "critical findings are")} suppressed.`,
    }),
    note(["The same list for a spreadsheet:", { file: "suppressions.csv" }]),
    { kind: "findings", findings, fromSeverity: 1 },
  ];
  const none = audit.suppressing ? "No finding is suppressed." : "Every suppression was turned off for this audit.";
  return {
    id: "suppressed",
    title: "Suppressed Findings",
    blocks: [...(findings.length > 0 ? listing : [paragraph(none)]), ...lapsedBlocks(audit)],
  };
}
