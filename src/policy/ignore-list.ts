import ignore from "ignore";
import { memo } from "../model/grouping.ts";
import { LIMITS } from "../model/limits.ts";
import type { IgnoreLine, IgnoreList } from "../model/policy.ts";
import { error, type Problem } from "../model/problem.ts";
import { composed, isOutside } from "../model/source.ts";
import { hasTooManyStars, isMatchable, TOO_MANY_STARS } from "./glob.ts";

/** A comment is the reason for the patterns below it, up to the next blank line or comment. */
export function parseIgnoreLines(text: string, file: string, problems: Problem[]): IgnoreLine[] {
  const rows = text.split(/\r\n?|\n/);
  const conflict = rows.findIndex((row) => /^(<{7}|>{7})( |$)/.test(row));
  if (conflict >= 0) {
    problems.push(
      error("merge-conflict", "holds an unresolved merge conflict", "resolve it", { file, line: conflict + 1 }),
    );
    return [];
  }
  const lines: IgnoreLine[] = [];
  let comment: string[] = [];
  rows.forEach((row, index) => {
    const origin = { file, line: index + 1 };
    if (row.trim() === "") comment = [];
    else if (row.startsWith("#"))
      comment = [...(rows[index - 1]?.startsWith("#") ? comment.slice(-20) : []), row.replace(/^#+/, "").trim()];
    else if (row.length > LIMITS.globLength || hasTooManyStars(row)) {
      problems.push(error("invalid-glob", `the pattern is too long, or has ${TOO_MANY_STARS}`, "simplify it", origin));
    } else lines.push({ pattern: composed(row), reason: comment.join(" ").trim(), origin });
  });
  // A dropped line could be a `!` that keeps a path visible.
  return problems.some((problem) => problem.file === file) ? [] : lines;
}

export function ignoreList(lines: readonly IgnoreLine[]): IgnoreList {
  if (lines.length === 0) return { lines, match: () => undefined };
  const matcher = ignore({ ignorecase: false });
  lines.forEach(({ pattern }, index) => void matcher.add({ pattern, mark: String(index) }));
  const known = new Map<string, IgnoreLine | undefined>();
  const match = (path: string): IgnoreLine | undefined => {
    if (isOutside(path) || !isMatchable(path) || !ignore.isPathValid(path)) return undefined;
    const { ignored, rule } = matcher.test(composed(path));
    return ignored ? lines[Number(rule?.mark)] : undefined;
  };
  return { lines, match: (path) => memo(known, path, () => match(path)) };
}
