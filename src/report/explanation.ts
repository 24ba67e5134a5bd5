import { type Anchor, partsOf } from "../model/anchor.ts";
import type { Dismissal, Revocation } from "../model/decision.ts";
import { describeAuthor } from "../model/decision.ts";
import type { Considered, Outcome } from "../model/outcome.ts";
import { type JsonFinding, type JsonSuppression, jsonFinding, jsonSuppression } from "./json.ts";
import { NON_BLOCKING, nameOf, originOf, weighingOf } from "./phrases.ts";

/** Why one finding is hidden, open or back. */
export interface Explanation {
  outcome: Outcome;
  considered: readonly Considered[];
  /** Its newest standing dismissal. */
  dismissal: Dismissal | null;
  /** That dismissal's anchor, or the one that a new dismissal would get. */
  anchor: Anchor;
  /** Revocations of its earlier dismissals. */
  revocations: readonly Revocation[];
}

function namesIn(anchor: Anchor): string[] {
  const names = partsOf(anchor).map(({ what }) => what);
  return names.filter((name, at) => at < anchor.reviewed.length || names.indexOf(name) === at);
}

function conclusionOf({ state, suppression, lapse, nonBlockingBecause, finding }: Outcome): string {
  if (suppression && state === "suppressed") return `It is hidden by ${nameOf(suppression)}.`;
  const why =
    suppression && lapse
      ? `It is back: ${nameOf(suppression)} has lapsed, because ${lapse.detail}.`
      : "It is open: no suppression applies.";
  const effect = nonBlockingBecause ? `It does not block: ${NON_BLOCKING[nonBlockingBecause]}.` : "It blocks.";
  return `${why} ${effect}${finding.stale ? " Its file is not the one that was scanned." : ""}`;
}

/** Paragraphs of plain text, each with the items that follow it. The view escapes them. */
export function explanationParts({
  outcome,
  considered,
  dismissal,
  anchor,
  revocations,
}: Explanation): { lead: string; items: string[] }[] {
  const weighed = considered.map((each) => {
    const { origin, id } = each.suppression;
    return weighingOf(each) + (origin && originOf(origin) !== id ? ` (${originOf(origin)})` : "");
  });
  const revoked = revocations.map(
    ({ revokes, by, at }) =>
      `dismissal ${revokes.join(", ")} was revoked by ${describeAuthor(by)} on ${at.slice(0, 10)}`,
  );
  const { finding } = outcome;
  const severity = dismissal?.finding.severity ?? finding.severity;
  const bound = [
    ...namesIn(anchor),
    finding.subject === "dependency" && `the package and its version, ${finding.detail}`,
    `a severity of ${severity} or less`,
    dismissal?.reviewBy && `the review date, ${dismissal.reviewBy}`,
    dismissal?.pin && `the scanner, pinned at ${dismissal.pin.version ?? "this rule's definition"}`,
  ];
  const where = anchor.symbol === "" ? "" : ` in ${anchor.symbol}`;
  return [
    { lead: conclusionOf(outcome), items: [] },
    {
      lead:
        weighed.length + revoked.length > 0 ? "Suppressions considered:" : "No suppression names its rule or its path.",
      items: [...weighed, ...revoked],
    },
    {
      lead: dismissal
        ? `Dismissal ${dismissal.id} is bound to this finding${where}, and to:`
        : `A dismissal would be bound to this finding${where}, and to:`,
      items: bound.filter((item) => typeof item === "string"),
    },
  ];
}

export interface JsonExplanation {
  schema: 1;
  finding: JsonFinding;
  conclusion: string;
  considered: { suppression: JsonSuppression; result: Considered["result"]; why: string }[];
  boundTo: { dismissal: string | null; symbol: string; reviewed: string[] };
}

export function jsonExplanation({ outcome, considered, dismissal, anchor }: Explanation): JsonExplanation {
  return {
    schema: 1,
    finding: jsonFinding(outcome),
    conclusion: conclusionOf(outcome),
    considered: considered.map((each) => ({
      suppression: jsonSuppression(each.suppression),
      result: each.result,
      why: weighingOf(each),
    })),
    boundTo: {
      dismissal: dismissal?.id ?? null,
      symbol: anchor.symbol,
      reviewed: namesIn(anchor),
    },
  };
}
