import { isExamined, type Ruling } from "../model/ruling.ts";
import { shorten } from "../model/wording.ts";
import type { Court } from "./court.ts";
import { Examiner } from "./examine.ts";
import type { Subject } from "./subject.ts";

const AT_A_TIME = 5;
/** About what one examination takes. Near the end of the budget fewer start together, so that some finish. */
const CALLS_EACH = 20;
const NOTES_PASSED_ON = 20;

export interface Batch {
  subjects: readonly Subject[];
  /** A ruling from an earlier run that still stands. */
  known?(subject: Subject): Ruling | undefined;
  /** Called as soon as each ruling exists, so that an interruption loses only the ones under way. */
  ruled(subject: Subject, ruling: Ruling, cached: boolean): void;
  /** Called with all the notes so far, before and after each group. */
  noted?(notes: readonly string[]): void;
}

export async function judgeAll(court: Court, { subjects, known, ruled, noted }: Batch): Promise<void> {
  const examiner = new Examiner(court);
  const notes: string[] = [];
  const note = ({ id, title }: Subject, ruling: Ruling) => {
    if (isExamined(ruling))
      notes.push(`${id} (${shorten(title, 80)}): ${ruling.word}. ${shorten(ruling.reasoning, 200)}`);
  };

  const waiting: Subject[] = [];
  for (const subject of subjects) {
    const ruling = known?.(subject);
    if (!ruling) {
      waiting.push(subject);
      continue;
    }
    ruled(subject, ruling, true);
    note(subject, ruling);
  }
  noted?.(notes);

  while (waiting.length > 0) {
    const size = Math.max(1, Math.min(AT_A_TIME, Math.floor(court.models.callsLeft / CALLS_EACH)));
    const earlier = notes.slice(-NOTES_PASSED_ON);
    const group = waiting.splice(0, size).map(async (subject) => {
      const ruling = await examiner.examine(subject, earlier);
      ruled(subject, ruling, false);
      return [subject, ruling] as const;
    });
    const before = notes.length;
    for (const [subject, ruling] of await Promise.all(group)) note(subject, ruling);
    if (notes.length > before) noted?.(notes);
  }
}
