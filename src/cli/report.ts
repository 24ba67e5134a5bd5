import { relative } from "node:path";
import type { Command } from "commander";
import { EXIT_CODES } from "../model/outcome.ts";
import { bandOf, THRESHOLD_FORMS } from "../model/severity.ts";
import { tally } from "../model/tally.ts";
import { tallyLine } from "../report/phrases.ts";
import { examples, fullScanOption, SARIF_ARGUMENT, sourceRootOption, workspaceOf } from "./options.ts";
import { printProblems, say } from "./output.ts";

interface Flags {
  outputDir?: string;
  name?: string;
  failOn?: string;
  ignore: boolean;
  allowIncomplete?: boolean;
  fullScan?: boolean;
  sourceRoot?: string;
}

async function run(sarif: string[], flags: Flags, command: Command): Promise<void> {
  const { check } = await import("../commands/check.ts");
  const { writeAudit } = await import("../commands/audit/write-audit.ts");
  const { releaseOf } = await import("../report/audit/sections/summary.ts");
  const { changesLine } = await import("../report/audit/sections/changes.ts");
  const workspace = workspaceOf(command);
  const checked = await check(workspace, { ...flags, sarif, noIgnore: !flags.ignore });
  const { folder, audit } = await writeAudit(workspace, checked, flags);
  const { headline, because } = releaseOf(audit);

  printProblems(audit.problems);
  if (audit.gaps.length > 0) say("INCOMPLETE: findings may be missing");
  say(`${tallyLine(tally(checked.report.outcomes))}; risk score ${audit.riskScore} (${bandOf(audit.riskScore)})`);
  if (audit.since !== null) say(`Since ${audit.since}: ${changesLine(audit)}`);
  say(`${headline}: ${because}.`);
  say(`Wrote ${relative(workspace.cwd, folder)}; open report.html or REPORT.md there.`);
  if (audit.gate === "error") process.exitCode = EXIT_CODES.error;
}

export function addReport(program: Command): void {
  program
    .command("report")
    .description("write the next audit_N folder: a report for an outside auditor")
    .argument("[sarif...]", SARIF_ARGUMENT)
    .option("--output-dir <dir>", "the folder that holds the audits (default: the top of the repository)")
    .option("--name <name>", "what the report calls the repository (default: from its remote, else its folder)")
    .option("--fail-on <level>", `the lowest severity that is reported as blocking: ${THRESHOLD_FORMS} (default: high)`)
    .option("--no-ignore", "turn every suppression off")
    .option("--allow-incomplete", "exit 0 after a failed scan; the audit is marked INCOMPLETE either way")
    .addOption(fullScanOption())
    .addOption(sourceRootOption())
    .addHelpText(
      "after",
      examples(
        "reprieve report scan.sarif",
        'reprieve report scan.sarif --full-scan --output-dir audits --name "Vault"',
      ),
    )
    .addHelpText("after", "\nFindings do not change the exit code: `reprieve check` is the gate.")
    .action(run);
}
