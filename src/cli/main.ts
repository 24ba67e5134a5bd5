import { CommanderError } from "commander";
import { problemsOf } from "../model/problem.ts";
import { jsonRefusal } from "../report/json.ts";
import { clearProgress, printJson, printProblems } from "./output.ts";
import { createProgram } from "./program.ts";

let wantsJson = false;

function fail(thrown: unknown): void {
  if (thrown instanceof CommanderError) {
    process.exitCode = thrown.exitCode === 0 ? 0 : 2;
    return;
  }
  if (process.env.REPRIEVE_DEBUG) console.error(thrown);
  const problems = problemsOf(thrown);
  printProblems(problems);
  if (wantsJson) printJson(jsonRefusal(problems));
  process.exitCode = 2;
}

let finished = false;
// A promise that never settles ends the process quietly, and that must not look like a pass.
process.on("exit", () => {
  if (!finished) process.exitCode ||= 2;
});

createProgram(process.argv[2])
  .hook("preAction", (_program, command) => {
    wantsJson = command.opts().format === "json";
  })
  .parseAsync()
  .catch(fail)
  .finally(() => {
    finished = true;
    clearProgress();
  });
