import { groupBy } from "../../model/grouping.ts";
import { compareText } from "../../model/order.ts";
import type { Verdict } from "../../model/verdict.ts";
import { countVerdicts, type VerdictCounts } from "../../model/verdict-history.ts";
import type { Turn, VerdictSummary } from "../../report/feedback/verdict-summary.ts";
import { type Log, standingIn } from "./log.ts";
import { suggestException } from "./suggestion.ts";

const MOST_NOISY = 5;
/** One false positive is an accident. */
const FEWEST_NOISY = 2;

interface Group {
  /** Any of them, for what they share. */
  first: Verdict;
  verdicts: Verdict[];
  counts: VerdictCounts;
}

function groupsOf(all: readonly Verdict[], keyOf: (verdict: Verdict) => string): Group[] {
  return [...groupBy(all, keyOf)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, verdicts]) => ({ first: verdicts[0] as Verdict, verdicts, counts: countVerdicts(verdicts) }));
}

function noisiestFirst({ counts: a }: Group, { counts: b }: Group): number {
  return b.fp - a.fp || (b.falsePositiveRate ?? 0) - (a.falsePositiveRate ?? 0);
}

/** Each time that a finding was called a false positive, and next a true one. A `known` between them changes nothing. */
function turnsIn({ histories, wanted }: Log): Turn[] {
  const turns: Turn[] = [];
  for (const history of histories) {
    let fp: Verdict | undefined;
    for (const verdict of history) {
      if (verdict.verdict === "tp" && fp && wanted(verdict)) {
        const { id, tool, rule, path } = verdict.finding;
        const { at, repository } = verdict;
        turns.push({ finding: id, tool, rule, path, repository, at, from: fp.toolVersion, to: verdict.toolVersion });
      }
      if (verdict.verdict !== "known") fp = verdict.verdict === "fp" ? verdict : undefined;
    }
  }
  return turns.sort((a, b) => compareText(b.at, a.at) || compareText(a.finding, b.finding));
}

/** Each finding counts once, with the verdict that stands. */
export function summarise(log: Log): VerdictSummary {
  const standing = standingIn(log);
  const tools = groupsOf(standing, ({ finding }) => finding.tool);
  const rules = tools.flatMap(({ verdicts }) => groupsOf(verdicts, ({ finding }) => finding.rule)).sort(noisiestFirst);
  const versions = tools.flatMap(({ verdicts }) => groupsOf(verdicts, ({ toolVersion }) => toolVersion ?? ""));
  const ruleRow = ({ first: { finding }, counts }: Group) => ({ tool: finding.tool, rule: finding.rule, ...counts });
  const repositories = groupsOf(
    standing.filter(({ repository }) => repository !== undefined),
    ({ repository }) => repository ?? "",
  );
  return {
    totals: countVerdicts(standing),
    rules: rules.map(ruleRow),
    tools: tools.map(({ first, counts }) => ({ tool: first.finding.tool, ...counts })),
    versions: versions.map(({ first, counts }) => ({
      tool: first.finding.tool,
      version: first.toolVersion,
      ...counts,
    })),
    repositories: repositories.map(({ first, counts }) => ({ repository: first.repository ?? "", ...counts })),
    turns: turnsIn(log),
    noisiest: rules
      .filter(({ counts }) => counts.fp >= FEWEST_NOISY && counts.fp * 2 >= counts.findings)
      .slice(0, MOST_NOISY)
      .map((group) => ({
        ...ruleRow(group),
        suggestion: suggestException(group.verdicts, realOnes(log, group.first)),
      })),
  };
}

/** The rule's real findings, whatever the filters say: an exception would hide an old one as well. */
function realOnes({ histories }: Log, { finding: { tool, rule } }: Verdict): Verdict[] {
  const real: Verdict[] = [];
  for (const history of histories) {
    const last = history[history.length - 1];
    if (last && last.verdict !== "fp" && last.finding.rule === rule && last.finding.tool === tool) real.push(last);
  }
  return real;
}
