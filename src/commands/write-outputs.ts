import { basename } from "node:path";
import type { Report, Suppression } from "../model/outcome.ts";
import { attempt, error, type Problem } from "../model/problem.ts";
import { PULL_FINDINGS_VERSION, type PullFindings } from "../model/pull-findings.ts";
import { safeJson } from "../report/escape/log-text.ts";
import { jsonReport } from "../report/json.ts";
import { historyOf } from "../report/phrases.ts";
import { SUMMARY_BYTES, Summary } from "../report/summary/summary.ts";
import type { Json } from "../sarif/json.ts";
import { pastUploadLimits, UPLOAD_GZIP_BYTES } from "../sarif/upload-limits.ts";
import { auditLog, filteredLog, type Hidden, serialiseLog } from "../sarif/write.ts";
import { gzipBytesNear } from "../source/gzip-size.ts";
import { replaceFile } from "../source/write-file.ts";
import { gateOf } from "../triage/gate.ts";
import type { Checked } from "./check.ts";
import { realPath } from "./read-scans.ts";
import type { Workspace } from "./workspace.ts";

export interface OutputRequest {
  /** The SARIF without hidden results. */
  output?: string;
  /** The SARIF with hidden results kept and marked. */
  auditOutput?: string;
  /** The Markdown summary. */
  summary?: string;
  /** What a repository path is appended to, for the summary's links. */
  blobUrl?: string;
}

export interface Written {
  /** With any problem that writing met. */
  report: Report;
  sarifFile: string | null;
  /** The summary with every row: the summary itself, or the file beside it when that had to shrink. */
  completeSummaryFile: string | null;
}

export function withProblems(report: Report, added: readonly Problem[]): Report {
  const problems = [...report.problems, ...added];
  return { ...report, problems, gate: gateOf(report.outcomes, problems, report.proposals) };
}

function hiddenIn({ outcomes }: Report): Hidden {
  const hidden = new Map<string, Suppression>();
  for (const { state, finding, suppression } of outcomes)
    if (state === "suppressed" && suppression) hidden.set(finding.id, suppression);
  return hidden;
}

function historiesIn({ outcomes }: Report): Map<string, string> {
  return new Map(outcomes.flatMap((outcome) => (outcome.lapse ? [[outcome.finding.id, historyOf(outcome)]] : [])));
}

/** Writes all that it can: one output that fails does not stop the others. */
export async function writeOutputs(
  workspace: Workspace,
  { report, scans }: Checked,
  request: OutputRequest,
): Promise<Written> {
  const problems: Problem[] = [];
  const hidden = hiddenIn(report);
  const writeLog = (name: string | undefined, log: () => Json): { path: string; log: Json } | undefined => {
    // An upload with no runs would pass for a clean scan.
    if (name === undefined || scans.logs.length === 0) return undefined;
    const path = realPath(workspace.cwd, name);
    if (scans.unreadable.includes(path)) {
      problems.push(
        error("output-is-input", "was not overwritten, because it could not be read", "repair it, or write elsewhere", {
          file: name,
        }),
      );
      return undefined;
    }
    workspace.progress(`writing ${name}`);
    return attempt(problems, () => {
      const made = log();
      replaceFile(path, serialiseLog(made), { durable: scans.files.includes(path) });
      return { path, log: made };
    });
  };
  writeLog(request.auditOutput, () => auditLog(scans, hidden, historiesIn(report)));
  const filtered = writeLog(request.output, () => filteredLog(scans, hidden));
  if (filtered)
    problems.push(
      ...pastUploadLimits(filtered.log, await gzipBytesNear(filtered.path, UPLOAD_GZIP_BYTES), request.output ?? ""),
    );

  const { summary } = request;
  const path = summary === undefined ? undefined : realPath(workspace.cwd, summary);
  let completeSummaryFile: string | undefined;
  if (path !== undefined && (scans.files.includes(path) || path === filtered?.path)) {
    problems.push(
      error(
        "output-is-input",
        "is a SARIF file of this run, and was not overwritten with the summary",
        "give the summary its own name",
        { file: summary },
      ),
    );
  } else if (path !== undefined) {
    workspace.progress(`writing ${summary}`);
    completeSummaryFile = attempt(problems, () => writeSummary(withProblems(report, problems), path, request.blobUrl));
  }
  return {
    report: withProblems(report, problems),
    sarifFile: filtered?.path ?? null,
    completeSummaryFile: completeSummaryFile ?? null,
  };
}

function writeSummary(report: Report, path: string, blobUrl: string | undefined): string {
  const summary = new Summary(report, blobUrl);
  const whole = summary.completeWithin(SUMMARY_BYTES);
  const completePath = whole === undefined ? `${path.replace(/\.md$/i, "")}.full.md` : path;
  if (whole === undefined) replaceFile(completePath, summary.complete(), { durable: false });
  replaceFile(path, whole ?? summary.shrunk(SUMMARY_BYTES, basename(completePath)), { durable: false });
  return completePath;
}

/** The JSON report with every finding, suppressed ones too. On a pull request it also holds what commands need. */
export function writeFindings(report: Report, path: string, pull?: PullFindings): void {
  const pullRequest = pull && { version: PULL_FINDINGS_VERSION, ...pull };
  replaceFile(path, `${safeJson({ ...jsonReport(report, true), pullRequest })}\n`, { durable: false });
}
