import { groupBy } from "./grouping.ts";
import { compareText } from "./order.ts";
import { oldestFirst, type Verdict, type VerdictWord, verdictKey } from "./verdict.ts";

export interface VerdictCounts extends Record<VerdictWord, number> {
  /** The sample: findings that have a verdict. */
  findings: number;
  /** From 0 to 1; a `known` finding is a real one. Null without a sample. */
  falsePositiveRate: number | null;
}

export function countVerdicts(verdicts: readonly Verdict[]): VerdictCounts {
  const counts = { tp: 0, fp: 0, known: 0 };
  for (const { verdict } of verdicts) counts[verdict]++;
  const findings = verdicts.length;
  return { findings, ...counts, falsePositiveRate: findings === 0 ? null : counts.fp / findings };
}

/** Each finding's verdicts, oldest first, so the last one stands. A line that a merge has repeated counts once. */
export function historiesOf(verdicts: readonly Verdict[]): Verdict[][] {
  return [...groupBy(verdicts, verdictKey).values()].map((history) =>
    history.length === 1
      ? history
      : history
          .sort((a, b) => oldestFirst(a, b) || compareText(a.by.name, b.by.name))
          .filter((verdict, index) => !isRepeat(verdict, history[index - 1])),
  );
}

function isRepeat(verdict: Verdict, before: Verdict | undefined): boolean {
  return before !== undefined && oldestFirst(before, verdict) === 0 && before.by.name === verdict.by.name;
}
