import type { Finding } from "../model/finding.ts";
import { groupBy } from "../model/grouping.ts";
import { error, FAILED_SCAN, type Problem, warning } from "../model/problem.ts";
import { Secrets } from "../model/secrets.ts";
import { isOutside, type Source } from "../model/source.ts";
import { count, some } from "../model/wording.ts";
import { assignIds } from "./ids.ts";
import type { Log } from "./log.ts";
import { type ReadRun, readRun, type ScanOptions } from "./run.ts";

export interface Input extends Omit<ScanOptions, "file"> {
  log: Log;
}

/** All that the SARIF files say. */
export interface Reading {
  logs: Log[];
  runs: ReadRun[];
  findings: Finding[];
  secrets: Secrets;
  problems: Problem[];
}

const SET_ROOT = "pass --source-root, or set `root` for the scan in .reprieve.yml";

export function readLogs(inputs: readonly Input[], source: Source): Reading {
  const secrets = new Secrets();
  const runs = inputs.flatMap(({ log, ...options }) =>
    log.runs.map((run) => readRun(run, { ...options, file: log.file }, source, secrets)),
  );
  // Only now are all secrets known, and a finding may quote its neighbour's.
  if (!secrets.isEmpty) for (const run of runs) mask(run, secrets);
  const findings = assignIds(
    runs.map((run) => run.findings),
    source,
    secrets,
  );
  const problems = [
    ...inputs.filter(({ log }) => log.runs.length === 0).map(({ log }) => failure("it holds no runs", log.file)),
    ...runs.flatMap((run) => problemsOf(run, source)),
    ...staleScans(findings),
  ];
  return { logs: inputs.map(({ log }) => log), runs, findings, secrets, problems };
}

function mask(run: ReadRun, secrets: Secrets): void {
  run.scan.notes = run.scan.notes.map((note) => secrets.mask(note));
  for (const finding of run.findings) {
    const { path } = finding;
    finding.message = secrets.mask(finding.message, path);
    finding.detail = secrets.mask(finding.detail, path);
    finding.fix &&= secrets.mask(finding.fix, path);
    for (const step of finding.steps) step.note = secrets.mask(step.note, step.path);
    for (const entry of finding.scannerSuppressions) entry.justification = secrets.mask(entry.justification, path);
  }
  for (const rule of run.scan.rules) {
    // Some scanners describe a rule with the message or the match of its first result.
    [rule.title, rule.description, rule.help] = [
      secrets.mask(rule.title),
      secrets.mask(rule.description),
      secrets.mask(rule.help),
    ];
  }
}

function failure(why: string, file: string): Problem {
  const help = "repair the scan, or pass --allow-incomplete to go on with what it found";
  return error(FAILED_SCAN, `the scan failed: ${why}`, help, { file });
}

function problemsOf({ scan, findings, rivalRoots, doubt }: ReadRun, source: Source): Problem[] {
  const at = { file: scan.file };
  const problems: Problem[] = [];
  if (scan.status === "failed") problems.push(failure(some(scan.notes, 2), scan.file));
  if (scan.status === "partial") {
    const message = `${scan.tool.name} did not cover everything: ${some(scan.notes, 1)}`;
    problems.push(warning("partial-scan", message, "findings there may be missing; see the scanner's log", at));
  }
  if (doubt)
    problems.push(
      warning("empty-scan", `holds no results, and ${doubt}`, "check in its log that it analysed your code", at),
    );
  if (rivalRoots.length > 0) {
    problems.push(warning("ambiguous-root", `its paths fit several folders: ${some(rivalRoots)}`, SET_ROOT, at));
    return problems;
  }
  const paths = new Set<string>();
  for (const { path, subject } of findings) if (path !== null && subject !== "dependency") paths.add(path);
  const missing = [...paths].filter((path) => !source.exists(path)).sort();
  if (missing.length === paths.size ? missing.length > 0 : missing.some(isOutside)) {
    const message = `${count(missing.length, "path")} not found in the repository: ${some(missing, 2)}`;
    problems.push(warning("unresolved-path", message, `if the scanner ran in another folder, ${SET_ROOT}`, at));
  }
  return problems;
}

function staleScans(findings: readonly Finding[]): Problem[] {
  const byFile = groupBy(
    findings.filter((finding) => finding.stale),
    (finding) => finding.path ?? "",
  );
  return [...byFile].map(([file, stale]) => {
    const line = stale.reduce((least, finding) => Math.min(least, finding.span?.line ?? 1), Number.POSITIVE_INFINITY);
    const message = `is not the file that was scanned: the code of ${count(stale.length, "finding")} is not where the scanner saw it`;
    return warning("stale-scan", message, "delete the old SARIF and scan again; until then they cannot be dismissed", {
      file,
      line,
    });
  });
}
