import type { Dismissal } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import type { Lapse } from "../model/outcome.ts";
import { describeChange } from "./changes.ts";
import type { Sighting, Survey } from "./survey.ts";
import { digestsOf, sameParts, siblingOf, twinsOf } from "./twins.ts";

/** A dismissal and the finding that it is about. Without a lapse, the reviewed code is unchanged. */
export interface Match {
  dismissal: Dismissal;
  finding: Finding;
  lapse: Lapse | null;
}

/** A dismissal that is certain of no finding, and those that it may be about. */
interface Doubt {
  dismissal: Dismissal;
  /** With its identity, in other code than was reviewed. */
  same: Sighting[];
}

const TIE: Lapse = {
  because: "ambiguous",
  detail: "an identical finding has come or gone, so it is unclear which one was reviewed",
};

/** The one finding in unchanged code that this dismissal was made for. */
function exactly({ anchor }: Dismissal, among: readonly Sighting[]): Sighting | undefined {
  const twins = twinsOf(anchor, among).filter(
    (twin) => anchor.sibling === undefined || siblingOf(twin) === anchor.sibling,
  );
  const [index, of] = anchor.twin;
  const twin = twins.length === of ? twins[index] : undefined;
  return twin?.finding.stale ? undefined : twin;
}

function bySnapshot({ finding: was, anchor }: Dismissal, survey: Survey): Finding | undefined {
  if (anchor.twin[1] !== 1) return undefined;
  const candidates = survey
    .findingsAt(was.tool, was.rule, was.path)
    .filter((finding) => (finding.span?.line ?? null) === was.line);
  const [only, another] = candidates.filter(
    (finding) => !finding.stale && survey.snapshotOf(finding) === anchor.snapshot,
  );
  // A snapshot holds each step's file by its content, so it cannot tell two absent files apart.
  return another || only?.steps.some(({ path }) => survey.fileDigest(path) === "") ? undefined : only;
}

/** Where the finding may have gone: its identity in other files, once its own place no longer exists. */
async function movedTo({ finding: was, anchor }: Dismissal, survey: Survey): Promise<Sighting[]> {
  if (!anchor.movable) return [];
  const found = await survey.sightingsOf(was.tool, was.rule, anchor.symbol, anchor.flagged);
  const others = found.filter(
    ({ finding }) => finding.path !== was.path && !anchor.copies.includes(finding.path ?? ""),
  );
  if (others.length === 0 || !(await survey.isGone(was.path, anchor.symbol))) return [];
  // If a copy has left its place too, what turned up may be that copy.
  for (const copy of anchor.copies) if (await survey.isGone(copy, anchor.symbol)) return [];
  return others;
}

/** An anchor of version 1 has no further parts, and is not held to any. */
async function lapseFurtherOut({ anchor }: Dismissal, finding: Finding, survey: Survey): Promise<Lapse | null> {
  if (!anchor.further) return null;
  const now = await survey.furtherOf(finding);
  if (digestsOf(now) === digestsOf(anchor.further)) return null;
  const own = anchor.reviewed.slice(0, 1);
  return { because: "code-changed", detail: describeChange([...own, ...anchor.further], [...own, ...now]) };
}

/** Finds each dismissal's finding by its identity. Parses only files that have changed since. */
export async function locate(
  dismissals: readonly Dismissal[],
  survey: Survey,
): Promise<{ matches: Match[]; lost: Dismissal[] }> {
  const matches: Match[] = [];
  const doubts: Doubt[] = [];
  for (const dismissal of dismissals) {
    let finding = bySnapshot(dismissal, survey);
    let lapse: Lapse | null = null;
    if (!finding) {
      const { finding: was, anchor } = dismissal;
      const here = await survey.sightingsAt(was.tool, was.rule, was.path);
      let same = here.filter(({ symbol, flagged }) => symbol === anchor.symbol && flagged === anchor.flagged);
      if (same.length === 0) same = await movedTo(dismissal, survey);
      const files = new Set(twinsOf(anchor, same).map((twin) => twin.finding.path));
      finding = files.size === 1 ? exactly(dismissal, same)?.finding : undefined;
      if (finding) lapse = await lapseFurtherOut(dismissal, finding, survey);
      else doubts.push({ dismissal, same });
    }
    if (finding) matches.push({ dismissal, finding, lapse });
  }

  const taken = new Set(matches.map(({ finding }) => finding));
  const lost: Dismissal[] = [];
  for (const { dismissal, same } of doubts) {
    const sighting = nearest(
      dismissal,
      same.filter((each) => !taken.has(each.finding) && mayBe(dismissal, each, same)),
    );
    if (sighting) {
      taken.add(sighting.finding);
      matches.push({ dismissal, finding: sighting.finding, lapse: lapseOf(dismissal, sighting) });
    } else if (same.length === 0) lost.push(dismissal);
  }
  return { matches, lost };
}

/** A finding at another position in the very function that was reviewed is a twin that nobody dismissed. */
function mayBe({ anchor, finding: was }: Dismissal, sighting: Sighting, same: readonly Sighting[]): boolean {
  if (anchor.sibling !== undefined && siblingOf(sighting) !== anchor.sibling) return false;
  if (sighting.finding.path !== was.path && same.length > 1 && !sameParts(sighting.reviewed, anchor.reviewed))
    return false;
  return (
    sighting.finding.stale ||
    sighting.reviewed[0]?.digest !== anchor.reviewed[0]?.digest ||
    sighting.position === anchor.position
  );
}

function lapseOf({ anchor }: Dismissal, { finding, reviewed, flagged }: Sighting): Lapse {
  if (finding.stale) return { because: "code-changed", detail: "the file is not the one that was scanned" };
  if (flagged !== anchor.flagged) {
    const what =
      finding.subject === "dependency"
        ? "the package or its version"
        : finding.subject === "element"
          ? "what the scanner reports"
          : "the flagged code";
    const others =
      sameParts(anchor.reviewed, reviewed) || finding.subject === "code"
        ? ""
        : `: ${describeChange(anchor.reviewed, reviewed)}`;
    return { because: "code-changed", detail: `${what} changed${others}` };
  }
  return sameParts(anchor.reviewed, reviewed)
    ? TIE
    : { because: "code-changed", detail: describeChange(anchor.reviewed, reviewed) };
}

function nearest({ anchor, finding: was }: Dismissal, candidates: readonly Sighting[]): Sighting | undefined {
  const distance = ({ position, finding }: Sighting): number =>
    Math.abs(anchor.symbol === "" ? (finding.span?.line ?? 0) - (was.line ?? 0) : position - anchor.position);
  return candidates.toSorted((a, b) => distance(a) - distance(b))[0];
}

/**
 * Pairs dismissals whose flagged code is gone with the finding that took its place, so that the old decision can be
 * shown beside it. This never hides anything.
 */
export async function successors(
  lost: readonly Dismissal[],
  survey: Survey,
  isTaken: (finding: Finding) => boolean,
): Promise<Match[]> {
  const matches: Match[] = [];
  const paired = new Set<Finding>();
  for (const dismissal of lost) {
    const { finding: was, anchor } = dismissal;
    const peers = (await survey.sightingsAt(was.tool, was.rule, was.path)).filter(
      ({ symbol }) => symbol === anchor.symbol,
    );
    // With fewer findings than before it was fixed, and the others were there all along.
    const sighting =
      peers.length < anchor.peers
        ? undefined
        : nearest(
            dismissal,
            peers.filter(({ finding }) => !isTaken(finding) && !paired.has(finding)),
          );
    if (!sighting) continue;
    paired.add(sighting.finding);
    matches.push({ dismissal, finding: sighting.finding, lapse: lapseOf(dismissal, sighting) });
  }
  return matches;
}
