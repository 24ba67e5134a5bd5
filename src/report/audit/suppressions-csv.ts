import type { Audit, AuditFinding, Review, Revoked } from "../../model/audit.ts";
import { describeAuthor } from "../../model/decision.ts";
import { csv } from "../escape/csv.ts";
import { originOf } from "../phrases.ts";

/** Columns are only ever added, at the end. */
const COLUMNS = [
  "status",
  "finding",
  "finding_id",
  "severity",
  "tool",
  "rule",
  "path",
  "line",
  "kind",
  "suppression_id",
  "justification",
  "ground",
  "by",
  "by_source",
  "on",
  "review_by",
  "owner",
  "ticket",
  "recorded_in",
  "ended_because",
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number | null>>;

function findingRow({ state, label, id, severity, tool, rule, path, line, suppression, lapse }: AuditFinding): Row[] {
  if (!suppression) return [];
  const { kind, reason, as, by, on, reviewBy, origin, exception } = suppression;
  const finding = { status: state, finding: label, finding_id: id, severity, tool, rule, path, line };
  const decision = { kind, suppression_id: suppression.id, justification: reason, ground: as, on, review_by: reviewBy };
  const people = { by: by?.name, by_source: by?.source, owner: exception?.owner, ticket: exception?.ticket };
  return [
    { ...finding, ...decision, ...people, recorded_in: origin && originOf(origin), ended_because: lapse?.detail },
  ];
}

function revokedRow({ id, by, on, reason, dismissal }: Revoked): Row {
  return {
    ...dismissal,
    status: "revoked",
    kind: "dismissal",
    suppression_id: id,
    justification: dismissal?.reason,
    ground: dismissal?.as,
    by: dismissal?.by.name,
    by_source: dismissal?.by.source,
    ended_because: `revoked by ${describeAuthor(by)} on ${on}${reason && `: ${reason}`}`,
  };
}

function expiredRow({ kind, id, rule, scope, reason, by, reviewBy }: Review): Row {
  return {
    status: "expired",
    rule,
    path: scope,
    kind,
    suppression_id: id,
    justification: reason,
    by: by?.name,
    by_source: by?.source,
    review_by: reviewBy,
  };
}

export function suppressionsCsv({ findings, revoked, reviews, date }: Audit): string {
  const rows = [
    ...["suppressed", "resurfaced"].flatMap((state) =>
      findings.filter((each) => each.state === state).flatMap(findingRow),
    ),
    ...revoked.map(revokedRow),
    // One that brought findings back already has their rows.
    ...reviews.filter((review) => review.reviewBy < date && review.findings === 0).map(expiredRow),
  ];
  return csv([COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column] ?? null))]);
}
