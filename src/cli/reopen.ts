import type { Command } from "commander";
import type { ReopenRequest } from "../commands/reopen.ts";
import { nameOf } from "../report/phrases.ts";
import { byOption, examples, formatOption, sarifOption, sourceRootOption, workspaceOf } from "./options.ts";
import { printJson, say } from "./output.ts";

async function run(
  ids: string[],
  flags: Omit<ReopenRequest, "ids"> & { format: string },
  command: Command,
): Promise<void> {
  const { reopen } = await import("../commands/reopen.ts");
  const reopened = await reopen(workspaceOf(command), { ...flags, ids });
  if (flags.format === "json") {
    const entries = reopened.map(({ findingId, revocation }) => ({
      finding: findingId,
      revocation: revocation.id,
      revokes: revocation.revokes,
    }));
    return printJson({ schema: 1, reopened: entries });
  }
  for (const { findingId, revocation, stillHiddenBy } of reopened) {
    say(
      `Reopened ${findingId}: ${revocation.id} revokes ${revocation.revokes.join(", ")}.${stillHiddenBy ? ` It is still hidden by ${nameOf(stillHiddenBy)}.` : ""}`,
    );
  }
}

export function addReopen(program: Command): void {
  program
    .command("reopen")
    .description("revoke the dismissals of findings")
    .argument("<id...>", "ids of findings, or of dismissals")
    .option("--reason <text>", "why")
    .addOption(byOption())
    .addOption(sarifOption())
    .addOption(sourceRootOption())
    .addOption(formatOption("text", "json"))
    .addHelpText("after", examples('reprieve reopen 3f9a1c --reason "The argument now comes from a request"'))
    .action(run);
}
