import type { Command } from "commander";
import { check } from "../commands/check.ts";
import { rememberCheck } from "../commands/last-check.ts";
import { blobUrlOf } from "../commands/workflow/blob-url.ts";
import { writeOutputs } from "../commands/write-outputs.ts";
import { EXIT_CODES } from "../model/outcome.ts";
import { THRESHOLD_FORMS } from "../model/severity.ts";
import { count } from "../model/wording.ts";
import { jsonReport } from "../report/json.ts";
import { Summary } from "../report/summary/summary.ts";
import { renderTerminal } from "../report/terminal.ts";
import { examples, formatOption, fullScanOption, SARIF_ARGUMENT, sourceRootOption, workspaceOf } from "./options.ts";
import { paintFor, print, printJson, printProblems, say } from "./output.ts";

interface Flags {
  output?: string;
  auditOutput?: string;
  summary?: string;
  format: "text" | "json" | "markdown";
  failOn?: string;
  includeDismissed?: boolean;
  ignore: boolean;
  allowIncomplete?: boolean;
  fullScan?: boolean;
  sourceRoot?: string;
  all?: boolean;
}

async function run(sarif: string[], flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(command);
  const request = { ...flags, sarif, noIgnore: !flags.ignore, outputs: [flags.output, flags.auditOutput] };
  const checked = await check(workspace, request);
  const blobUrl = blobUrlOf(workspace, process.env);
  const { report } = await writeOutputs(workspace, checked, { ...flags, blobUrl });
  rememberCheck(workspace, request, checked);

  printProblems(report.problems);
  const upgraded = report.outcomes.filter(({ lapse }) => lapse?.because === "scanner-upgraded").length;
  if (upgraded > 0)
    say(
      `${count(upgraded, "finding")} resurfaced after a scanner upgrade; run \`reprieve feedback recheck\``,
      process.stderr,
    );
  const includeDismissed = flags.includeDismissed ?? false;
  if (flags.format === "json") printJson(jsonReport(report, includeDismissed));
  else if (flags.format === "markdown") for (const piece of new Summary(report, blobUrl).complete()) print(piece);
  else print(renderTerminal(report, { paint: paintFor(), includeDismissed, all: flags.all ?? false }));
  process.exitCode = EXIT_CODES[report.gate];
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("hide reviewed findings, list the rest, and pass or fail")
    .argument("[sarif...]", SARIF_ARGUMENT)
    .option("--output <file>", "write the SARIF without hidden results")
    .option("--audit-output <file>", "write the SARIF with hidden results kept and marked")
    .option("--summary <file>", "write the Markdown summary")
    .addOption(formatOption("text", "json", "markdown"))
    .option("--fail-on <level>", `the lowest severity that blocks: ${THRESHOLD_FORMS} (default: high)`)
    .option("--include-dismissed", "list suppressed findings too")
    .option("--no-ignore", "turn every suppression off")
    .option("--allow-incomplete", "let a failed scan through, marked INCOMPLETE")
    .addOption(fullScanOption())
    .addOption(sourceRootOption())
    .option("--all", "in text, list every finding, and not only the worst 200 outside a long baseline")
    .addHelpText(
      "after",
      examples(
        "reprieve check scan.sarif",
        "reprieve check scan.sarif --output filtered.sarif --summary summary.md",
        "reprieve check scan.sarif --format json --include-dismissed --fail-on medium",
      ),
    )
    .action(run);
}
