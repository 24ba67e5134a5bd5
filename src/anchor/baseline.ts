import type { BaselineEntry } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import { groupBy } from "../model/grouping.ts";
import type { Survey } from "./survey.ts";

/**
 * Gives each entry at most one finding, by identity alone. Findings that are `preferred` get theirs first, so that the
 * entry of one that has since been dismissed does not pass to a copy.
 */
export async function matchBaseline(
  entries: readonly BaselineEntry[],
  survey: Survey,
  preferred: (finding: Finding) => boolean,
): Promise<Map<Finding, BaselineEntry>> {
  const covered = new Map<Finding, BaselineEntry>();
  const cover = (entry: BaselineEntry, candidates: readonly Finding[] = []): boolean => {
    const free = candidates.filter((finding) => !covered.has(finding));
    const finding = free.find(preferred) ?? free[0];
    if (finding) covered.set(finding, entry);
    return finding !== undefined;
  };
  const strays: BaselineEntry[] = [];
  for (const group of groupBy(entries, ({ tool, rule, path }) => `${tool}\0${rule}\0${path}`).values()) {
    const { tool, rule, path } = group[0] as BaselineEntry;
    const findings = survey.findingsAt(tool, rule, path);
    const bySnapshot = groupBy(findings, (finding) => survey.snapshotOf(finding));
    const changed = group.filter((entry) => !cover(entry, bySnapshot.get(entry.snapshot)));
    const open = changed.length > 0 && findings.some((finding) => !covered.has(finding));
    const byIdentity = groupBy(
      open ? await survey.sightingsAt(tool, rule, path) : [],
      ({ symbol, flagged }) => `${symbol}\0${flagged}`,
    );
    for (const entry of changed) {
      if (
        !cover(
          entry,
          byIdentity.get(`${entry.symbol}\0${entry.flagged}`)?.map(({ finding }) => finding),
        )
      )
        strays.push(entry);
    }
  }
  const homes = new Set(covered.keys());
  for (const entry of strays) {
    if (!entry.inCheckout || !(await survey.isGone(entry.path, entry.symbol))) continue;
    const found = await survey.sightingsOf(entry.tool, entry.rule, entry.symbol, entry.flagged);
    const candidates = found
      .filter(({ finding, reviewed }) => reviewed.length > 0 && !homes.has(finding))
      .map(({ finding }) => finding);
    // Several files fit after a folder is renamed; the one that is byte for byte the same is the one that moved.
    const unchanged = candidates.filter((finding) => survey.snapshotOf(finding) === entry.snapshot);
    const fitting = unchanged.length > 0 ? unchanged : candidates;
    if (new Set(fitting.map(({ path }) => path)).size === 1) cover(entry, fitting);
  }
  return covered;
}
