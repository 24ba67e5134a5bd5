import { fstatSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { JudgeRequest } from "../commands/judging/judge.ts";
import { isExamined, JUDGE_DEFAULTS } from "../model/ruling.ts";
import { parseSeverity } from "../model/severity.ts";
import { count } from "../model/wording.ts";
import { examples, formatOption, sarifOption, sourceRootOption, workspaceOf } from "./options.ts";
import { paintFor, print, printJson, printProblems, say } from "./output.ts";

interface Flags extends Omit<JudgeRequest, "ids"> {
  format: string;
}

/** A report on stdin: asked for with `--text -`, or piped in when no other input is named. */
async function pipedReport(ids: readonly string[], flags: Flags): Promise<string | undefined> {
  const named =
    ids.length > 0 || [flags.text, flags.csv, flags.sarif, flags.minSeverity].some((flag) => flag !== undefined);
  if (flags.text !== "-" && (named || fstatSync(0).isCharacterDevice())) return flags.text;
  const hint = setTimeout(
    () => say("Reading a report from stdin. To judge findings, pass --min-severity.", process.stderr),
    2_000,
  );
  const { readReport } = await import("../commands/judging/read-report.ts");
  const text = await readReport(process.stdin).finally(() => clearTimeout(hint));
  return text === "" && flags.text === undefined ? undefined : text;
}

async function run(ids: string[], flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(command);
  const text = await pipedReport(ids, flags);
  const [{ judge }, { jsonRulings, renderRuling, rulingLabel, usageLine }] = await Promise.all([
    import("../commands/judging/judge.ts"),
    import("../report/rulings/ruling.ts"),
  ]);
  const { rulings, usage, warnings, halted } = await judge(
    workspace,
    { ...flags, ids, text },
    {
      announce: (notice) => say(notice, process.stderr),
      warn: printProblems,
      ruled({ id, ruling }, done, total) {
        if (total > 1) say(`[${done}/${total}] ${id} ${rulingLabel(ruling)}`, process.stderr);
      },
    },
  );
  const errors = halted ? [halted] : [];
  printProblems(errors);
  if (!rulings.every(({ ruling }) => isExamined(ruling))) process.exitCode = 2;
  if (flags.format === "json") return printJson(jsonRulings(rulings, usage, [...warnings, ...errors]));
  if (rulings.length === 0)
    return say(`Nothing to judge${flags.csv ? "" : ": no visible finding is that severe; see --min-severity"}.`);
  for (const ruled of rulings) print(`${renderRuling(ruled, paintFor())}\n`);
  say(`${count(rulings.length, "ruling")}; ${usageLine(usage)}. A ruling is a model's advice, and hides nothing.`);
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Write a whole number from 1 to ${most}.`);
  };
}

function severity(text: string): number {
  const parsed = parseSeverity(text);
  if (parsed === undefined)
    throw new InvalidArgumentError("Write critical, high, medium, low, info, or a number from 1 to 10.");
  return parsed;
}

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export function addJudge(program: Command): void {
  program
    .command("judge")
    .description("get a model's second opinion on findings; sends code to its provider, and hides nothing")
    .argument("[id...]", "ids from `check`; with no input named, the visible findings")
    .option("--min-severity <level>", "judge the visible findings from this severity up (default: fail-on)", severity)
    .option("--text <text>", "judge a written report; - or a pipe reads it from stdin")
    .option("--csv <file>", "judge the reports in a sheet with the columns Number, Title and Summary")
    .addOption(sarifOption())
    .addOption(sourceRootOption())
    .addOption(new Option("--provider <name>", "whose API to call").choices(["anthropic", "openai-compatible"]))
    .option("--base-url <url>", "the provider's address")
    .option("--model <name>", "the strong model")
    .option("--fast-model <name>", "the model for the lighter steps")
    .option(
      "--max-calls <count>",
      `the budget of calls for this run (default: ${JUDGE_DEFAULTS.maxCalls})`,
      upTo(1_000_000),
    )
    .option("--timeout <seconds>", `how long to wait for each try (default: ${JUDGE_DEFAULTS.timeout})`, upTo(3_600))
    .option("--parallel <count>", `calls in flight at once (default: ${JUDGE_DEFAULTS.parallel})`, upTo(100))
    .option("--web-search", "allow the provider's web search for claims about outside protocols")
    .option("--no-web-search", "forbid it, whatever the settings say")
    .option("--docs <path>", "a file, folder or glob that describes the project; may be repeated", repeated)
    .option("--scope <path>", "a folder or glob that is in scope; may be repeated", repeated)
    .option("--fresh", "ignore cached rulings")
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      examples(
        "reprieve judge 3f9a1c --provider anthropic",
        "reprieve judge --csv reports.csv --provider openai-compatible --base-url http://localhost:8080/v1 --model my-model",
      ),
    )
    .action(run);
}
