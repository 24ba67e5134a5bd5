import type { Command } from "commander";
import { policyOf } from "../../commands/check.ts";
import {
  findException,
  proposeRenewal,
  type Renewal,
  type Renewed,
  renewExceptions,
} from "../../commands/exception/renew.ts";
import { dayFrom } from "../../commands/workspace.ts";
import { renderExceptionBrief } from "../../report/exception-list.ts";
import { workspaceOf } from "../options.ts";
import { isInteractive, print, printJson, say } from "../output.ts";

interface Flags {
  reviewBy?: string;
  yes?: boolean;
  format: string;
}

function sayRenewed({ exception: { id, status, origin, reviewBy: was }, reviewBy, elsewhere }: Renewed): void {
  if (was === reviewBy) return say(`${id} already holds through ${was}; --review-by sets another date.`);
  say(`Renewed ${id} through ${reviewBy} (it was ${was}) in ${origin.file}.`);
  if (status !== "active") say(`  Its status is ${status}, so it still hides nothing.`);
  if (elsewhere) say("  That file belongs to another repository; commit it there.");
}

export async function runRenew(ids: string[], flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(command);
  const given = flags.reviewBy === undefined ? undefined : dayFrom(flags.reviewBy, "--review-by");
  const asking = given === undefined && !flags.yes && flags.format === "text" && isInteractive();
  const policy = await policyOf(workspace);
  const renewals: Renewal[] = [];
  for (const exception of new Set(ids.map((id) => findException(policy, id)))) {
    const proposed = given ?? proposeRenewal(exception, workspace.today, policy.settings.maxReviewDays);
    if (asking) print(renderExceptionBrief(exception));
    const reviewBy = asking
      ? await (await import("../prompts.ts")).askDay("If that still holds, until when?", proposed)
      : proposed;
    if (reviewBy === undefined) return say("Nothing was changed.");
    renewals.push({ exception, reviewBy });
  }
  const renewed = renewExceptions(workspace, policy, renewals);
  if (flags.format === "text") return renewed.forEach(sayRenewed);
  const entries = renewed.map(({ exception: { id, origin, reviewBy: was }, reviewBy }) => ({
    id,
    file: origin.file,
    was,
    reviewBy,
  }));
  printJson({ schema: 1, renewed: entries });
}
