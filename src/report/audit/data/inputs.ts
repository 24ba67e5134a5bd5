import type { AuditInput } from "../../../model/audit.ts";
import { groupBy } from "../../../model/grouping.ts";
import { compareText } from "../../../model/order.ts";
import type { Report } from "../../../model/outcome.ts";
import { BASELINE_FILE, LEDGER_BRANCH, SETTINGS_FILE, VERDICTS_FILE } from "../../../model/policy.ts";
import { isError, isIncomplete, type Problem } from "../../../model/problem.ts";
import { count, some } from "../../../model/wording.ts";
import { coverageOf, ledgerLine } from "../../phrases.ts";

function sarifInputs({ scans }: Report, scanProblems: readonly Problem[]): AuditInput[] {
  const problems = groupBy(scanProblems, ({ file }) => file);
  const byFile = groupBy(scans, ({ file }) => file);
  const read = [...byFile].map(([name, runs]): AuditInput => {
    const notes = runs.map((scan) => `${scan.tool.name}: ${count(scan.findings, "result")}, ${coverageOf(scan)}`);
    return {
      kind: "sarif",
      name,
      status: runs.every(({ status }) => status === "complete") ? "loaded" : "partial",
      notes: [...notes, ...(problems.get(name) ?? []).map(({ message }) => message)],
    };
  });
  const unread = scanProblems
    .filter((problem) => isIncomplete(problem) && !byFile.has(problem.file ?? ""))
    .map(({ file, message }): AuditInput => {
      const name = file === null || file === SETTINGS_FILE ? "(a required scan)" : file;
      return { kind: "sarif", name, status: "failed", notes: [message] };
    });
  return [...read, ...unread].sort((a, b) => compareText(a.name, b.name));
}

function policyInputs({ policy, secrets }: Report): AuditInput[] {
  const problems = groupBy(policy.problems, ({ file }) => file);
  const origins = [...policy.exceptions, ...policy.decisions, ...policy.ignore.lines];
  const entries = new Map([...groupBy(origins, ({ origin }) => origin?.file)].map(([file, all]) => [file, all.length]));
  entries.set(BASELINE_FILE, policy.baseline.length).set(VERDICTS_FILE, policy.verdicts.length);
  const names = new Set([...policy.files, ...policy.problems.flatMap(({ file }) => file ?? [])]);
  return [...names].sort().map((name) => {
    const own = problems.get(name) ?? [];
    const loaded = entries.get(name) ?? 0;
    const settings = name === SETTINGS_FILE;
    const failed = !settings && loaded === 0 && own.length > 0;
    const notes = own.map(({ line, message }) => (line === null ? "" : `line ${line}: `) + secrets.mask(message));
    return {
      kind: "policy",
      name,
      status: failed ? "failed" : own.some(isError) ? "partial" : "loaded",
      notes: failed ? notes : [settings ? "settings" : count(loaded, "entry", "entries"), ...notes],
    };
  });
}

export function inputsOf(report: Report, scanProblems: readonly Problem[]): AuditInput[] {
  const ledger: AuditInput = {
    kind: "ledger",
    name: LEDGER_BRANCH,
    status: report.ledger === null ? "absent" : "loaded",
    notes: [ledgerLine(report)],
  };
  return [...sarifInputs(report, scanProblems), ...policyInputs(report), ledger];
}

/** Why findings may be missing. */
export function gapsOf({ scans }: Report, inputs: readonly AuditInput[]): string[] {
  const unread = inputs.filter(({ kind, status }) => kind === "sarif" && status === "failed");
  const broken = scans.filter(({ status }) => status !== "complete");
  return [
    ...unread.map(({ name, notes }) => `${name} did not load: ${notes.join("; ")}`),
    ...broken.map(
      ({ tool, file, status, notes }) =>
        `${tool.name} ${status === "failed" ? "failed" : "did not cover everything"} in ${file}: ${some(notes)}`,
    ),
  ];
}
