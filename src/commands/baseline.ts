import { matchBaseline } from "../anchor/baseline.ts";
import { identityOf } from "../anchor/bind.ts";
import { type BaselineEntry, recordOf } from "../model/decision.ts";
import type { Outcome } from "../model/outcome.ts";
import { BASELINE_FILE } from "../model/policy.ts";
import { isError, Refusal, refuse } from "../model/problem.ts";
import { isCritical } from "../model/severity.ts";
import { count } from "../model/wording.ts";
import { serialiseBaseline } from "../policy/baseline.ts";
import { storagePath } from "../source/root.ts";
import { replaceFile } from "../source/write-file.ts";
import { findConfirmations } from "../triage/confirmations.ts";
import { type Checked, check } from "./check.ts";
import type { ScanRequest } from "./read-scans.ts";
import type { Workspace } from "./workspace.ts";

export interface Baselined {
  added: number;
  total: number;
  /** Visible findings that were not added, by the reason. */
  leftOut: { critical: Outcome[]; resurfaced: Outcome[]; confirmed: Outcome[] };
}

/** A check that stored records may be changed on: nothing failed, nothing is stale, and every record could be read. */
export async function soundCheck(workspace: Workspace, request: ScanRequest): Promise<Checked> {
  const checked = await check(workspace, { ...request, allowIncomplete: false });
  const faults = checked.report.problems.filter(
    (problem) => isError(problem) || problem.code === "stale-scan" || problem.file === BASELINE_FILE,
  );
  if (faults.length > 0) {
    throw new Refusal(
      faults.map((problem) => ({
        ...problem,
        level: "error",
        help: problem.code === "failed-scan" ? "repair the scan; nothing was changed" : problem.help,
      })),
    );
  }
  return checked;
}

export function writeBaseline({ root }: Workspace, entries: readonly BaselineEntry[]): void {
  replaceFile(storagePath(root, BASELINE_FILE), serialiseBaseline(entries));
}

/** Records the open findings as predating adoption. Entries are only added here; `prune` removes them. */
export async function baseline(workspace: Workspace, request: ScanRequest & { force?: boolean }): Promise<Baselined> {
  const { report, survey } = await soundCheck(workspace, request);
  const { policy, outcomes } = report;
  const { isConfirmed } = await findConfirmations(policy.verdicts, survey);
  const leftOut: Baselined["leftOut"] = { critical: [], resurfaced: [], confirmed: [] };
  const adding = outcomes.filter((outcome) => {
    const { state, finding } = outcome;
    if (state === "suppressed" || outcome.baseline) return false;
    const why =
      state === "resurfaced"
        ? state
        : isConfirmed(finding)
          ? "confirmed"
          : isCritical(finding.severity) && !request.force
            ? "critical"
            : null;
    if (why) leftOut[why].push(outcome);
    return why === null;
  });
  const exists = policy.files.includes(BASELINE_FILE);
  if (exists && adding.length > 0 && !request.force) {
    refuse(
      "baseline-exists",
      `there is a baseline already, and this would add ${count(adding.length, "finding")} to it`,
      "fix or dismiss them, or pass --force",
      { file: BASELINE_FILE },
    );
  }
  // An entry whose finding has risen in severity makes way for the new one.
  const covered = await matchBaseline(policy.baseline, survey, () => false);
  const outgrown = new Set(adding.map(({ finding }) => covered.get(finding)));
  const entries = policy.baseline.filter((entry) => !outgrown.has(entry));
  for (const [index, { finding }] of adding.entries()) {
    workspace.progress(`recording ${index + 1} of ${adding.length}`);
    const { tool, rule, path, severity } = recordOf(finding);
    entries.push({
      tool,
      rule,
      path,
      severity,
      inCheckout: path !== null && report.source.exists(path),
      ...(await identityOf(finding, survey)),
    });
  }
  if (adding.length > 0 || !exists) writeBaseline(workspace, entries);
  return { added: adding.length, total: entries.length, leftOut };
}
