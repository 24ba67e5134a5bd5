import { posix } from "node:path";
import type { Job } from "../commands/workflow/job.ts";
import type { Gate } from "../model/outcome.ts";
import { isError, refuse } from "../model/problem.ts";
import { isOutside } from "../model/source.ts";
import { problemAnnotation } from "../report/annotations.ts";
import { input, wishesInput } from "./inputs.ts";
import { annotate, log } from "./log.ts";

/** There is no checkout here, so the root is only a path in the repository. */
function prefixInput(): string {
  const root = posix.normalize(`${input("root") ?? "."}/`);
  if (isOutside(root))
    refuse("invalid-root", `the input root is "${input("root")}"`, "write a folder from the top of the repository");
  return root === "./" ? "" : root;
}

/** Answers commands, and comments for forks. A refused command is an answer, and does not fail the job. */
export async function runFollowUp({ trigger, site }: Job): Promise<Gate> {
  if (trigger.kind === "irrelevant") log(`Nothing to do: ${trigger.why}.\n`);
  if (trigger.kind !== "comment" && trigger.kind !== "workflow-run") return "pass";
  if (!site)
    refuse("no-token", "commands cannot be answered without a token", "leave the `token` input at its default");
  const { followUp } = await import("../commands/workflow/follow-up.ts");
  const problems = await followUp(site, trigger, prefixInput(), wishesInput());
  for (const problem of problems) annotate(problemAnnotation(problem));
  return problems.some(isError) ? "error" : "pass";
}
