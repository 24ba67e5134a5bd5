/** A UTC calendar day as YYYY-MM-DD. Days compare correctly as strings. */
export type Day = string;

const DAY_MS = 86_400_000;
const YEAR_FIRST =
  /^(\d{4})([-/.])(\d{1,2})\2(\d{1,2})(?:(?:T|\s+)(\d{1,2}):(\d\d)(?::\d\d(?:\.\d+)?)?\s*(Z|UTC|[+-]\d\d?(?::?\d\d)?)?)?$/i;

export function dayOf(time: Date): Day {
  return time.toISOString().slice(0, 10);
}

export function addDays(day: Day, count: number): Day {
  return dayOf(new Date(Date.parse(day) + count * DAY_MS));
}

export function daysBetween(from: Day, to: Day): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** Reads a year-first date, or a timestamp, which counts as its day in UTC. */
export function parseDay(text: string): Day | undefined {
  const match = YEAR_FIRST.exec(text.trim());
  if (!match) return undefined;
  const [, year, , month = "", date = "", hour, minute, zone] = match;
  const day = `${year}-${month.padStart(2, "0")}-${date.padStart(2, "0")}`;
  const midnight = Date.parse(day);
  if (Number.isNaN(midnight) || dayOf(new Date(midnight)) !== day) return undefined;
  if (hour === undefined) return day;
  if (Number(hour) > 23 || Number(minute) > 59) return undefined;
  return dayOf(new Date(midnight + (Number(hour) * 60 + Number(minute) - offsetMinutes(zone)) * 60_000));
}

function offsetMinutes(zone: string | undefined): number {
  const match = /^([+-])(\d\d?):?(\d\d)?$/.exec(zone ?? "");
  return match ? (match[1] === "-" ? -1 : 1) * (Number(match[2]) * 60 + Number(match[3] ?? 0)) : 0;
}

/** Why `parseDay` refused this text, as the end of a sentence that quotes it. */
export function whyNotDay(text: string): string {
  if (/^\d{1,2}[-/.]\d{1,2}[-/.]\d{2,4}\b/.test(text.trim())) {
    return "which is ambiguous: day and month come in either order";
  }
  return YEAR_FIRST.test(text.trim()) ? "which is not a day of the calendar" : "which is not a date";
}

export const DAY_HELP = "write the date as YYYY-MM-DD, for example 2027-04-01";
