import type { Command } from "commander";
import { listExceptions } from "../../commands/exception/list.ts";
import type { ReviewRequest } from "../../commands/review.ts";
import { isError } from "../../model/problem.ts";
import { jsonException, renderExceptions } from "../../report/exception-list.ts";
import { workspaceOf } from "../options.ts";
import { print, printJson, printProblems, say } from "../output.ts";

export async function runList(
  files: string[],
  flags: ReviewRequest & { due?: boolean; format: string },
  command: Command,
): Promise<void> {
  const sarif = [...files, ...(flags.sarif ?? [])];
  const { listed: all, secrets, problems } = await listExceptions(workspaceOf(command), { ...flags, sarif });
  const listed = all.filter(({ state }) => !flags.due || state === "due" || state === "expired");
  printProblems(problems);
  if (problems.some(isError)) process.exitCode = 2;
  if (flags.format === "json") {
    const exceptions = listed.map(({ exception, ...use }) => ({ ...jsonException(exception, secrets), ...use }));
    return printJson({ schema: 1, exceptions, problems });
  }
  if (listed.length === 0)
    return say(flags.due ? "No exception is due." : "No exceptions yet. `reprieve exception new` writes one.");
  print(renderExceptions(listed));
  if (listed.some(({ matches }) => matches === null))
    say("To count matches, pass --sarif FILE or run `reprieve check` first.");
}
