import type { Command } from "commander";
import { count, some } from "../model/wording.ts";
import { ledgerLine } from "../report/phrases.ts";
import { examples, formatOption, workspaceOf } from "./options.ts";
import { printJson, printProblems, say } from "./output.ts";

async function run(flags: { dryRun?: boolean; format: string }, command: Command): Promise<void> {
  const { sync } = await import("../commands/ledger/sync.ts");
  const synced = await sync(workspaceOf(command), flags, process.env);
  const { ledger, evidence, decisions, verdicts, waiting, problems } = synced;
  printProblems(problems);
  if (flags.format === "json") {
    const copied = { decisions: decisions.map(({ id }) => id), verdicts: verdicts.length };
    return printJson({ schema: 1, written: !flags.dryRun, ledger, evidence, ...copied, waiting, problems });
  }
  const what = `${count(decisions.length, "decision")} and ${count(verdicts.length, "verdict")}`;
  if (decisions.length + verdicts.length === 0) say(`Nothing to copy. ${ledgerLine(synced)}`);
  else say(`${flags.dryRun ? "Would copy" : "Copied"} ${what} into .reprieve/. ${ledgerLine(synced)}`);
  if (waiting.length === 0) return;
  const pulls = some(
    waiting.map((pull) => `#${pull}`),
    10,
  );
  say(
    evidence === "github"
      ? `Left out, as not merged: ${pulls}.`
      : `Left out, as git's history does not show them merged: ${pulls}. Set GITHUB_TOKEN to ask GitHub.`,
  );
}

export function addSync(program: Command): void {
  program
    .command("sync")
    .description("copy the decisions made on merged pull requests into the work tree")
    .option("--dry-run", "only say what would be copied")
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples("reprieve sync", "reprieve sync --dry-run"))
    .action(run);
}
