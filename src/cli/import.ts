import { type Command, Option } from "commander";
import type { Import, ImportRequest, Plan } from "../commands/import/import.ts";
import type { Answers } from "../commands/import/terms.ts";
import { dayFrom } from "../commands/workspace.ts";
import { addDays, type Day } from "../model/day.ts";
import { GROUNDS } from "../model/decision.ts";
import { IMPORT_FORMATS, type ImportFormat } from "../model/import.ts";
import { refuse } from "../model/problem.ts";
import { count } from "../model/wording.ts";
import { importedLines } from "../report/imported.ts";
import { byOption, examples, formatOption, sarifOption, sourceRootOption, workspaceOf } from "./options.ts";
import { isInteractive, printJson, say } from "./output.ts";

interface Flags extends ImportRequest, Answers {
  alerts?: string | true;
  from?: ImportFormat;
  folder?: string;
  dryRun?: boolean;
  format: string;
}

const SUGGESTED_DAYS = 90;

/** Asks once for each thing that entries lack. Undefined when the person gives up. */
async function planByAsking(job: Import, given: Answers, today: Day): Promise<Plan | undefined> {
  const [{ waitingFor }, { askDay, askReason }] = await Promise.all([
    import("../commands/import/import.ts"),
    import("./prompts.ts"),
  ]);
  const answers = { ...given };
  const entries = (amount: number): string => count(amount, "entry has", "entries have");
  let plan = await job.plan(answers);
  if (waitingFor(plan, "reason") > 0) {
    const question = `${entries(waitingFor(plan, "reason"))} no reason. Why is that safe to hide?`;
    answers.reason = await askReason(question, false);
    if (answers.reason === undefined) return undefined;
    plan = await job.plan(answers);
  }
  if (waitingFor(plan, "date") > 0) {
    const question = `${entries(waitingFor(plan, "date"))} no expiry. Review by which day?`;
    answers.reviewBy = await askDay(question, addDays(today, SUGGESTED_DAYS));
    if (answers.reviewBy === undefined) return undefined;
    plan = await job.plan(answers);
  }
  return plan;
}

async function run(file: string | undefined, flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(command);
  const { alerts, dryRun, format } = flags;
  if ((file === undefined) === (alerts === undefined))
    refuse("invalid-option", "import takes one list", "name a file, or pass --alerts, but not both");
  const answers = {
    ...flags,
    reviewBy: flags.reviewBy === undefined ? undefined : dayFrom(flags.reviewBy, "--review-by"),
  };
  const [{ readAlertList, readFileList }, { Import }] = await Promise.all([
    import("../commands/import/read.ts"),
    import("../commands/import/import.ts"),
  ]);
  const list =
    file === undefined
      ? await readAlertList(workspace, alerts === true ? undefined : alerts)
      : readFileList(workspace, file, flags);
  const job = await Import.open(workspace, list, flags);
  const mayAsk = isInteractive() && !dryRun && format === "text";
  const plan = await (mayAsk ? planByAsking(job, answers, workspace.today) : job.plan(answers));
  if (!plan) return say("Nothing was imported.");
  const imported = await job.carryOut(plan, { dryRun });
  if (format === "json") return printJson({ schema: 1, ...imported });
  for (const line of importedLines(imported)) say(line);
}

export function addImport(program: Command): void {
  program
    .command("import")
    .description("turn another tool's ignore list, or dismissed code scanning alerts, into exceptions and dismissals")
    .argument("[file]", "the list, which is recognised by its content and its name")
    .option("--alerts [owner/name]", "read a repository's dismissed code scanning alerts (default: this one's)")
    .option("--reason <text>", "for entries that give none")
    .option("--review-by <date>", "for entries that have no expiry")
    .addOption(
      new Option("--as <ground>", "for entries that do not say what kind of decision they are").choices(GROUNDS),
    )
    .option("--force", "needed to dismiss a critical finding, with a reason of 30 characters or more")
    .option("--dry-run", "show what would be imported, and write nothing")
    .addOption(new Option("--from <format>", "the file's format (default: recognised)").choices(IMPORT_FORMATS))
    .option("--folder <dir>", "the folder that the list governs, from the top (default: the one that it is in)")
    .option("--tool <name>", "the scanner that the entries are about (default: the list's own)")
    .addOption(byOption())
    .addOption(sarifOption())
    .addOption(sourceRootOption())
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      examples(
        "reprieve import .trivyignore --review-by 2099-04-01 --dry-run",
        'reprieve import slither.db.json --sarif scan.sarif --reason "Triaged during the audit"',
        "reprieve import --alerts --sarif scan.sarif",
      ),
    )
    .action(run);
}
