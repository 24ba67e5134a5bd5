import { addDays, type Day } from "../../model/day.ts";
import { compareText } from "../../model/order.ts";
import { LEDGER_BRANCH, VERDICTS_FILE } from "../../model/policy.ts";
import { isError, type Problem, Refusal, refuse } from "../../model/problem.ts";
import { toolKey } from "../../model/tool.ts";
import { oldestFirst, type Verdict, type VerdictWord, verdictKey } from "../../model/verdict.ts";
import { historiesOf } from "../../model/verdict-history.ts";
import { shorten } from "../../model/wording.ts";
import { policyOf } from "../check.ts";
import { dayFrom, type Workspace } from "../workspace.ts";
import { readRollup } from "./rollup.ts";

export { toStoredVerdict } from "../../policy/verdicts.ts";

export interface LogRequest {
  /** Read the rollup in place of this repository's log. */
  global?: boolean;
  verdict?: VerdictWord;
  /** `30d`, `6w`, or a date. */
  since?: string;
  tool?: string;
  rule?: string;
}

export interface Log {
  /** Each finding's verdicts, oldest first. */
  histories: Verdict[][];
  /** Whether the request's filters let a verdict through. */
  wanted(verdict: Verdict): boolean;
  /** The lines that were skipped. */
  problems: Problem[];
}

function firstDayOf(since: string, today: Day): Day {
  const [, amount, unit = ""] = /^(\d{1,4})\s*(d|days?|w|weeks?)$/i.exec(since.trim()) ?? [];
  if (amount !== undefined) return addDays(today, -Number(amount) * (/^w/i.test(unit) ? 7 : 1));
  if (/^\d+[-/.]\d+[-/.]\d/.test(since.trim())) return dayFrom(since, "--since");
  return refuse(
    "invalid-option",
    `--since is "${shorten(since, 40)}"`,
    "write days as 30d, weeks as 6w, or a date as YYYY-MM-DD",
  );
}

function filterOf({ verdict: word, since, tool, rule }: LogRequest, today: Day): Log["wanted"] {
  const from = since === undefined ? "" : firstDayOf(since, today);
  const key = tool === undefined ? undefined : toolKey(tool);
  const tail = `.${rule}`;
  return ({ verdict, at, finding }) =>
    at >= from &&
    (word === undefined || verdict === word) &&
    (key === undefined || finding.tool === key) &&
    (rule === undefined || finding.rule === rule || finding.rule.endsWith(tail));
}

/** A broken exception is no reason to withhold the verdicts. */
function concernsVerdicts({ file, code, message }: Problem): boolean {
  return (
    file === VERDICTS_FILE ||
    file?.startsWith(LEDGER_BRANCH) ||
    /\bledger\b/.test(file === null ? `${code} ${message}` : "")
  );
}

export async function readLog(workspace: Workspace, request: LogRequest): Promise<Log> {
  const wanted = filterOf(request, workspace.today);
  const read = request.global ? readRollup() : await policyOf(workspace);
  const problems = read.problems.filter((problem) => request.global || concernsVerdicts(problem));
  if (problems.some(isError)) throw new Refusal(problems);
  return { histories: historiesOf(read.verdicts), wanted, problems };
}

/** The verdict that stands for each finding, where the filters let it through. */
export function standingIn({ histories, wanted }: Log): Verdict[] {
  return histories.map((history) => history[history.length - 1] as Verdict).filter(wanted);
}

/** Superseded verdicts too. */
export function everyVerdictIn({ histories, wanted }: Log): Verdict[] {
  return histories.flat().filter(wanted);
}

/** The same whichever way a merge ordered the lines. */
export function inOrder(verdicts: readonly Verdict[]): Verdict[] {
  return verdicts.toSorted((a, b) => oldestFirst(a, b) || compareText(verdictKey(a), verdictKey(b)));
}
