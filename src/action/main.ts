import { setOutput } from "@actions/core";
import { followsUp, jobOf } from "../commands/workflow/job.ts";
import { EXIT_CODES, type Gate } from "../model/outcome.ts";
import { problemsOf } from "../model/problem.ts";
import { problemAnnotation } from "../report/annotations.ts";
import { runFollowUp } from "./follow-up.ts";
import { runGate } from "./gate.ts";
import { input, listInput } from "./inputs.ts";
import { annotate } from "./log.ts";

// If the process ends before there is a decision, the job fails.
process.exitCode = EXIT_CODES.error;

async function run(): Promise<Gate> {
  try {
    const job = jobOf(process.env, input("token") ?? "");
    return listInput("sarif").length === 0 && followsUp(job) ? await runFollowUp(job) : await runGate(job);
  } catch (thrown) {
    for (const problem of problemsOf(thrown)) annotate(problemAnnotation(problem));
    return "error";
  }
}

run().then((gate) => {
  setOutput("gate", gate);
  process.exitCode = EXIT_CODES[gate];
});
