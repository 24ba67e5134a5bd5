import type { Command } from "commander";
import { type Answers, type Context, openContext, type Proposed, propose } from "../../commands/exception/new.ts";
import { proposeReviewDate, proposeScope, type Scope } from "../../commands/exception/proposal.ts";
import { writeExceptions } from "../../commands/exception/write.ts";
import type { ReviewRequest } from "../../commands/review.ts";
import { dayFrom } from "../../commands/workspace.ts";
import { refuse } from "../../model/problem.ts";
import { Secrets } from "../../model/secrets.ts";
import { jsonException } from "../../report/exception-list.ts";
import { jsonFinding } from "../../report/json.ts";
import { workspaceOf } from "../options.ts";
import { isInteractive, printJson, printProblems, say } from "../output.ts";
import { showProposed } from "./show.ts";

interface Flags extends ReviewRequest, Partial<Omit<Answers, "paths" | "pattern">> {
  reason?: string;
  path?: string[];
  pattern?: string | false;
  yes?: boolean;
  dryRun?: boolean;
  format: string;
}

/** The answers that came as flags. A `pattern` that is there and undefined means that none is wanted. */
function givenIn(flags: Flags): Partial<Answers> {
  const { as, rule, tool, name, owner, approvedBy, ticket, force, path, pattern } = flags;
  const justification = flags.justification ?? flags.reason;
  const reviewBy = flags.reviewBy === undefined ? undefined : dayFrom(flags.reviewBy, "--review-by");
  const all = { as, justification, rule, tool, paths: path, reviewBy, name, owner, approvedBy, ticket, force };
  const given = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  return pattern === undefined ? given : { ...given, pattern: pattern === false ? undefined : pattern };
}

function withProposals({ workspace, settings, review, target }: Context, given: Partial<Answers>): Answers {
  const scope: Partial<Scope> = review && target ? proposeScope(target, review.checked.report) : {};
  const answers = { ...scope, ...given };
  const { as, justification, rule, paths } = answers;
  if (as === undefined || justification === undefined || rule === undefined || paths === undefined) {
    const needed = { "--as": as, "--justification": justification, "--rule": rule, "--path": paths };
    const missing = Object.entries(needed).flatMap(([flag, value]) => (value === undefined ? flag : []));
    const shortcut =
      rule === undefined || paths === undefined ? "; a finding's id stands in for --rule and --path" : "";
    refuse(
      "answer-required",
      `an exception needs ${missing.join(", ")}`,
      `add what is missing, or answer on a terminal${shortcut}`,
    );
  }
  const reviewBy = answers.reviewBy ?? proposeReviewDate(workspace.today, as, settings.maxReviewDays);
  return { ...answers, as, justification, rule, paths, reviewBy };
}

export async function runNew(id: string | undefined, flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(command);
  const given = givenIn(flags);
  const context = await openContext(workspace, id, flags);
  const inText = flags.format === "text";
  let proposed: Proposed | undefined;
  if (inText && !flags.yes && isInteractive()) {
    proposed = await (await import("./interview.ts")).interview(context, given, flags.dryRun ?? false);
  } else {
    proposed = await propose(context, withProposals(context, given));
    if (inText) showProposed(proposed, context);
    else printProblems(proposed.problems);
  }
  const [written] =
    proposed && !flags.dryRun ? await writeExceptions(workspace, context.settings, [proposed.draft]) : [];
  if (inText || !proposed)
    return say(written ? `Wrote ${written.exception.origin.file}. Commit it to share it.` : "Nothing was written.");
  printJson({
    schema: 1,
    written: written !== undefined,
    exception: jsonException((written ?? proposed).exception, context.review?.checked.report.secrets ?? new Secrets()),
    hides: proposed.hides?.map(jsonFinding) ?? null,
    problems: proposed.problems,
  });
}
