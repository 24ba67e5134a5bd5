import type { Absent, Change, Earlier, EarlierAudit, Trace } from "../../../model/audit.ts";
import { groupBy } from "../../../model/grouping.ts";
import { isVisible, type Outcome, type Report } from "../../../model/outcome.ts";
import { ranInFull } from "../../../model/scan.ts";
import { Absences } from "./absence.ts";

type Traced = Pick<Earlier, "id" | "path" | "trace">;
type Known = Earlier & Partial<Absent>;

interface Pass {
  /** Findings pair up when their keys are equal. One without a key sits the pass out. */
  keyOf(finding: Traced): unknown[] | undefined;
  admits?(earlier: Known): boolean;
}

/** From the surest likeness to the weakest. None looks at a line number. */
function passesOf({ source, scans }: Report): Pass[] {
  const hasLeft = ({ path, trace }: Known): boolean =>
    (path !== null && !source.exists(path)) || ranInFull(scans, trace.tool);
  return [
    { keyOf: ({ path, trace }) => [path, trace.symbol, trace.flagged] },
    // Its function was renamed.
    { keyOf: ({ path, trace }) => [path, trace.flagged] },
    { keyOf: ({ id }) => [id] },
    // Its file was renamed, or its function moved.
    { keyOf: ({ trace }) => [trace.symbol, trace.flagged], admits: (earlier) => !earlier.fixedIn && hasLeft(earlier) },
    // It was edited, and the rule still fires in the same function.
    {
      keyOf: ({ path, trace }) => (trace.symbol === "" ? undefined : [path, trace.symbol]),
      admits: ({ fixedIn }) => !fixedIn,
    },
  ];
}

/** Gives each finding at most one earlier finding, and the other way round. */
function pair(current: readonly Traced[], earlier: readonly Known[], report: Report): Map<string, Known> {
  const pairs = new Map<string, Known>();
  const free = new Set(earlier);
  for (const { keyOf, admits = () => true } of passesOf(report)) {
    const fullKey = (finding: Traced): string | undefined => {
      const key = keyOf(finding);
      return key && [finding.trace.tool, finding.trace.rule, ...key].join("\0");
    };
    const waiting = groupBy([...free].filter(admits).reverse(), fullKey);
    waiting.delete(undefined);
    for (const finding of current) {
      const match = pairs.has(finding.id) ? undefined : waiting.get(fullKey(finding))?.pop();
      if (!match) continue;
      pairs.set(finding.id, match);
      free.delete(match);
    }
  }
  return pairs;
}

function changeOf(outcome: Outcome, earlier: Known | undefined): Change {
  if (!earlier) return "new";
  if (earlier.fixedIn) return "back";
  if (earlier.state === "suppressed") return isVisible(outcome) ? "back" : "same";
  return isVisible(outcome) ? "same" : "suppressed";
}

export interface Comparison {
  /** By finding id. */
  changes: Map<string, Change>;
  absent: Absent[];
}

export function compare(
  report: Report,
  traceOf: (id: string) => Trace,
  earlier: EarlierAudit,
  name: string,
): Comparison {
  const known: Known[] = [...earlier.findings, ...earlier.absent];
  const current = report.outcomes.map(({ finding: { id, path } }) => ({ id, path, trace: traceOf(id) }));
  const pairs = pair(current, known, report);
  const paired = new Set(pairs.values());
  const absences = new Absences(report, known);
  const absent = known
    .filter((each) => !paired.has(each))
    .map((each) => ({
      ...each,
      ...(each.fixedIn ? { fixedIn: each.fixedIn, basis: each.basis ?? "" } : absences.weigh(each, name)),
      // A value may have been found to be a secret since.
      code: each.code.map((line) => report.secrets.mask(line, each.path)),
    }));
  const changes = new Map(report.outcomes.map((each) => [each.finding.id, changeOf(each, pairs.get(each.finding.id))]));
  return { changes, absent };
}
