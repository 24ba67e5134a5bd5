import type { Command } from "commander";
import { recheck } from "../../commands/feedback/recheck.ts";
import { openReview, type ReviewRequest } from "../../commands/review.ts";
import { VERDICTS_FILE } from "../../model/policy.ts";
import { isError } from "../../model/problem.ts";
import { count } from "../../model/wording.ts";
import { jsonRecheck, renderCommands, renderResurfaced, renderUnreported } from "../../report/feedback/recheck.ts";
import { workspaceOf } from "../options.ts";
import { isInteractive, paintFor, print, printJson, printProblems, say } from "../output.ts";

interface Flags extends ReviewRequest {
  list?: boolean;
  by?: string;
  format: string;
}

/** What another command needs in order to see the same findings. */
function flagsFor({ sarif = [], sourceRoot }: ReviewRequest, command: Command): string[] {
  const { root, today } = command.optsWithGlobals<{ root?: string; today?: string }>();
  const given = [
    ...sarif.map((file) => ["--sarif", file]),
    ["--source-root", sourceRoot],
    ["--root", root],
    ["--today", today],
  ];
  return given.flatMap(([flag, value]) => (flag && value ? [flag, value] : []));
}

export async function runRecheck(files: string[], flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(command);
  const request = { ...flags, sarif: [...files, ...(flags.sarif ?? [])] };
  const review = await openReview(workspace, request);
  const { report } = review.checked;
  const result = await recheck(review.checked, flagsFor(request, command));
  const { resurfaced, unreported } = result;
  // After a failed scan or with a broken pin, "nothing resurfaced" would be false comfort.
  const problems = report.problems.filter((problem) => isError(problem) || problem.file === VERDICTS_FILE);
  printProblems(problems);
  if (problems.some(isError)) process.exitCode = 2;
  if (flags.format === "json") return printJson({ schema: 1, ...jsonRecheck(result), problems });
  if (resurfaced.length > 0 && isInteractive() && !flags.list) {
    await (await import("./walk.ts")).walk(workspace, review, resurfaced, flags.by);
  } else {
    for (const each of resurfaced) print(`${renderResurfaced(each, report, paintFor())}${renderCommands(each)}\n`);
    say(`${count(resurfaced.length, "finding")} resurfaced after a scanner upgrade.`);
  }
  print(renderUnreported(unreported));
}
