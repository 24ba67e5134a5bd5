import type { Command } from "commander";
import {
  everyVerdictIn,
  inOrder,
  type Log,
  type LogRequest,
  readLog,
  standingIn,
  toStoredVerdict,
} from "../../commands/feedback/log.ts";
import { appendToRollup } from "../../commands/feedback/rollup.ts";
import { summarise } from "../../commands/feedback/summary.ts";
import { count, figure } from "../../model/wording.ts";
import { safeJson } from "../../report/escape/log-text.ts";
import { jsonVerdict, renderVerdicts, verdictRows, verdictsInMarkdown } from "../../report/feedback/verdict-list.ts";
import { renderVerdictSummary } from "../../report/feedback/verdict-summary.ts";
import { workspaceOf } from "../options.ts";
import { print, printJson, printProblems, say } from "../output.ts";

interface Flags extends LogRequest {
  all?: boolean;
  appendGlobal?: boolean;
  format: string;
}

async function open(flags: Flags, command: Command): Promise<Log> {
  const log = await readLog(workspaceOf(command), flags);
  printProblems(log.problems);
  return log;
}

function sayNone({ histories }: Log, flags: Flags): void {
  if (histories.length > 0) say("No verdict fits these filters.");
  else if (flags.global)
    say("The rollup is empty. `reprieve feedback export --append-global` adds a repository's verdicts.");
  else say("No verdicts yet. `reprieve dismiss` and `reprieve feedback <id>` record them.");
}

export async function runList(flags: Flags, command: Command): Promise<void> {
  const log = await open(flags, command);
  const verdicts = inOrder(flags.all ? everyVerdictIn(log) : standingIn(log)).reverse();
  if (flags.format === "json") printJson({ schema: 1, verdicts: verdicts.map(jsonVerdict), problems: log.problems });
  else if (verdicts.length === 0) sayNone(log, flags);
  else print(renderVerdicts(verdicts));
}

export async function runSummary(flags: Flags, command: Command): Promise<void> {
  const log = await open(flags, command);
  const summary = summarise(log);
  if (flags.format === "json") printJson({ schema: 1, ...summary, problems: log.problems });
  else if (summary.totals.findings === 0) sayNone(log, flags);
  else print(renderVerdictSummary(summary));
}

export async function runExport(flags: Flags, command: Command): Promise<void> {
  const log = await open(flags, command);
  const verdicts = inOrder(everyVerdictIn(log));
  if (flags.appendGlobal) {
    const { problems, ...rolledUp } = appendToRollup(workspaceOf(command), verdicts);
    printProblems(problems);
    if (flags.format === "json") return printJson({ schema: 1, ...rolledUp, problems: [...log.problems, ...problems] });
    const { added, repository, file, present } = rolledUp;
    return say(`Added ${count(added, "verdict")} from ${repository} to ${file}; it held ${figure(present)} already.`);
  }
  if (flags.format === "json") printJson({ schema: 1, verdicts: verdicts.map(jsonVerdict), problems: log.problems });
  else if (flags.format === "jsonl")
    print(verdicts.map((verdict) => `${safeJson(toStoredVerdict(verdict))}\n`).join(""));
  else if (flags.format === "csv") print((await import("../../report/escape/csv.ts")).csv(verdictRows(verdicts)));
  else print(verdictsInMarkdown(verdicts, new Set(standingIn(log))));
}
