import { Survey } from "../anchor/survey.ts";
import type { Day } from "../model/day.ts";
import { type Finding, worstFirst } from "../model/finding.ts";
import { groupBy, memo } from "../model/grouping.ts";
import { type Considered, isVisible, type Outcome, type Report, type Suppression } from "../model/outcome.ts";
import type { IgnoreLine, Policy } from "../model/policy.ts";
import { isIncomplete, type Problem } from "../model/problem.ts";
import type { Scan } from "../model/scan.ts";
import type { Secrets } from "../model/secrets.ts";
import { riskScore } from "../model/severity.ts";
import type { Source } from "../model/source.ts";
import { findConfirmations } from "./confirmations.ts";
import { findRecords, weighDismissal } from "./dismissals.ts";
import { reviewDateProblems, useProblems, usesOf } from "./exception-uses.ts";
import { Exceptions } from "./exceptions.ts";
import { gateOf, whyNotBlocking } from "./gate.ts";
import { findMarkers, weighMarkers } from "./markers.ts";
import { outcomeOf } from "./outcome.ts";
import { withOverrides } from "./overrides.ts";
import { renamedRules } from "./renamed-rules.ts";
import { RuleNames } from "./rule-names.ts";
import { weighScannerSuppression } from "./scanner-suppressions.ts";

export interface TriageInput {
  findings: readonly Finding[];
  scans: readonly Scan[];
  secrets: Secrets;
  /** From reading the scans. */
  problems: readonly Problem[];
  policy: Policy;
  source: Source;
  today: Day;
  /** False turns every suppression off. */
  suppressing: boolean;
  /** On a pull request: false makes a suppression that would apply a proposed one. */
  admits?: (suppression: Suppression, finding: Finding) => boolean;
  /** On a pull request: true spares a finding that the change has nothing to do with. */
  preExisting?: (outcome: Outcome) => boolean;
}

export interface Triaged {
  report: Report;
  /** For binding new anchors to the report's findings. */
  survey: Survey;
  /** The exceptions for a finding's rule or its path that do not cover it. */
  nearMisses(finding: Finding): Considered[];
}

/** Up to this many visible findings of a rule are each told of its exception in other paths. */
const FEW = 3;
const NONE: readonly never[] = Object.freeze([]);

/** Gives every finding an outcome, and drops none. */
export async function triage(input: TriageInput): Promise<Triaged> {
  const { scans, secrets, policy, source, today, suppressing, admits } = input;
  const { settings } = policy;
  const problems = [...input.problems, ...policy.problems];
  const names = new RuleNames(scans);
  const findings = withOverrides(input.findings, settings, names, problems);
  problems.push(...renamedRules(policy, scans));
  const survey = new Survey(findings, source, secrets);
  const { isConfirmed, lifts } = await findConfirmations(policy.verdicts, survey);
  const records = await findRecords(policy, survey, suppressing, lifts);
  const markers = await findMarkers(suppressing ? findings : [], source, secrets);
  const exceptions = new Exceptions(suppressing ? policy.exceptions : [], {
    names,
    source,
    secrets,
    today,
    maxReviewDays: settings.maxReviewDays,
  });
  const ignoring = new Map<IgnoreLine, Considered>();

  const weigh = (finding: Finding): Considered[] => {
    const considered: Considered[] = [];
    for (const match of records.matches.get(finding) ?? NONE)
      considered.push(weighDismissal(match, settings, today, secrets));
    weighMarkers(finding, markers.get(finding.path) ?? NONE, settings, names, considered);
    exceptions.weigh(finding, considered);
    const own = finding.scannerSuppressions.length > 0 && weighScannerSuppression(finding, settings, today);
    if (own) considered.push(own);
    const line = finding.path !== null && policy.ignore.match(finding.path);
    if (line) considered.push(memo(ignoring, line, () => ignoredBy(line, secrets)));
    if (!admits) return considered;
    return considered.map((each) =>
      each.result === "applies" && !admits(each.suppression, finding) ? { ...each, result: "proposed" } : each,
    );
  };

  const outcomes = findings.map((finding) =>
    outcomeOf(
      finding,
      {
        considered: suppressing ? weigh(finding) : NONE,
        dismissals: records.matches.get(finding)?.map(({ dismissal }) => dismissal) ?? NONE,
        baseline: records.baseline.get(finding),
        confirmed: isConfirmed(finding),
      },
      settings,
    ),
  );
  const visible = outcomes.filter(isVisible);
  const visibleByRule = groupBy(visible, ({ finding }) => finding.rule);
  for (const outcome of visible) {
    const nearMiss = exceptions.nearMiss(outcome.finding, (visibleByRule.get(outcome.finding.rule)?.length ?? 0) > FEW);
    if (nearMiss) outcome.considered = [...outcome.considered, nearMiss];
    outcome.nonBlockingBecause = whyNotBlocking(outcome, settings, input.preExisting);
    outcome.blocking = outcome.nonBlockingBecause === null;
  }
  outcomes.sort((a, b) => worstFirst(a.finding, b.finding));

  const uses = usesOf(exceptions, names, scans, source, today);
  for (const use of uses)
    problems.push(...reviewDateProblems(use.exception, today, settings.maxReviewDays), ...useProblems(use, names));
  const report: Report = {
    gate: gateOf(outcomes, problems),
    riskScore: riskScore(visible.map(({ finding }) => finding.severity)),
    outcomes,
    scans,
    exceptions: uses,
    problems: problems.map((problem) =>
      secrets.isEmpty ? problem : { ...problem, message: secrets.mask(problem.message) },
    ),
    incomplete: input.problems.some(isIncomplete),
    proposals: [],
    policy,
    today,
    suppressing,
    ledger: null,
    source,
    secrets,
  };
  return { report, survey, nearMisses: (finding) => exceptions.allNearMisses(finding) };
}

function ignoredBy({ pattern, reason, origin }: IgnoreLine, secrets: Secrets): Considered {
  const id = `${origin.file}:${origin.line}`;
  const why = secrets.mask(reason === "" ? `The path matches ${pattern.trim()}` : reason);
  return {
    suppression: { kind: "ignore-file", id, reason: why, origin, by: null, on: null, reviewBy: null, as: null },
    result: "applies",
  };
}
