import type { Span, Step } from "../model/finding.ts";
import type { Citation } from "./dialects/dialect.ts";
import { type Json, list, object, plain, whole } from "./json.ts";
import type { ScannedPath } from "./uri.ts";

/** How a run's locations become places in the repository. */
export interface Places {
  read(artifactLocation: unknown): ScannedPath | null;
  resolve(scanned: ScannedPath): string;
  spanOf(region: Json, path: string): Span | null;
}

/** The steps of a result's `codeFlows`. */
export function flowSteps(result: Json, run: Json, places: Places): Step[] {
  return list(result.codeFlows)
    .flatMap((codeFlow) => list(object(codeFlow).threadFlows))
    .flatMap((threadFlow) => list(object(threadFlow).locations).map(object))
    .flatMap((step): Step[] => {
      const shared = object(list(run.threadFlowLocations)[whole(step.index, 0) ?? -1]);
      const location = object(step.location ?? shared.location);
      const physical = object(location.physicalLocation);
      const scanned = places.read(physical.artifactLocation);
      if (!scanned) return [];
      const path = places.resolve(scanned);
      const span = places.spanOf(object(physical.region), path);
      return span ? [{ path, span, note: plain(location.message) ?? "" }] : [];
    });
}

/** The places that a message cites, other than the finding's own. */
export function citedSteps(
  citations: readonly Citation[],
  own: ScannedPath | null,
  ownSpan: Span | null,
  places: Places,
): Step[] {
  return citations.flatMap(({ path, span, note }): Step[] => {
    // Slither's messages shorten the paths of dependencies.
    const inOwnFile = own !== null && (own.path === path || own.path.endsWith(`node_modules/${path}`));
    if (inOwnFile && span.line === ownSpan?.line && span.endLine === ownSpan.endLine) return [];
    const scanned = inOwnFile ? own : places.read({ uri: path });
    return scanned ? [{ path: places.resolve(scanned), span, note }] : [];
  });
}
