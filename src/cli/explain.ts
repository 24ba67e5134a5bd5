import type { Command } from "commander";
import type { ReviewRequest } from "../commands/review.ts";
import { renderFinding } from "../report/terminal.ts";
import { examples, formatOption, sarifOption, sourceRootOption, workspaceOf } from "./options.ts";
import { paintFor, print, printJson, say } from "./output.ts";

async function run(id: string, flags: ReviewRequest & { format: string }, command: Command): Promise<void> {
  const [{ openReview }, { explain }, { explanationParts, jsonExplanation }] = await Promise.all([
    import("../commands/review.ts"),
    import("../commands/explain.ts"),
    import("../report/explanation.ts"),
  ]);
  const review = await openReview(workspaceOf(command), flags);
  const outcome = review.find(id) ?? review.refuseUnknown(id);
  const explanation = await explain(review.checked, outcome);
  if (flags.format === "json") return printJson(jsonExplanation(explanation));
  print(renderFinding({ ...outcome, considered: [] }, review.checked.report, paintFor(), 2));
  for (const { lead, items } of explanationParts(explanation)) {
    print("\n");
    say(lead);
    for (const item of items) say(`  - ${item}`);
  }
}

export function addExplain(program: Command): void {
  program
    .command("explain")
    .description("say why a finding is hidden, open or back")
    .argument("<id>", "an id from `check`")
    .addOption(sarifOption())
    .addOption(sourceRootOption())
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("reprieve explain 3f9a1c"))
    .action(run);
}
