import { appendFileSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setOutput } from "@actions/core";
import { type Checked, type CheckRequest, check } from "../commands/check.ts";
import { prefixOf } from "../commands/prefix.ts";
import type { CheckedOnGitHub } from "../commands/pull-request/check-pull.ts";
import { blobUrlOf } from "../commands/workflow/blob-url.ts";
import { isPlain, type Job } from "../commands/workflow/job.ts";
import { openWorkspace, type Workspace } from "../commands/workspace.ts";
import { withProblems, writeFindings, writeOutputs } from "../commands/write-outputs.ts";
import type { Gate } from "../model/outcome.ts";
import { type Problem, problemsOf } from "../model/problem.ts";
import { artifactName } from "../model/slash-command.ts";
import { tally } from "../model/tally.ts";
import { annotationsOf, fromTop, problemAnnotation } from "../report/annotations.ts";
import { paint, renderProblems, renderTerminal } from "../report/terminal.ts";
import { flagInput, input, listInput, wishesInput } from "./inputs.ts";
import { annotate, log } from "./log.ts";

/** An audit that was asked for and could not be written is an error, and costs no other output. */
async function auditIfAsked(workspace: Workspace, checked: Checked): Promise<{ folder?: string; problems: Problem[] }> {
  if (!flagInput("report") || checked.scans.logs.length === 0) return { problems: [] };
  const { writeAudit } = await import("../commands/audit/write-audit.ts");
  try {
    const { folder } = await writeAudit(workspace, checked, {
      outputDir: input("report-dir"),
      name: process.env.GITHUB_REPOSITORY,
    });
    return { folder, problems: [] };
  } catch (thrown) {
    return { problems: problemsOf(thrown) };
  }
}

/** The check, with its files, annotations, summary and outputs; then, given a token, its comments. */
export async function runGate(job: Job): Promise<Gate> {
  const { env } = process;
  const wishes = wishesInput();
  const workspace = openWorkspace({ cwd: env.GITHUB_WORKSPACE, root: input("root"), today: input("today") });
  // A folder of its own, so that two steps in one job do not overwrite each other.
  const folder = mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), "reprieve-"));
  const files = {
    output: input("output") ?? join(folder, "filtered.sarif"),
    auditOutput: input("audit-output"),
    summary: join(folder, "summary.md"),
  };
  const request: CheckRequest = {
    sarif: listInput("sarif"),
    failOn: input("fail-on"),
    sourceRoot: input("source-root"),
    noIgnore: flagInput("no-ignore"),
    allowIncomplete: flagInput("allow-incomplete"),
    fullScan: flagInput("full-scan"),
    outputs: [files.output, files.auditOutput],
  };
  const checked: CheckedOnGitHub = isPlain(job)
    ? await check(workspace, request)
    : await (await import("../commands/workflow/check-on-github.ts")).checkOnGitHub(workspace, request, job);
  const audit = await auditIfAsked(workspace, checked);
  const audited = { ...checked, report: withProblems(checked.report, audit.problems) };
  const { report, sarifFile, completeSummaryFile } = await writeOutputs(workspace, audited, {
    ...files,
    blobUrl: blobUrlOf(workspace, env),
  });
  const findingsFile = join(folder, "findings.json");
  const findings = await checked.describe?.(report);
  writeFindings(report, findingsFile, findings);

  const plain = paint(false);
  log(renderProblems(report.problems, plain));
  log(renderTerminal(report, { paint: plain, includeDismissed: flagInput("include-dismissed") ?? false, all: false }));
  if (env.GITHUB_STEP_SUMMARY && completeSummaryFile)
    appendFileSync(env.GITHUB_STEP_SUMMARY, readFileSync(files.summary));

  const { open, suppressed, resurfaced, blocking } = tally(report.outcomes);
  const outputs = {
    "sarif-file": sarifFile,
    "findings-file": findingsFile,
    "findings-artifact": findings && artifactName(findings.pull),
    "summary-file": completeSummaryFile,
    "report-folder": audit.folder,
    "risk-score": report.riskScore,
    open,
    suppressed,
    resurfaced,
    blocking,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");

  const { site, trigger } = job;
  if (site && ((findings && wishes.comments) || wishes.status || wishes.trackingIssue)) {
    const { announce } = await import("../commands/workflow/announce.ts");
    // These come first, since GitHub shows only ten warnings.
    for (const notice of await announce(site, trigger, { report, findings }, wishes, env))
      annotate(problemAnnotation(notice));
  }
  const prefix = prefixOf(workspace.root);
  for (const annotation of annotationsOf(report)) annotate(fromTop(prefix, annotation));
  return report.gate;
}
