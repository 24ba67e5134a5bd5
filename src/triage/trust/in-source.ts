import { bind } from "../../anchor/bind.ts";
import { type Change, changesLines, type FileChange, pathsOf } from "../../model/change.ts";
import { digest } from "../../model/digest.ts";
import type { Exception } from "../../model/exception.ts";
import type { Finding, Span } from "../../model/finding.ts";
import { memo } from "../../model/grouping.ts";
import type { Report, Suppression } from "../../model/outcome.ts";
import { bandOf } from "../../model/severity.ts";
import type { Source } from "../../model/source.ts";
import { some } from "../../model/wording.ts";
import { markersIn } from "../markers.ts";
import type { Triaged } from "../triage.ts";
import type { Proposals } from "./proposals.ts";

/** Outside a function, as for anchors. */
const NEARBY_LINES = 3;

export type Lines = [first: number, last: number];

/** The function around a place, or else the lines near it. */
export async function surroundings(source: Source, path: string, span: Span): Promise<Lines> {
  const file = source.file(path);
  const start = file?.rangeOf(span).start ?? 0;
  const definitions = (await source.outline(path))?.definitions ?? [];
  const around = definitions.find((each) => each.kind !== "constant" && each.start <= start && start < each.end);
  if (!file || !around) return [span.line - NEARBY_LINES, span.endLine + NEARBY_LINES];
  return [file.lineAt(around.start), Math.max(span.endLine, file.lineAt(around.end - 1))];
}

/**
 * Whether a marker or scanner comment may not have covered this finding before the change. The base was not scanned,
 * so it is trusted only where the comment, the code around the finding and its data flow are all as they were.
 */
async function isNewlyCovered(finding: Finding, by: Suppression, change: Change, source: Source): Promise<boolean> {
  if (finding.path === null) return false;
  const file = change.get(finding.path);
  if (file && (!finding.span || file.from === null || opensComment(file))) return true;
  if (file && finding.span) {
    const [first, last] = await surroundings(source, finding.path, finding.span);
    const comment = (by.kind === "marker" ? by.origin?.line : null) ?? finding.span.line - 1;
    if (changesLines(file, Math.min(first, comment), last)) return true;
  }
  return finding.steps.some(({ path, span }) => changesLines(change.get(path), span.line, span.endLine));
}

/** A comment that covers a region or a whole file can stand far from the finding. */
function opensComment({ hunks }: FileChange): boolean {
  const wide = /\b(eslint-(disable|enable)(?!-)|pylint:\s*disable|pragma\s+warning|SuppressWarnings|SuppressMessage)/;
  return hunks?.some(({ added, removed }) => [...added, ...removed].some((line) => wide.test(line))) ?? true;
}

/** The path that a finding's file was moved from, if the move is what brings it within the exception. */
function movedInto(exception: Exception | undefined, finding: Finding, change: Change): string | undefined {
  const from = finding.path === null ? null : change.get(finding.path)?.from;
  return from && from !== finding.path && exception?.paths.every((glob) => !glob.matches(from)) ? from : undefined;
}

export interface InSource {
  /** The ids of the suppressions that are proposed for each finding, by its id. */
  withheld: Map<string, Set<string>>;
  /** Each `path:line` whose comment a proposal speaks for. */
  listed: Set<string>;
}

/** Proposes each suppression that hides a finding only because of what the change does to the code. */
export async function proposeCoverage(
  { report, survey }: Triaged,
  change: Change,
  proposals: Proposals,
): Promise<InSource> {
  const { source, policy } = report;
  const exceptions = new Map(policy.exceptions.map((exception) => [exception.id, exception]));
  const found: InSource = { withheld: new Map(), listed: new Set() };
  const doubtOn = async (finding: Finding, by: Suppression): Promise<string | undefined> => {
    if (by.kind === "exception") {
      const from = movedInto(exceptions.get(by.id), finding, change);
      return from && `moves ${from} within ${by.id}, which`;
    }
    const inSource = by.kind === "marker" || by.kind === "scanner";
    return inSource && (await isNewlyCovered(finding, by, change, source))
      ? `${by.kind === "marker" ? "a marker" : by.id} in changed code`
      : undefined;
  };
  for (const { finding, considered, state } of report.outcomes) {
    if (state !== "suppressed" || !pathsOf(finding).some((path) => path !== null && change.has(path))) continue;
    const applying = considered.filter(({ result }) => result === "applies").map(({ suppression }) => suppression);
    const doubts = await Promise.all(applying.map((by) => doubtOn(finding, by)));
    if (doubts.includes(undefined)) continue;
    const { symbol, flagged, twin, reviewed } = await bind(finding, survey);
    const { tool, rule, path, span, severity } = finding;
    for (const [at, by] of applying.entries()) {
      const line = (by.kind === "marker" ? by.origin?.line : span?.line) ?? null;
      if (by.kind !== "exception") found.listed.add(`${path}:${line}`);
      if (by.kind === "scanner" && line) found.listed.add(`${path}:${line - 1}`);
      const what = `${doubts[at]} hides ${rule.key} (${bandOf(severity)})${by.reason && `: ${by.reason}`}`;
      const content = [
        by.reason,
        tool.key,
        rule.key,
        path,
        severity,
        symbol,
        flagged,
        twin,
        reviewed.map((part) => part.digest),
      ];
      const kind = by.kind === "exception" || by.kind === "marker" ? by.kind : "scanner-comment";
      if (proposals.propose(kind, { file: path ?? "", line }, what, content)) continue;
      memo(found.withheld, finding.id, () => new Set()).add(by.id);
    }
  }
  return found;
}

/** A new marker that hides nothing in this scan may in a fuller one, once it has merged. */
export async function proposeIdleMarkers(
  { source, secrets, policy }: Report,
  change: Change,
  listed: InSource["listed"],
  proposals: Proposals,
): Promise<void> {
  for (const changed of change.values()) {
    const mayHoldOne = changed.hunks?.some(({ added }) => added.some((line) => line.includes("-ignore"))) ?? true;
    const file = mayHoldOne && !changed.deleted ? source.file(changed.path) : undefined;
    for (const { line, rules, reason, suppression } of file ? await markersIn(file, source, secrets) : []) {
      if (
        !file ||
        rules.length === 0 ||
        reason === "" ||
        listed.has(suppression.id) ||
        !changesLines(changed, line, line)
      )
        continue;
      const reached = secrets.mask(file.lines(line, line + policy.settings.markerReach), file.path);
      const what = `adds a marker for ${some(rules)}: ${suppression.reason}`;
      proposals.propose("marker", { file: file.path, line }, what, [file.path, digest(reached)]);
    }
  }
}
