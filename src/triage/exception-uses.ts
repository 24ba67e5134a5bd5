import { type Day, daysBetween } from "../model/day.ts";
import { DUE_SOON_DAYS, type Exception } from "../model/exception.ts";
import type { ExceptionUse } from "../model/outcome.ts";
import { EXCEPTIONS_FOLDER } from "../model/policy.ts";
import { error, type Problem, warning } from "../model/problem.ts";
import { ranInFull, type Scan } from "../model/scan.ts";
import type { Source } from "../model/source.ts";
import { count, some } from "../model/wording.ts";
import type { Exceptions } from "./exceptions.ts";
import type { RuleNames } from "./rule-names.ts";
import { horizonOf } from "./terms.ts";

/** What can be said of an exception from the calendar alone. */
export function reviewDateProblems(
  { id, status, reviewBy, origin }: Exception,
  today: Day,
  maxReviewDays: number | null,
): Problem[] {
  if (status !== "active") return [];
  const daysLeft = daysBetween(today, reviewBy);
  const renew = `review it, then run \`reprieve exception renew ${id}\` or delete it`;
  if (daysLeft < 0)
    return [warning("expired-exception", `${id} was due for review on ${reviewBy}, and hides nothing`, renew, origin)];
  const horizon = horizonOf(today, maxReviewDays);
  if (reviewBy > horizon) {
    const message = `${id} is to be reviewed on ${reviewBy}, more than ${count(maxReviewDays ?? 0, "day")} ahead, and hides nothing`;
    return [error("review-too-far", message, `set review_by to ${horizon} or earlier`, origin)];
  }
  if (daysLeft > DUE_SOON_DAYS) return [];
  return [
    warning(
      "exception-due",
      `${id} is due for review on ${reviewBy} (${daysLeft === 0 ? "today" : `in ${count(daysLeft, "day")}`})`,
      renew,
      origin,
    ),
  ];
}

function isUnused(exception: Exception, names: RuleNames, scans: readonly Scan[], source: Source): boolean {
  // A shared folder serves other repositories too.
  if (exception.status !== "active" || !exception.origin.file.startsWith(`${EXCEPTIONS_FOLDER}/`)) return false;
  if (exception.paths.every(({ folder }) => folder !== "" && !source.exists(folder))) return true;
  const tools = exception.tool === null ? [...names.select(exception.rule).tools] : [exception.tool];
  return tools.length > 0 && tools.every((tool) => ranInFull(scans, tool));
}

export function usesOf(
  exceptions: Exceptions,
  names: RuleNames,
  scans: readonly Scan[],
  source: Source,
  today: Day,
): ExceptionUse[] {
  return exceptions.all.map((exception) => {
    const matches = exceptions.matches.get(exception) ?? 0;
    const unused = matches === 0 && isUnused(exception, names, scans, source);
    return { exception, matches, daysLeft: daysBetween(today, exception.reviewBy), unused };
  });
}

export function useProblems({ exception, unused }: ExceptionUse, names: RuleNames): Problem[] {
  const { id, origin, paths, status } = exception;
  const { ambiguity } = names.select(exception.rule, exception.tool);
  if (ambiguity && status === "active")
    return [
      warning("ambiguous-rule", `${id} hides nothing, because ${ambiguity}`, "write the full id in check_id", origin),
    ];
  if (!unused) return [];
  return [
    warning(
      "unused-exception",
      `${id} matched no finding under ${some(paths.map(({ text }) => text))}`,
      "delete it, or correct its scope",
      origin,
    ),
  ];
}
