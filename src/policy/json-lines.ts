import type * as z from "zod/mini";
import { type Problem, warning } from "../model/problem.ts";
import { count } from "../model/wording.ts";
import { unknownVersion } from "./records.ts";

const MOST_NAMED = 20;

/** The valid records of a JSON Lines file. A bad line is named and skipped, and costs no other. */
export function parseJsonLines<T>(text: string, file: string, schema: z.ZodMiniType<T>, problems: Problem[]): T[] {
  const records: T[] = [];
  let bad = 0;
  text.split(/\r\n?|\n/).forEach((row, index) => {
    let value: unknown;
    try {
      // Files that were joined keep their byte-order marks.
      value = JSON.parse(row.charCodeAt(0) === 0xfeff ? row.slice(1) : row);
    } catch {
      if (row.trim() === "") return;
    }
    const parsed = schema.safeParse(value);
    if (parsed.success) records.push(parsed.data);
    else if (++bad <= MOST_NAMED) problems.push(skipped(row, value, file, index + 1));
  });
  if (bad > MOST_NAMED)
    problems.push(
      warning("invalid-line", `${count(bad - MOST_NAMED, "more line")} skipped`, "restore the file from git", { file }),
    );
  return records;
}

function skipped(row: string, value: unknown, file: string, line: number): Problem {
  const unknown = unknownVersion(value, { file, line });
  if (unknown) return { ...unknown, level: "warning" };
  if (/^([<=>|])\1{6}/.test(row))
    return warning("merge-conflict", "skipped a merge conflict's marker", "delete the line", { file, line });
  return warning("invalid-line", "skipped a line that is torn or damaged", "repair or delete it", { file, line });
}
