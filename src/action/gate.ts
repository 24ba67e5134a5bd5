import { appendFileSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setOutput } from "@actions/core";
import { blobUrlOf } from "../commands/blob-url.ts";
import { check } from "../commands/check.ts";
import { openWorkspace } from "../commands/workspace.ts";
import { writeFindings, writeOutputs } from "../commands/write-outputs.ts";
import type { Gate } from "../model/outcome.ts";
import { tally } from "../model/tally.ts";
import { annotationsOf } from "../report/annotations.ts";
import { paint, renderProblems, renderTerminal } from "../report/terminal.ts";
import { flagInput, input, listInput } from "./inputs.ts";
import { annotate, log } from "./log.ts";

/** The check, with its files, annotations, summary and outputs. None of it needs a token. */
export async function runGate(): Promise<Gate> {
  const { env } = process;
  const workspace = openWorkspace({ cwd: env.GITHUB_WORKSPACE, root: input("root"), today: input("today") });
  // A folder of its own, so that two steps in one job do not overwrite each other.
  const folder = mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), "reprieve-"));
  const files = {
    output: input("output") ?? join(folder, "filtered.sarif"),
    auditOutput: input("audit-output"),
    summary: join(folder, "summary.md"),
  };
  const checked = await check(workspace, {
    sarif: listInput("sarif"),
    failOn: input("fail-on"),
    sourceRoot: input("source-root"),
    noIgnore: flagInput("no-ignore"),
    allowIncomplete: flagInput("allow-incomplete"),
    fullScan: flagInput("full-scan"),
    outputs: [files.output, files.auditOutput],
  });
  const { report, sarifFile, completeSummaryFile } = await writeOutputs(workspace, checked, {
    ...files,
    blobUrl: blobUrlOf(workspace, env),
  });
  const findingsFile = join(folder, "findings.json");
  writeFindings(report, findingsFile);

  const plain = paint(false);
  log(renderProblems(report.problems, plain));
  log(renderTerminal(report, { paint: plain, includeDismissed: flagInput("include-dismissed") ?? false, all: false }));
  for (const annotation of annotationsOf(report)) annotate(annotation);
  if (env.GITHUB_STEP_SUMMARY && completeSummaryFile)
    appendFileSync(env.GITHUB_STEP_SUMMARY, readFileSync(files.summary));

  const { open, suppressed, resurfaced, blocking } = tally(report.outcomes);
  const outputs = {
    "sarif-file": sarifFile,
    "findings-file": findingsFile,
    "summary-file": completeSummaryFile,
    "risk-score": report.riskScore,
    open,
    suppressed,
    resurfaced,
    blocking,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");
  return report.gate;
}
