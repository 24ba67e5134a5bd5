import { type Answers, type Context, type Proposed, propose } from "../../commands/exception/new.ts";
import { proposeReviewDate, proposeScope, type Scope } from "../../commands/exception/proposal.ts";
import type { Ground } from "../../model/decision.ts";
import { placeOf } from "../../model/finding.ts";
import { isVisible } from "../../model/outcome.ts";
import { Refusal } from "../../model/problem.ts";
import { isCritical } from "../../model/severity.ts";
import { severityLabel } from "../../report/phrases.ts";
import { renderFinding } from "../../report/terminal.ts";
import { paintFor, print, printProblems } from "../output.ts";
import { ask, askDay, askReason, choose } from "../prompts.ts";
import { showProposed } from "./show.ts";

const MOST_OFFERED = 200;

/** Unwinds the interview when the person presses Ctrl-C or Escape. */
class Cancelled extends Error {}

async function answered<T>(question: Promise<T | undefined>): Promise<T> {
  const answer = await question;
  if (answer === undefined) throw new Cancelled();
  return answer;
}

async function askText(message: string, initial?: string, fault = required): Promise<string> {
  return (await answered(ask(message, fault, initial))).trim();
}

function required(typed: string): string | undefined {
  return typed === "" ? "This is required." : undefined;
}

async function withTarget(context: Context): Promise<Context> {
  const visible = context.review?.checked.report.outcomes.filter(isVisible).slice(0, MOST_OFFERED) ?? [];
  if (visible.length === 0) return context;
  // An id of digits alone would be a number as a key, and jump the queue.
  const choices = visible.map(({ finding }) => [
    `#${finding.id}`,
    `${severityLabel(finding.severity)}  ${placeOf(finding)}  ${finding.rule.key}`,
  ]);
  const chosen = await answered(
    choose<string>("Which finding?", { ...Object.fromEntries(choices), none: "None of these: name a rule" }),
  );
  return { ...context, target: visible.find(({ finding }) => `#${finding.id}` === chosen)?.finding };
}

/** Commas inside braces belong to their glob. */
function globsIn(typed: string): string[] {
  return typed
    .split(/,(?![^{]*\})/)
    .map((glob) => glob.trim())
    .filter(Boolean);
}

/** Asks for whatever is not `settled`, starting from the `earlier` answers or else the proposals. */
async function askAll(
  { workspace, settings, target }: Context,
  settled: Partial<Answers>,
  earlier: Partial<Answers>,
): Promise<Answers> {
  const grounds = {
    "false-positive": "A false positive: the scanner is wrong",
    "accepted-risk": "An accepted risk: it is real, and we live with it",
  };
  const as = settled.as ?? (await answered(choose<Ground>("What is it?", grounds)));
  const critical = target !== undefined && isCritical(target.severity);
  const justification =
    settled.justification ?? (await answered(askReason("Why is it safe to hide?", critical, earlier.justification)));
  const rule = settled.rule ?? target?.rule.key ?? (await askText("Which rule?", earlier.rule));
  let paths = settled.paths;
  if (!paths) {
    const offered = earlier.paths?.join(", ");
    const typed = await askText("In which paths? Globs, with commas between them", offered);
    // A proposed path may hold a comma of its own.
    paths = earlier.paths && typed === offered ? earlier.paths : globsIn(typed);
  }
  const pattern =
    "pattern" in settled
      ? settled.pattern
      : (await askText("Which code? An RE2 pattern, or nothing for any", earlier.pattern, () => undefined)) ||
        undefined;
  const proposedDate = earlier.reviewBy ?? proposeReviewDate(workspace.today, as, settings.maxReviewDays);
  const reviewBy = settled.reviewBy ?? (await answered(askDay("Review it by when?", proposedDate)));
  return { ...earlier, ...settled, as, justification, rule, paths, pattern, reviewBy };
}

async function tryOut(context: Context, answers: Answers): Promise<Proposed | undefined> {
  try {
    const proposed = await propose(context, answers);
    showProposed(proposed, context);
    return proposed;
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    printProblems(thrown.problems);
    return undefined;
  }
}

async function converse(opening: Context, given: Partial<Answers>, dryRun: boolean): Promise<Proposed | undefined> {
  const context = opening.target || given.rule !== undefined ? opening : await withTarget(opening);
  const report = context.review?.checked.report;
  const outcome = report?.outcomes.find(({ finding }) => finding === context.target);
  const scope: Partial<Scope> = report && outcome ? proposeScope(outcome.finding, report) : {};
  if (report && outcome) print(`\n${renderFinding(outcome, report, paintFor(), 3)}`);
  let answers = await askAll(context, given, scope);
  for (;;) {
    const proposed = await tryOut(context, answers);
    if (proposed && dryRun) return proposed;
    const choices = {
      write: proposed !== undefined && "Write it",
      change: "Change the answers",
      quit: "Write nothing",
    };
    const next = await answered(choose("What now?", choices));
    if (next !== "change") return next === "write" ? proposed : undefined;
    answers = await askAll(context, { as: answers.as }, answers);
  }
}

/** Asks, shows what the answers would hide, and lets the person change them. Undefined when they give up. */
export async function interview(
  context: Context,
  given: Partial<Answers>,
  dryRun: boolean,
): Promise<Proposed | undefined> {
  try {
    return await converse(context, given, dryRun);
  } catch (thrown) {
    if (thrown instanceof Cancelled) return undefined;
    throw thrown;
  }
}
