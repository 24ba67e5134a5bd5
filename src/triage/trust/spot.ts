import { type Change, type Hunk, hunksWithin, lineBefore } from "../../model/change.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { Entry } from "../../model/pull-findings.ts";
import type { Source } from "../../model/source.ts";
import { type Lines, surroundings } from "./in-source.ts";

/** The unchanged lines that GitHub shows on either side of a change. */
const CONTEXT = 3;

/** The line of a range that is nearest to a hunk. */
function nearest({ line }: Hunk, [first, last]: Lines): number {
  return Math.min(Math.max(line, first), last);
}

/**
 * Where a finding's review comment goes: a line of the head commit that the pull request's diff shows.
 * `sinceHead` leads from the head to the scanned commit, whose lines the base branch may have shifted.
 */
export async function spotOf(
  outcome: Outcome,
  change: Change,
  sinceHead: Change,
  source: Source,
): Promise<Entry["spot"]> {
  const { finding, state, blocking, softDismissed, baseline, lapse } = outcome;
  const { path, span, steps } = finding;
  if (state === "suppressed" || softDismissed || baseline || path === null || span === null) return null;
  const own = { path, lines: [span.line, span.endLine] as Lines, margin: 0 };
  const cited = steps.map((step) => ({
    path: step.path,
    lines: [step.span.line, step.span.endLine] as Lines,
    margin: 0,
  }));
  // A function-sized finding belongs on the statement that it cites.
  const places = finding.subject === "element" ? [...cited, own] : [own, ...cited];
  // Beside a change, a finding that does not block was most likely there before.
  if (blocking || lapse) places.push({ ...own, margin: CONTEXT });
  if (lapse?.because === "code-changed" && change.has(path))
    places.push({ ...own, lines: await surroundings(source, path, span) });
  for (const place of places) {
    const shifted = sinceHead.get(place.path);
    for (const hunk of hunksWithin(change.get(place.path)?.hunks ?? [], ...place.lines, place.margin)) {
      const wanted = nearest(hunk, place.lines);
      // Lines are removed between two others, so the context above them ends one line sooner.
      const line = hunk.line - wanted > CONTEXT ? null : lineBefore(shifted, wanted);
      if (line !== null) return { path: shifted?.from ?? place.path, line };
    }
  }
  return null;
}
