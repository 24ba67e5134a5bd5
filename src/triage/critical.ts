import type { Finding } from "../model/finding.ts";
import type { Considered, Suppression } from "../model/outcome.ts";
import { CRITICAL_REASON_LENGTH, isCritical, justifiesCritical } from "../model/severity.ts";

/** The last test of a suppression that otherwise applies: a critical finding is never hidden quietly. */
export function unlessTooQuiet(suppression: Suppression, finding: Finding): Considered {
  if (!isCritical(finding.severity) || justifiesCritical(suppression.reason)) return { suppression, result: "applies" };
  return {
    suppression,
    result: "missed",
    why: `a critical finding needs a reason of ${CRITICAL_REASON_LENGTH} characters or more`,
  };
}
