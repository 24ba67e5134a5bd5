/** A UTC calendar day as YYYY-MM-DD. Days compare correctly as strings. */
export type Day = string;
export declare function dayOf(time: Date): Day;
export declare function addDays(day: Day, count: number): Day;
export declare function daysBetween(from: Day, to: Day): number;
/** Reads a year-first date, or a timestamp, which counts as its day in UTC. */
export declare function parseDay(text: string): Day | undefined;
/** Why `parseDay` refused this text, as the end of a sentence that quotes it. */
export declare function whyNotDay(text: string): string;
export declare const DAY_HELP = "write the date as YYYY-MM-DD, for example 2027-04-01";
