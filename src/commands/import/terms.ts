import type { Day } from "../../model/day.ts";
import type { Ground } from "../../model/decision.ts";
import type { Carried } from "../../model/import.ts";
import { hasWords } from "../../model/wording.ts";
import type { Entry } from "../../policy/import/entry.ts";

/** What the person gave, for entries that do not say. */
export interface Answers {
  reason?: string;
  reviewBy?: Day;
  as?: Ground;
  force?: boolean;
  by?: string;
}

export type Lack = "reason" | "date" | "scan";

/** What becomes of an entry, for one rule or one finding. */
export interface Part extends Partial<Omit<Carried, "line" | "entry">> {
  result: Carried["result"];
  /** What would let it be carried over. */
  lacks?: Lack[];
}

export interface Terms {
  reason: string;
  reviewBy: Day | null;
  as: Ground | undefined;
  note: string | undefined;
}

const FLAGS: Record<Lack, string> = { reason: "--reason", date: "--review-by", scan: "--sarif" };

export function skipped(note: string): Part {
  return { result: "skipped", note };
}

export function lacking(lacks: Lack[]): Part {
  return { ...skipped(`it needs ${lacks.map((lack) => FLAGS[lack]).join(" and ")}`), lacks };
}

export function joinNotes(...notes: (string | false | null | undefined)[]): string | null {
  return notes.filter(Boolean).join("; ") || null;
}

/** The entry's own reason and date come first. `horizon` is the last review date that the settings allow. */
export function termsOf(entry: Entry, answers: Answers, horizon: Day, needsDate: boolean): Terms | Lack[] {
  const reason = [entry.reason, answers.reason].find(hasWords)?.trim();
  const wanted = entry.lastDay ?? answers.reviewBy ?? null;
  const lacksDate = needsDate && wanted === null;
  if (reason === undefined || lacksDate)
    return [...(reason ? [] : ["reason" as const]), ...(lacksDate ? ["date" as const] : [])];
  const isTooFar = wanted !== null && wanted > horizon;
  return {
    reason,
    reviewBy: isTooFar ? horizon : wanted,
    as: entry.as ?? answers.as,
    note: isTooFar ? `max-review-days brought its date forward from ${wanted}` : undefined,
  };
}
