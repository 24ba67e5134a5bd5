import { digest } from "../model/digest.ts";
import { byPosition, type Finding } from "../model/finding.ts";
import { addTo } from "../model/grouping.ts";
import { compareText } from "../model/order.ts";
import type { Secrets } from "../model/secrets.ts";
import type { Source } from "../model/source.ts";

const ID_LENGTH = 12;
/** A minified line is not read whole for each of its findings. */
const MAX_CODE = 1000;

function codeOf(
  { path, span, snippet, subject, detail, message, stale }: Finding,
  source: Source,
  secrets: Secrets,
): string {
  if (subject !== "code") return detail;
  const file = path === null || stale ? undefined : source.file(path);
  if (!file || !span) return `${detail}\0${secrets.maskOwn(snippet ?? message, path).trim()}`;
  const lines = file.lines(span.line, span.endLine);
  if (lines.length <= MAX_CODE) return secrets.maskOwn(lines, path).trim();
  if (secrets.areIn(path)) return "";
  const { start, end } = file.rangeOf(span);
  return file.text.slice(start, Math.min(end, start + MAX_CODE));
}

function isRepeat(a: Finding, b: Finding): boolean {
  const [first, second] = [a.span, b.span];
  return (
    first?.line === second?.line &&
    first?.endLine === second?.endLine &&
    first?.column === second?.column &&
    first?.endColumn === second?.endColumn &&
    a.message === b.message
  );
}

/** Results at one place can still differ, and which gets which id must not depend on which came first. */
function inAnyInputOrder(a: Finding, b: Finding): number {
  const rest = (finding: Finding): string => JSON.stringify([finding.confidence, finding.scannerSuppressions]);
  return byPosition(a, b) || b.severity - a.severity || compareText(rest(a), rest(b));
}

/** A finding that two inputs report is as severe as the worse says, and suppressed only if both say so. */
function absorb(kept: Finding, repeat: Finding): void {
  kept.severity = Math.max(kept.severity, repeat.severity);
  if (kept.confidence === "low") kept.confidence = repeat.confidence;
  if (kept.steps.length === 0) kept.steps = repeat.steps;
  const unsuppressed = kept.scannerSuppressions.length === 0 || repeat.scannerSuppressions.length === 0;
  kept.scannerSuppressions = unsuppressed ? [] : [...kept.scannerSuppressions, ...repeat.scannerSuppressions];
}

/**
 * Gives every finding its id, and returns each once. Repeats from other runs share the id of the one that is kept.
 * An id rests on the tool, rule, path and flagged text; findings that share those are numbered down the file.
 */
export function assignIds(runs: readonly (readonly Finding[])[], source: Source, secrets: Secrets): Finding[] {
  const first = new Map<string, Finding>();
  const crowded = new Map<string, Finding[]>();
  for (const run of runs) {
    for (const finding of run) {
      const id = digest(
        `${finding.tool.key}\0${finding.rule.key}\0${finding.path}\0${codeOf(finding, source, secrets)}`,
        ID_LENGTH,
      );
      finding.id = id;
      const other = first.get(id);
      if (!other) first.set(id, finding);
      else if (crowded.has(id)) addTo(crowded, id, finding);
      else crowded.set(id, [other, finding]);
    }
  }
  const distinct = [...first.values()].filter(({ id }) => !crowded.has(id));
  for (const [id, twins] of crowded) {
    let ordinal = 0;
    for (const [kept, ...repeats] of withRepeats(twins.sort(inAnyInputOrder))) {
      kept.id = ordinal++ === 0 ? id : digest(`${id}\0${ordinal}`, ID_LENGTH);
      for (const repeat of repeats) {
        absorb(kept, repeat);
        repeat.id = kept.id;
      }
      distinct.push(kept);
    }
  }
  return distinct;
}

/**
 * Identical results within one run may be two statements on one line, so they stay apart, except for a dependency.
 * The nth of one run is the nth of another. Each run has a `tool` object of its own.
 */
function withRepeats(sorted: readonly Finding[]): [Finding, ...Finding[]][] {
  const groups: [Finding, ...Finding[]][] = [];
  let from = 0;
  const seen = new Map<object, number>();
  for (const finding of sorted) {
    const leader = groups[from]?.[0];
    if (!leader || !isRepeat(leader, finding)) {
      from = groups.length;
      seen.clear();
    }
    const nth = finding.subject === "dependency" ? 0 : (seen.get(finding.tool) ?? 0);
    seen.set(finding.tool, nth + 1);
    const group = groups[from + nth];
    if (group) group.push(finding);
    else groups.push([finding]);
  }
  return groups;
}
