import { setOutput } from "@actions/core";
import { EXIT_CODES, type Gate } from "../model/outcome.ts";
import { problemsOf } from "../model/problem.ts";
import { problemAnnotation } from "../report/annotations.ts";
import { runGate } from "./gate.ts";
import { annotate } from "./log.ts";

// If the process ends before there is a decision, the job fails.
process.exitCode = EXIT_CODES.error;

let gate: Gate = "error";
try {
  gate = await runGate();
} catch (thrown) {
  for (const problem of problemsOf(thrown)) annotate(problemAnnotation(problem));
}
setOutput("gate", gate);
process.exitCode = EXIT_CODES[gate];
