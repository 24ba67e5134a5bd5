import type { Command } from "commander";
import { isError } from "../model/problem.ts";
import { count } from "../model/wording.ts";
import { examples, formatOption, workspaceOf } from "./options.ts";
import { printJson, printProblems, say } from "./output.ts";

async function run(flags: { format: string }, command: Command): Promise<void> {
  const { validate } = await import("../commands/validate.ts");
  const { policy, problems } = await validate(workspaceOf(command));
  const errors = problems.filter(isError).length;
  printProblems(problems);
  if (flags.format === "json") printJson({ schema: 1, valid: errors === 0, files: policy.files, problems });
  else {
    const held = [
      count(policy.exceptions.length, "exception"),
      count(policy.decisions.length, "decision"),
      count(policy.baseline.length, "baseline entry", "baseline entries"),
    ];
    say(
      `${errors === 0 ? "Valid" : `Not valid, with ${count(errors, "error")}`}: ${held.join(", ")} in ${count(policy.files.length, "policy file")}.`,
    );
  }
  if (errors > 0) process.exitCode = 2;
}

export function addValidate(program: Command): void {
  program
    .command("validate")
    .description("check the settings, exceptions and decisions without a scan")
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("reprieve validate"))
    .action(run);
}
