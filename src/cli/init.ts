import type { Command } from "commander";
import type { InitRequest } from "../commands/init/init.ts";
import { refuse } from "../model/problem.ts";
import { examples, workspaceOf } from "./options.ts";
import { isInteractive, say } from "./output.ts";

async function run(flags: InitRequest & { yes?: boolean }, command: Command): Promise<void> {
  const { applyInit, planInit } = await import("../commands/init/init.ts");
  const workspace = workspaceOf(command);
  const plan = planInit(workspace, flags);
  const { inventory, files, kept, action } = plan;
  const scanners = [inventory.semgrep && "Semgrep", inventory.solidity && "Slither"].filter(Boolean).join(" and ");
  say(`Found ${inventory.languages.join(", ") || "no language that init knows"}; the scan uses ${scanners}.`);
  for (const path of kept) say(`  keep   ${path} (it exists)`);
  for (const path of files.keys()) say(`  write  ${path}`);
  if (files.size === 0) return say("Nothing to do.");
  if (!flags.yes) {
    if (!isInteractive()) refuse("confirmation-required", "nothing was written", "pass --yes to write these files");
    const { agree } = await import("./prompts.ts");
    if (!(await agree("Write these files?"))) return say("Nothing was written.");
  }
  applyInit(workspace, plan);
  say("Done. Next:");
  if (flags.action === undefined) {
    say(
      `  - The workflows use ${action}, which is a guess. Publish your copy of reprieve there, or edit the \`uses:\` lines.`,
    );
  }
  say(`  - Merge these files into ${inventory.defaultBranch}; slash commands work only from there.`);
  say("  - Make the job `reprieve` a required check.");
  say("  - If the code has findings already, run `reprieve baseline` on a scan, so that they do not block.");
}

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write the settings and the GitHub workflows; never overwrites")
    .option("-y, --yes", "do not ask")
    .option(
      "--action <ref>",
      "where your copy of the Action is, as OWNER/REPOSITORY@REF (default: reprieve@v1 under origin's owner)",
    )
    .option("--forks", "also write the second stage, which comments on pull requests from forks")
    .addHelpText("after", examples("reprieve init", "reprieve init --yes --forks --action acme/reprieve@v1"))
    .action(run);
}
