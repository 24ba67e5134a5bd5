import type { Day } from "../model/day.ts";
import type { Finding, ScannerSuppression } from "../model/finding.ts";
import type { Considered, Suppression } from "../model/outcome.ts";
import type { Settings } from "../model/settings.ts";
import { CRITICAL_REASON_LENGTH, isCritical, justifiesCritical } from "../model/severity.ts";

const STATUSES = new Map([
  ["rejected", "was rejected"],
  ["underReview", "is under review"],
]);

function toSuppression(
  { kind, justification, expires }: ScannerSuppression,
  { tool, path, span }: Finding,
): Suppression {
  const inSource = kind === "inSource";
  return {
    kind: "scanner",
    id: inSource && tool.key === "semgrep" ? "nosemgrep" : `${tool.name}${inSource ? " comment" : ""}`,
    reason: justification,
    origin: inSource && path !== null ? { file: path, line: span?.line ?? null } : null,
    by: null,
    on: null,
    reviewBy: expires,
    as: null,
  };
}

/** It counts when an entry is accepted or has no status, and none is rejected or under review. */
export function weighScannerSuppression(finding: Finding, settings: Settings, today: Day): Considered | undefined {
  const entries = finding.scannerSuppressions;
  const inDate = entries.filter(({ expires }) => expires === null || expires >= today);
  const [best] = (inDate.length > 0 ? inDate : entries).toSorted(
    (a, b) => b.justification.length - a.justification.length,
  );
  if (!best) return undefined;
  const suppression = toSuppression(best, finding);
  const missed = (why: string): Considered => ({ suppression, result: "missed", why });
  const unsettled = entries.find(({ status }) => status !== null && status !== "accepted");
  if (unsettled) return missed(`it ${STATUSES.get(unsettled.status ?? "") ?? "cannot be read"}`);
  if (finding.severity >= settings.scannerSuppressionsOffFrom)
    return missed("scanner-suppressions-off-from switches it off at this severity");
  if (inDate.length === 0)
    return {
      suppression,
      result: "lapsed",
      lapse: { because: "expired", detail: `the scanner's suppression expired after ${best.expires}` },
    };
  if (isCritical(finding.severity) && !justifiesCritical(suppression.reason)) {
    return missed(
      `a critical finding needs a reason of ${CRITICAL_REASON_LENGTH} characters or more; use a marker or a dismissal`,
    );
  }
  return { suppression, result: "applies" };
}
