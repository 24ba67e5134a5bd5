// What every new or renewed suppression must meet, whichever command makes it.
import { addDays, type Day } from "../model/day.ts";
import { LIMITS } from "../model/limits.ts";
import { refuse } from "../model/problem.ts";
import { figure } from "../model/wording.ts";

/** The last review date that the settings allow. */
export function horizonOf(today: Day, maxReviewDays: number | null): Day {
  return maxReviewDays === null ? "9999-12-31" : addDays(today, maxReviewDays);
}

/** Refuses a date that has passed, or that lies beyond the horizon. */
export function checkReviewDate(reviewBy: Day, today: Day, maxReviewDays: number | null = null): void {
  if (reviewBy < today) refuse("invalid-date", `the review date ${reviewBy} has passed`, `choose ${today} or later`);
  const horizon = horizonOf(today, maxReviewDays);
  if (reviewBy > horizon)
    refuse(
      "review-too-far",
      `${reviewBy} is further ahead than max-review-days allows`,
      `choose ${horizon} or earlier`,
    );
}

/** `name` is what the command calls the reason. */
export function checkReasonLength(reason: string, name: string): void {
  if (reason.length > LIMITS.reasonLength)
    refuse("too-large", `the ${name} is longer than ${figure(LIMITS.reasonLength)} characters`, "link to the rest");
}
