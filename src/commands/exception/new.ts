import type { Day } from "../../model/day.ts";
import type { Ground } from "../../model/decision.ts";
import type { Finding } from "../../model/finding.ts";
import { refuse } from "../../model/problem.ts";
import { Secrets } from "../../model/secrets.ts";
import type { Settings } from "../../model/settings.ts";
import { hasWords, shorten, some } from "../../model/wording.ts";
import { maskedPattern } from "../../report/exception-list.ts";
import { checkReasonLength, checkReviewDate } from "../../triage/terms.ts";
import { policyOf } from "../check.ts";
import { openReview, type Review, type ReviewRequest, reviewIfAny } from "../review.ts";
import type { Workspace } from "../workspace.ts";
import { type Preview, preview, previewWithoutScan } from "./preview.ts";
import type { Scope } from "./proposal.ts";
import { type Draft, type ExceptionFile, planExceptions } from "./write.ts";

/** What a new exception is written against. */
export interface Context {
  workspace: Workspace;
  settings: Settings;
  review: Review | undefined;
  /** The finding that it is for, if one was named. */
  target: Finding | undefined;
}

export interface Answers extends Scope {
  as: Ground;
  justification: string;
  reviewBy: Day;
  name?: string;
  owner?: string;
  approvedBy?: string;
  ticket?: string;
  /** The pattern may spell out a value that a scanner calls a secret. */
  force?: boolean;
}

export interface Proposed extends Preview, ExceptionFile {
  draft: Draft;
}

export async function openContext(
  workspace: Workspace,
  id: string | undefined,
  request: ReviewRequest,
): Promise<Context> {
  const review = await (id === undefined ? reviewIfAny(workspace, request) : openReview(workspace, request));
  const { settings } = review?.checked.report.policy ?? (await policyOf(workspace));
  return { workspace, settings, review, target: id === undefined ? undefined : review?.select([id])[0]?.finding };
}

function draftOf({ workspace, review, target }: Context, answers: Answers): Draft {
  const { rule, paths, pattern, justification, reviewBy } = answers;
  const secrets = review?.checked.report.secrets ?? new Secrets();
  const mask = (text: string): string => secrets.mask(text, target?.path).trim();
  if (!hasWords(justification))
    refuse("reason-required", "an exception needs a justification", "say why these findings are safe to hide");
  checkReasonLength(justification, "justification");
  checkReviewDate(reviewBy, workspace.today);
  if (!answers.force && pattern !== undefined && maskedPattern(pattern, secrets, target?.path) !== pattern) {
    refuse(
      "secret-in-pattern",
      "the pattern spells out a value that the scan calls a secret",
      "put .+ in its place, or pass --force if it is only a placeholder",
    );
  }
  const name = mask(answers.name ?? shorten(`${rule} in ${some(paths, 2)}`, 120));
  return { ...answers, name, justification: mask(justification) };
}

/** The file that these answers make, and what it would hide. Writes nothing. */
export async function propose(context: Context, answers: Answers): Promise<Proposed> {
  const { workspace, settings, review, target } = context;
  const draft = draftOf(context, answers);
  const [file] = (await planExceptions(workspace, settings, [draft])) as [ExceptionFile];
  const { exception } = file;
  const effect = review
    ? await preview(exception, review.checked, target)
    : previewWithoutScan(exception, workspace.checkout);
  return { ...file, ...effect, draft };
}
