import { type Command, Option } from "commander";
import { VERDICT_WORDS } from "../model/verdict.ts";
import { byOption, examples, formatOption, sarifOption, sourceRootOption } from "./options.ts";

const RECORD_EXAMPLES = [
  'reprieve feedback 3f9a1c --verdict fp --note "The argument is a constant"',
  "reprieve feedback 3f9a1c --verdict tp",
];

const VERDICTS_HELP = `
Verdicts:
  fp     a false positive: needs --note, and hides the finding until its code or the scanner changes
  tp     a real problem: lifts an earlier fp, and is never baselined
  known  seen, and left visible`;

function verdictOption(description: string): Option {
  return new Option("--verdict <verdict>", description).choices(VERDICT_WORDS);
}

function readingLog(command: Command): Command {
  return command
    .option("--since <when>", "only verdicts of the last days (30d) or weeks (6w), or from a date on")
    .option("--tool <name>", "only this scanner's")
    .option("--rule <name>", "only this rule's")
    .option("--global", "read the rollup of all your repositories");
}

export function addFeedback(program: Command): void {
  const feedback = program
    .command("feedback")
    .description("say whether findings were real, and see which rules waste time")
    .usage("<id...> --verdict tp|fp|known [--note <text>] | <command>")
    .addHelpText("after", VERDICTS_HELP)
    .addHelpText("after", examples(...RECORD_EXAMPLES, "reprieve feedback summary"));

  // Options of `feedback` itself would swallow those of the same name after `list`, so a default command holds them.
  feedback
    .command("record", { isDefault: true })
    .description("log a verdict; the word `record` may be left out")
    .argument("[id...]", "ids from `check`")
    .addOption(verdictOption("what the finding is"))
    .option("--note <text>", "why; required for fp")
    .option("--force", "needed for fp on a critical finding, with a note of 30 characters or more")
    .option("--review-by <date>", "the last day on which an fp holds")
    .addOption(byOption())
    .addOption(sarifOption())
    .addOption(sourceRootOption())
    .addOption(formatOption("text", "json"))
    .addHelpText("after", VERDICTS_HELP)
    .addHelpText("after", examples(...RECORD_EXAMPLES))
    .action(async (ids, flags, command) => (await import("./feedback/record.ts")).runRecord(ids, flags, command));

  feedback
    .command("recheck")
    .description("go through the false positives that a scanner upgrade brought back")
    .argument("[sarif...]", "SARIF files, folders or globs, as with --sarif")
    .addOption(sarifOption())
    .addOption(sourceRootOption())
    .option("--list", "print the commands, and ask nothing even on a terminal")
    .addOption(byOption())
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("reprieve feedback recheck", "reprieve feedback recheck scan.sarif --format json"))
    .action(async (sarif, flags, command) => (await import("./feedback/recheck.ts")).runRecheck(sarif, flags, command));

  readingLog(feedback.command("list").description("show the verdict that stands for each finding, newest first"))
    .addOption(verdictOption("only these verdicts"))
    .option("--all", "superseded verdicts too")
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("reprieve feedback list --verdict fp --since 30d"))
    .action(async (flags, command) => (await import("./feedback/log.ts")).runList(flags, command));

  readingLog(feedback.command("summary").description("show false-positive rates, and the noisiest rules"))
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("reprieve feedback summary", "reprieve feedback summary --global --format json"))
    .action(async (flags, command) => (await import("./feedback/log.ts")).runSummary(flags, command));

  readingLog(feedback.command("export").description("print every verdict, oldest first"))
    .addOption(verdictOption("only these verdicts"))
    .addOption(
      new Option("--append-global", "add them to the rollup in ~/.reprieve, or $REPRIEVE_HOME").conflicts("global"),
    )
    .addOption(formatOption("jsonl", "json", "md", "markdown", "csv"))
    .addHelpText("after", examples("reprieve feedback export --format md", "reprieve feedback export --append-global"))
    .action(async (flags, command) => (await import("./feedback/log.ts")).runExport(flags, command));
}
