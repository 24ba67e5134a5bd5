import type { Command } from "commander";
import type { PruneReason } from "../commands/prune.ts";
import { count } from "../model/wording.ts";
import { originOf } from "../report/phrases.ts";
import { examples, formatOption, fullScanOption, SARIF_ARGUMENT, sourceRootOption, workspaceOf } from "./options.ts";
import { printJson, say } from "./output.ts";

const REASONS: Record<PruneReason, string> = {
  ended: "revoked or renewed",
  "code-gone": "its file or function is gone, or has another name",
  "not-reported": "a full scan no longer reports it",
};

async function run(
  sarif: string[],
  flags: { write?: boolean; fullScan?: boolean; sourceRoot?: string; format: string },
  command: Command,
): Promise<void> {
  const { prune } = await import("../commands/prune.ts");
  const { dismissals, baseline, exceptions, unseen } = await prune(workspaceOf(command), { ...flags, sarif });
  const records = [
    ...dismissals.map(({ dismissal: { id, finding }, because }) => ({
      kind: "dismissal",
      id,
      rule: finding.rule,
      path: finding.path,
      because,
    })),
    ...baseline.map(({ entry, because }) => ({
      kind: "baseline",
      id: null,
      rule: entry.rule,
      path: entry.path,
      because,
    })),
  ];
  if (flags.format === "json")
    return printJson({
      schema: 1,
      written: flags.write ?? false,
      records,
      unusedExceptions: exceptions.map(({ id }) => id),
      unseen,
    });
  for (const { id, rule, path, because } of records)
    say(`${id ?? "baseline entry"}  ${path ?? "(no location)"}  ${rule}: ${REASONS[because]}`);
  for (const { id, origin } of exceptions) say(`${id} matched no finding; delete it from ${originOf(origin)} yourself`);
  if (unseen > 0)
    say(`Kept ${count(unseen, "record")} that this scan did not see. If it covered everything, pass --full-scan.`);
  if (records.length === 0) say("Nothing to remove.");
  else
    say(
      flags.write
        ? `Removed ${count(records.length, "record")}.`
        : `Would remove ${count(records.length, "record")}; pass --write to do it.`,
    );
}

export function addPrune(program: Command): void {
  program
    .command("prune")
    .description("list dismissals and baseline entries that are no longer needed")
    .argument("[sarif...]", SARIF_ARGUMENT)
    .option("--write", "remove them")
    .addOption(fullScanOption())
    .addOption(sourceRootOption())
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("reprieve prune scan.sarif", "reprieve prune scan.sarif --full-scan --write"))
    .action(run);
}
