import { AUDIT_VERSION, type Audit, type EarlierAudit, type Trace } from "../../../model/audit.ts";
import type { ContractFiles } from "../../../model/contract.ts";
import type { Report } from "../../../model/outcome.ts";
import type { Problem } from "../../../model/problem.ts";
import type { Ruling } from "../../../model/ruling.ts";
import { tally } from "../../../model/tally.ts";
import { gateReason } from "../../phrases.ts";
import { compare } from "./changes.ts";
import { contractsOf } from "./contracts.ts";
import { findingOf, labelsOf } from "./findings.ts";
import { gapsOf, inputsOf } from "./inputs.ts";
import { type CountedFile, languagesOf } from "./languages.ts";
import { reviewsOf, revokedOf } from "./reviews.ts";
import { rulesOf } from "./rules.ts";
import { cataloguesOf } from "./weaknesses.ts";

/** What an audit needs besides the outcomes, already read. */
export interface AuditFacts {
  heading: Pick<Audit, "writtenBy" | "repository" | "commit" | "uncommitted">;
  /** From reading the scans. */
  scanProblems: readonly Problem[];
  files: readonly CountedFile[];
  languageOf(path: string): string | null;
  /** Null where there is no Solidity. */
  solidity: ContractFiles | null;
  /** By finding id, as are the rulings. */
  traces: ReadonlyMap<string, Trace>;
  rulings: ReadonlyMap<string, Ruling>;
}

/** A lookup in a map that was built to hold the key. */
function held<T>(map: ReadonlyMap<string, T>, key: string): T {
  const value = map.get(key);
  if (value === undefined) throw new Error(`the audit has lost ${key}`);
  return value;
}

export function auditOf(report: Report, facts: AuditFacts, name: string, earlier: EarlierAudit | undefined): Audit {
  const { outcomes, policy } = report;
  const labels = labelsOf(outcomes);
  const languages = languagesOf(report, facts.files, facts.languageOf);
  const rules = rulesOf(report, new Set(languages.map(({ name }) => name)), ({ id }) => held(labels, id));
  const homes = new Map(
    rules.flatMap(({ tool, findings }, ruleIndex) => findings.map((label) => [label, { tool, ruleIndex }] as const)),
  );
  const comparison = earlier && compare(report, (id) => held(facts.traces, id), earlier, name);
  const context = {
    report,
    rulings: facts.rulings,
    exceptions: new Map(policy.exceptions.map((each) => [each.id, each])),
  };
  const findings = outcomes.map((outcome) => {
    const { id, path } = outcome.finding;
    const label = held(labels, id);
    const placing = {
      label,
      ...held(homes, label),
      language: path === null ? null : facts.languageOf(path),
      change: comparison?.changes.get(id) ?? null,
      trace: held(facts.traces, id),
    };
    return findingOf(outcome, placing, context);
  });
  const inputs = inputsOf(report, facts.scanProblems);
  // Editions of one scanner share a name here, as they share their rules.
  const toolNames = new Map(report.scans.toReversed().map(({ tool }) => [tool.key, tool.name]));
  return {
    version: AUDIT_VERSION,
    name,
    ...facts.heading,
    date: report.today,
    gate: report.gate,
    gateReason: gateReason(report, tally(outcomes)),
    riskScore: report.riskScore,
    suppressing: report.suppressing,
    gaps: gapsOf(report, inputs),
    inputs,
    scans: report.scans.map(({ file, tool, status, full, listsOnlyFiredRules }) => ({
      file,
      tool: held(toolNames, tool.key),
      version: tool.version,
      status,
      full,
      listsOnlyFiredRules,
    })),
    languages,
    rules,
    findings,
    reviews: reviewsOf(report),
    revoked: revokedOf(report),
    catalogues: cataloguesOf(rules, facts.solidity !== null),
    contracts: facts.solidity && contractsOf(facts.solidity, findings, report),
    since: earlier?.name ?? null,
    absent: comparison?.absent ?? [],
    overrides: [...policy.settings.severity].map(([rule, severity]) => ({ rule, severity })),
    problems: [...report.problems],
  };
}
