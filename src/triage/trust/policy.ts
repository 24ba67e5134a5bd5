import type { Change } from "../../model/change.ts";
import type { BaselineEntry, Decision } from "../../model/decision.ts";
import { digest } from "../../model/digest.ts";
import type { Exception } from "../../model/exception.ts";
import { groupBy } from "../../model/grouping.ts";
import type { Suppression } from "../../model/outcome.ts";
import { BASELINE_FILE, EXCEPTIONS_FOLDER, type Policy, VERDICTS_FILE } from "../../model/policy.ts";
import type { Problem } from "../../model/problem.ts";
import { justifiesCritical } from "../../model/severity.ts";
import { latestVerdicts, type Verdict } from "../../model/verdict.ts";
import { count, some } from "../../model/wording.ts";
import { trustIgnoreList } from "./ignore-list.ts";
import { type Proposals, reconcile, type Sides, sidesOf } from "./proposals.ts";
import { trustSettings } from "./settings.ts";

export interface TrustedPolicy {
  /** Proposed exceptions and dismissals are in it, so that reports can name them. */
  policy: Policy;
  isProposed(suppression: Suppression): boolean;
}

/** The policy that judges a pull request. Each side must already hold the ledger's records. */
export function trustPolicy(sides: Sides<Policy>, change: Change, proposals: Proposals): TrustedPolicy {
  const proposed = new Set<string>();
  const pick = <Key extends keyof Policy>(key: Key) => sidesOf(sides, (side) => side[key]);
  const policy: Policy = {
    ...sides.offered,
    settings: trustSettings(pick("settings"), proposals),
    exceptions: trustExceptions(pick("exceptions"), proposals, proposed),
    ignore: trustIgnoreList(pick("ignore"), change, proposals),
    decisions: trustDecisions(pick("decisions"), proposals, proposed),
    baseline: trustBaseline(pick("baseline"), proposals),
    verdicts: trustVerdicts(pick("verdicts"), proposals),
    problems: problemsFor(sides),
  };
  return { policy, isProposed: ({ kind, id }) => proposed.has(`${kind} ${id}`) };
}

function contentOf({ id, status, rule, tool, justification, paths, pattern, reviewBy }: Exception): unknown[] {
  return [id, status, rule, tool, justification, paths.map((glob) => glob.text), pattern?.text ?? null, reviewBy];
}

function isWithin(edited: Exception, original: Exception): boolean {
  return (
    original.status === "active" &&
    edited.rule === original.rule &&
    (original.tool === null || edited.tool === original.tool) &&
    (original.pattern === null || edited.pattern?.text === original.pattern.text) &&
    edited.paths.every((glob) => original.paths.some((other) => other.text === glob.text)) &&
    edited.reviewBy <= original.reviewBy &&
    (justifiesCritical(original.justification) || !justifiesCritical(edited.justification))
  );
}

function trustExceptions(sides: Sides<readonly Exception[]>, proposals: Proposals, proposed: Set<string>): Exception[] {
  const { kept, removed, added } = reconcile(sides, (exception) => JSON.stringify(contentOf(exception)));
  const originals = groupBy(removed, (exception) => exception.rule);
  for (const exception of added) {
    const narrowed = originals.get(exception.rule)?.some((original) => isWithin(exception, original));
    if (narrowed || exception.status !== "active") continue;
    const { id, rule, paths, pattern, reviewBy, origin } = exception;
    const scope = `${some(
      paths.map((glob) => glob.text),
      10,
    )}${pattern ? ` matching ${pattern.text}` : ""}`;
    const what = `${id} hides ${rule} in ${scope} until ${reviewBy}`;
    if (!proposals.propose("exception", origin, what, contentOf(exception))) proposed.add(`exception ${id}`);
  }
  return [...kept, ...added];
}

function endedBy(decision: Decision): readonly string[] {
  return decision.kind === "revocation" ? decision.revokes : decision.replaces;
}

function trustDecisions(sides: Sides<readonly Decision[]>, proposals: Proposals, proposed: Set<string>): Decision[] {
  const keyOf = (decision: Decision) => JSON.stringify({ ...decision, origin: null });
  const { kept, removed, added } = reconcile(sides, keyOf);
  const propose = (decision: Decision, what: string) =>
    proposals.propose("decision", decision.origin ?? { file: decision.id, line: null }, what, [
      what,
      digest(keyOf(decision)),
    ]);

  const offered = added.map((decision) => {
    if (decision.kind === "revocation") return decision;
    const { rule, path } = decision.finding;
    if (propose(decision, `dismisses ${rule} in ${path ?? "no file"}: ${decision.reason}`)) return decision;
    proposed.add(`dismissal ${decision.id}`);
    return { ...decision, replaces: [] };
  });
  const remaining = [...kept, ...offered];
  const ended = new Set(remaining.flatMap(endedBy));
  const alive = new Set(remaining.map(({ id }) => id).filter((id) => !ended.has(id)));
  // Deleting a revocation or a renewal would bring back the dismissal that it ended.
  const restored = removed.filter((decision) => {
    const revived = endedBy(decision).filter((id) => alive.has(id));
    return revived.length > 0 && !propose(decision, `deletes the decision that ended ${some(revived)}`);
  });
  return [...remaining, ...restored];
}

function trustBaseline(sides: Sides<readonly BaselineEntry[]>, proposals: Proposals): BaselineEntry[] {
  const keyOf = ({ tool, rule, path, symbol, flagged, severity }: BaselineEntry) =>
    JSON.stringify([tool, rule, path, symbol, flagged, severity]);
  // The snapshot lets an entry match without its other fields being compared, so a new one is a new entry.
  const exactly = (entry: BaselineEntry) => `${keyOf(entry)}${entry.snapshot}`;
  const { kept, added } = reconcile(sides, exactly);
  if (added.length === 0) return kept;
  const what = `adds ${count(added.length, "finding")} to the baseline: ${some([...new Set(added.map(({ rule }) => rule))])}`;
  const content = digest(added.map(exactly).sort().join("\n"));
  return proposals.propose("baseline", { file: BASELINE_FILE, line: null }, what, content) ? [...kept, ...added] : kept;
}

/** A verdict hides nothing, but `tp` keeps a finding out of the baseline. */
function trustVerdicts(sides: Sides<readonly Verdict[]>, proposals: Proposals): readonly Verdict[] {
  const { kept, added } = reconcile(sides, (verdict) => JSON.stringify(verdict));
  const merged = [...kept, ...added];
  const latest = latestVerdicts(merged);
  const overturned = [...latestVerdicts(sides.trusted)].flatMap(([id, { verdict }]) =>
    verdict === "tp" && latest.get(id)?.verdict !== "tp" ? [id] : [],
  );
  if (overturned.length === 0) return merged;
  const what = `overturns the true-positive verdict on ${some(overturned)}`;
  return proposals.propose("decision", { file: VERDICTS_FILE, line: null }, what, overturned.sort())
    ? merged
    : sides.trusted;
}

/** A broken exception hides nothing, so one that the pull request inherits is the default branch's to answer for. */
function problemsFor({ base, offered }: Sides<Policy>): Problem[] {
  const keyOf = ({ code, file, message }: Problem) => JSON.stringify([code, file, message]);
  const inherited = new Set(base.problems.map(keyOf));
  const folders = [EXCEPTIONS_FOLDER, ...offered.settings.exceptionFolders];
  return offered.problems.map((problem) => {
    const excused = inherited.has(keyOf(problem)) && folders.some((folder) => problem.file?.startsWith(`${folder}/`));
    if (!excused || problem.level === "warning") return problem;
    return { ...problem, level: "warning", message: `${problem.message} (it was so before this pull request)` };
  });
}
