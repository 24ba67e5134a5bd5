import { matchBaseline } from "../anchor/baseline.ts";
import { locate, type Match, successors } from "../anchor/locate.ts";
import type { Survey } from "../anchor/survey.ts";
import type { Day } from "../model/day.ts";
import { type BaselineEntry, type Dismissal, standing } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import { groupBy } from "../model/grouping.ts";
import { compareText } from "../model/order.ts";
import type { Considered, Lapse, Suppression } from "../model/outcome.ts";
import type { Policy } from "../model/policy.ts";
import type { Secrets } from "../model/secrets.ts";
import { pinLevelFor, type Settings } from "../model/settings.ts";
import type { Confirmations } from "./confirmations.ts";
import { unlessTooQuiet } from "./critical.ts";
import { lapseOfPin } from "./pins.ts";

/** What was recorded about single findings, found again in this run. */
export interface Records {
  /** Newest first. */
  matches: Map<Finding, Match[]>;
  baseline: Map<Finding, BaselineEntry>;
}

function newestFirst(a: Dismissal, b: Dismissal): number {
  return compareText(b.at, a.at) || compareText(a.id, b.id);
}

export async function findRecords(
  policy: Policy,
  survey: Survey,
  suppressing: boolean,
  lifts: Confirmations["lifts"],
): Promise<Records> {
  const { matches, lost } = await locate(suppressing ? standing(policy.decisions).sort(newestFirst) : [], survey);
  const matched = new Set(matches.map(({ finding }) => finding));
  const baseline = await matchBaseline(policy.baseline, survey, (finding) => matched.has(finding));
  const guessed = await successors(lost, survey, (finding) => matched.has(finding) || baseline.has(finding));
  const inForce = [...matches, ...guessed].filter(({ dismissal, finding }) => !lifts(dismissal, finding));
  return { matches: groupBy(inForce, ({ finding }) => finding), baseline };
}

function toSuppression(
  { id, reason, origin, by, at, reviewBy, as, finding }: Dismissal,
  secrets: Secrets,
): Suppression {
  return {
    kind: "dismissal",
    id,
    reason: secrets.mask(reason, finding.path),
    origin,
    by,
    on: at.slice(0, 10),
    reviewBy,
    as,
  };
}

/** A scanner upgrade comes last: it is the one cause that does not block, so it must be the only one. */
function lapseOf({ dismissal, finding, lapse }: Match, settings: Settings, today: Day): Lapse | null {
  if (lapse) return lapse;
  const { reviewBy, pin, finding: was } = dismissal;
  if (finding.severity > was.severity)
    return { because: "severity-rose", detail: `severity rose from ${was.severity} to ${finding.severity}` };
  if (reviewBy !== null && reviewBy < today)
    return { because: "expired", detail: `it was due for review on ${reviewBy}` };
  return pin && lapseOfPin(pin, pinLevelFor(settings, finding.tool.key), finding);
}

export function weighDismissal(match: Match, settings: Settings, today: Day, secrets: Secrets): Considered {
  const suppression = toSuppression(match.dismissal, secrets);
  const lapse = lapseOf(match, settings, today);
  const otherwise = unlessTooQuiet(suppression, match.finding);
  if (!lapse || (lapse.because === "scanner-upgraded" && otherwise.result === "missed")) return otherwise;
  return { suppression, result: "lapsed", lapse };
}
