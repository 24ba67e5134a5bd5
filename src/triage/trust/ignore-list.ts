import type { Change } from "../../model/change.ts";
import type { IgnoreLine, IgnoreList } from "../../model/policy.ts";
import { type Proposals, reconcile, type Sides, sidesOf } from "./proposals.ts";

const isNegation = (line: IgnoreLine) => line.pattern.startsWith("!");

/** Ignores what the default branch does, less what the pull request takes out, plus what it has had accepted. */
export function trustIgnoreList(sides: Sides<IgnoreList>, change: Change, proposals: Proposals): IgnoreList {
  const { trusted, base, offered } = sides;
  const lines = sidesOf(sides, (side) => side.lines);
  const { kept, added, removed } = reconcile(lines, (line) => line.pattern);
  const patterns = offered.lines.map((line) => line.pattern);
  // Next to a negation, a line's effect depends on its place among the others.
  const ordered = [...offered.lines, ...base.lines].some(isNegation);
  const propose = (line: IgnoreLine, what: string) =>
    proposals.propose("ignore-line", line.origin, what, [what, ordered ? patterns : null]);
  const answers = [
    ...added.filter((line) => !isNegation(line)).map((line) => propose(line, `ignores ${line.pattern}`)),
    ...removed.filter(isNegation).map((line) => propose(line, `removes ${line.pattern}`)),
  ];
  const [first] = offered.lines;
  if (
    ordered &&
    first &&
    !keepsOrder(
      patterns,
      base.lines.map((line) => line.pattern),
    )
  ) {
    answers.push(propose(first, "changes the order of the ignore lines"));
  }
  const widens = answers.length > 0 && answers.every(Boolean);
  const match = (path: string) => {
    if (!offered.match(path)) return base.match(path) ? undefined : trusted.match(path);
    return trusted.match(path) ?? (widens && !base.match(path) ? offered.match(path) : undefined);
  };

  const smuggled = new Set<string>();
  for (const { path, from, blob } of change.values()) {
    if (from === null || from === path || trusted.match(from) || !trusted.match(path) || !match(path)) continue;
    const what = `moves ${from} into an ignored path`;
    if (!proposals.propose("ignore-line", { file: path, line: null }, what, [from, path, blob])) smuggled.add(path);
  }
  return {
    lines: widens ? [...kept, ...added] : kept,
    match: (path) => (smuggled.has(path) ? undefined : match(path)),
  };
}

function keepsOrder(now: readonly string[], before: readonly string[]): boolean {
  const shared = (patterns: readonly string[], others: readonly string[]) => {
    const known = new Set(others);
    return patterns.filter((pattern) => known.has(pattern)).join("\n");
  };
  return shared(now, before) === shared(before, now);
}
