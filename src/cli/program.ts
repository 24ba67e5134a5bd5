import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { withoutCommands } from "../report/escape/log-text.ts";
import { addBaseline } from "./baseline.ts";
import { addCheck } from "./check.ts";
import { addDismiss } from "./dismiss.ts";
import { addException } from "./exception.ts";
import { addExplain } from "./explain.ts";
import { addFeedback } from "./feedback.ts";
import { addImport } from "./import.ts";
import { addInit } from "./init.ts";
import { addJudge } from "./judge.ts";
import { examples } from "./options.ts";
import { addPrune } from "./prune.ts";
import { addReopen } from "./reopen.ts";
import { addReport } from "./report.ts";
import { addSync } from "./sync.ts";
import { addValidate } from "./validate.ts";

/**
 * Each file here only declares its command, and imports the code behind it when it runs. `firstWord` is the command
 * line's, and spares a check from declaring the others.
 */
export function createProgram(firstWord?: string): Command {
  const program = new Command("reprieve")
    .description(manifest.description)
    .version(manifest.version)
    .option("--root <dir>", "the top of the repository (default: found from the current folder)")
    .option("--today <date>", "the day to judge review dates by, as YYYY-MM-DD (default: today in UTC)")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(withoutCommands(text)) })
    .showHelpAfterError("(--help shows the usage and examples)")
    .exitOverride()
    .addHelpText(
      "after",
      examples("reprieve check scan.sarif", 'reprieve dismiss 3f9a1c --reason "The argument is a constant"'),
    )
    .addHelpText(
      "after",
      "\nExit codes: 0 success or the gate passes; 1 blocking findings; 2 bad input, a refusal or a failed scan.",
    );
  const commands = [
    addCheck,
    addDismiss,
    addReopen,
    addExplain,
    addException,
    addBaseline,
    addPrune,
    addValidate,
    addInit,
    addSync,
    addFeedback,
    addImport,
    addReport,
    addJudge,
  ];
  for (const add of firstWord === "check" ? [addCheck] : commands) add(program);
  return program;
}
