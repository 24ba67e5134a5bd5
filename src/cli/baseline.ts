import type { Command } from "commander";
import { placeOf } from "../model/finding.ts";
import { BASELINE_FILE } from "../model/policy.ts";
import { count, some } from "../model/wording.ts";
import { examples, formatOption, SARIF_ARGUMENT, sourceRootOption, workspaceOf } from "./options.ts";
import { printJson, say } from "./output.ts";

const LEFT_OUT = {
  critical: "critical; --force adds them",
  resurfaced: "resurfaced; review them again",
  confirmed: "marked as true positives",
} as const;

async function run(
  sarif: string[],
  flags: { force?: boolean; sourceRoot?: string; format: string },
  command: Command,
): Promise<void> {
  const { baseline } = await import("../commands/baseline.ts");
  const { added, total, leftOut } = await baseline(workspaceOf(command), { ...flags, sarif });
  const reasons = Object.keys(LEFT_OUT) as (keyof typeof LEFT_OUT)[];
  if (flags.format === "json") {
    return printJson({
      schema: 1,
      added,
      total,
      leftOut: reasons.flatMap((because) => leftOut[because].map(({ finding }) => ({ id: finding.id, because }))),
    });
  }
  say(
    `Added ${count(added, "finding")} to ${BASELINE_FILE}, which holds ${total}. They stay visible, and no longer block.`,
  );
  for (const because of reasons.filter((each) => leftOut[each].length > 0)) {
    say(
      `Left out ${count(leftOut[because].length, "finding")} (${LEFT_OUT[because]}): ${some(leftOut[because].map(({ finding }) => placeOf(finding)))}`,
    );
  }
}

export function addBaseline(program: Command): void {
  program
    .command("baseline")
    .description("record today's open findings, so that only new ones block")
    .argument("[sarif...]", SARIF_ARGUMENT)
    .option("--force", "add to an existing baseline, and add critical findings")
    .addOption(sourceRootOption())
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("reprieve baseline scan.sarif"))
    .action(run);
}
