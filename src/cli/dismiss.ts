import { type Command, Option } from "commander";
import type { Dismissed } from "../commands/dismiss.ts";
import type { ReviewRequest } from "../commands/review.ts";
import { dayFrom } from "../commands/workspace.ts";
import { GROUNDS, type Ground } from "../model/decision.ts";
import { placeOf } from "../model/finding.ts";
import { DECISIONS_FOLDER } from "../model/policy.ts";
import { refuse } from "../model/problem.ts";
import { byOption, examples, formatOption, sarifOption, sourceRootOption, workspaceOf } from "./options.ts";
import { isInteractive, printJson, say } from "./output.ts";

interface Flags extends ReviewRequest {
  reason?: string;
  as?: Ground;
  force?: boolean;
  reviewBy?: string;
  by?: string;
  all?: boolean;
  format: string;
}

function printDismissed(dismissed: readonly Dismissed[], verb: string, format: string): void {
  if (format === "json") {
    const entries = dismissed.map(({ outcome, dismissal, created }) => ({
      finding: outcome.finding.id,
      dismissal: dismissal.id,
      created,
    }));
    return printJson({ schema: 1, dismissed: entries });
  }
  for (const {
    outcome: { finding, lapse },
    dismissal,
    created,
  } of dismissed) {
    say(
      `${created ? verb : "Already dismissed"} ${finding.id}  ${placeOf(finding)}  ${finding.rule.key}  (${dismissal.id})`,
    );
    if (lapse) say(`  It was back because ${lapse.detail}. The reason is now: ${dismissal.reason}`);
  }
  if (dismissed.some(({ created }) => created))
    say(`Commit .reprieve/ to share this. The decisions are in ${DECISIONS_FOLDER}/.`);
  if (dismissed.length === 0) say("Nothing to do.");
}

function reviewDate({ reviewBy }: Flags): string | undefined {
  return reviewBy === undefined ? undefined : dayFrom(reviewBy, "--review-by");
}

async function runDismiss(ids: string[], flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(command);
  const request = { ...flags, reviewBy: reviewDate(flags) };
  if (ids.length === 0 && !isInteractive())
    refuse(
      "id-required",
      "no finding was named",
      "give ids from `reprieve check`, or run this on a terminal to walk through them",
    );
  const { reason } = flags;
  if (ids.length > 0 && reason === undefined)
    refuse("reason-required", "a dismissal needs a reason", 'add --reason "why this is safe"');
  const [{ openReview }, { dismiss }] = await Promise.all([
    import("../commands/review.ts"),
    import("../commands/dismiss.ts"),
  ]);
  const review = await openReview(workspace, flags);
  if (ids.length === 0 || reason === undefined) return (await import("./walk.ts")).walk(workspace, review, request);
  printDismissed(
    await dismiss(workspace, review, review.select(ids), { ...request, reason }),
    "Dismissed",
    flags.format,
  );
}

async function runReconfirm(ids: string[], flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(command);
  const request = { ...flags, reviewBy: reviewDate(flags) };
  if (ids.length === 0 && !flags.all && !isInteractive())
    refuse("id-required", "no finding was named", "give ids from `reprieve check`, or --all");
  const [{ openReview }, { reconfirm, reconfirmable }] = await Promise.all([
    import("../commands/review.ts"),
    import("../commands/dismiss.ts"),
  ]);
  const review = await openReview(workspace, flags);
  if (ids.length === 0 && !flags.all) return (await import("./walk.ts")).walk(workspace, review, request, "resurfaced");
  printDismissed(
    await reconfirm(workspace, review, ids.length > 0 ? review.select(ids) : reconfirmable(review), request),
    "Reconfirmed",
    flags.format,
  );
}

export function addDismiss(program: Command): void {
  const shared = (command: Command): Command =>
    command
      .option("--review-by <date>", "the last day on which it holds")
      .addOption(byOption())
      .addOption(sarifOption())
      .addOption(sourceRootOption())
      .addOption(formatOption("text", "json"));
  shared(
    program
      .command("dismiss")
      .description("hide findings for as long as their code stays the same")
      .argument("[id...]", "ids from `check`; with none, walk through the visible findings")
      .option("--reason <text>", "why they are safe to hide")
      .addOption(
        new Option("--as <ground>", "what kind of decision this is (default: false-positive)").choices(GROUNDS),
      )
      .option("--force", "needed for a critical finding, with a reason of 30 characters or more"),
  )
    .addHelpText(
      "after",
      examples(
        'reprieve dismiss 3f9a1c --reason "The argument is a constant"',
        'reprieve dismiss 3f9a1c --as accepted-risk --review-by 2099-04-01 --reason "Rewrite planned"',
      ),
    )
    .action(runDismiss);
  shared(
    program
      .command("reconfirm")
      .description("renew resurfaced dismissals with their old reason")
      .argument("[id...]", "ids from `check`; with none, walk through the resurfaced findings")
      .option("--all", "every resurfaced dismissal that is neither critical nor ambiguous; read what changed first"),
  )
    .addHelpText("after", examples("reprieve reconfirm", "reprieve reconfirm --all"))
    .action(runReconfirm);
}
