import { addTo, groupBy } from "./grouping.ts";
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

/** A verdict that names the ids which its finding once had takes over what was said under them until then. */
function byFinding(verdicts: readonly Verdict[]): Verdict[][] {
  const groups = groupBy(verdicts, verdictKey);
  for (const verdict of verdicts.filter(({ formerly }) => formerly).sort(oldestFirst)) {
    for (const id of verdict.formerly ?? []) {
      const key = verdictKey({ ...verdict, finding: { ...verdict.finding, id } });
      const under = groups.get(key) ?? [];
      groups.set(
        key,
        under.filter(({ at }) => at >= verdict.at),
      );
      for (const earlier of under) if (earlier.at < verdict.at) addTo(groups, verdictKey(verdict), earlier);
    }
  }
  return [...groups.values()].filter((group) => group.length > 0);
}

/** Each finding's verdicts, oldest first, so the last one stands. A line that a merge has repeated counts once. */
export function historiesOf(verdicts: readonly Verdict[]): Verdict[][] {
  return byFinding(verdicts).map((history) =>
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
