#!/usr/bin/env node
import { CommanderError } from "commander";
import { problemsOf } from "../model/problem.ts";
import { jsonRefusal } from "../report/json.ts";
import { clearProgress, printJson, printProblems } from "./output.ts";
import { createProgram } from "./program.ts";

let wantsJson = false;
const program = createProgram().hook("preAction", (_program, command) => {
  wantsJson = command.opts().format === "json";
});

try {
  await program.parseAsync();
} catch (thrown) {
  if (thrown instanceof CommanderError) {
    process.exitCode = thrown.exitCode === 0 ? 0 : 2;
  } else {
    if (process.env.REPRIEVE_DEBUG) console.error(thrown);
    const problems = problemsOf(thrown);
    printProblems(problems);
    if (wantsJson) printJson(jsonRefusal(problems));
    process.exitCode = 2;
  }
}
clearProgress();
