import type { Placed } from "../../github/comments.ts";
import { describeFailure, isForbidden } from "../../github/failure.ts";
import { LEDGER_BRANCH } from "../../model/policy.ts";
import { error, type Problem, Refusal, refuse } from "../../model/problem.ts";
import type { SlashCommand } from "../../model/slash-command.ts";
import { type LedgerRecord, recordPath } from "../../policy/ledger.ts";
import { explanationText, HELP, joinAnswers, refusalText } from "../../report/pull-request/replies.ts";
import type { Desk } from "./desk.ts";
import { accept, type Obeyed, ON_FINDING, type Situation, select } from "./obey.ts";

const MOST_COMMANDS = 50;
const LOOSENING = new Set<SlashCommand["name"]>(["dismiss", "fp", "reconfirm", "accept"]);

export interface Request extends Placed {
  commands: SlashCommand[];
}

export interface Response {
  reply: string;
  refused: boolean;
  /** The commit that the commenter has been told to look at. */
  warned: string | null;
  record: LedgerRecord | null;
  /** `/rerun` was given. */
  rescan: boolean;
}

function problemsOf(thrown: unknown, permission: string): Problem[] {
  if (thrown instanceof Refusal) return thrown.problems;
  const help = isForbidden(thrown)
    ? `give the commands workflow \`${permission}\``
    : "write the command again in a new comment";
  return [error("github-failed", describeFailure(thrown), help)];
}

/** Whether this commenter has already been told that this commit changed things. */
function wasWarned({ conversation }: Desk, { comment }: Request, head: string): boolean {
  const all = [...conversation.comments, ...conversation.threads.flatMap(({ first, replies }) => [first, ...replies])];
  const theirs = new Set(all.filter(({ author }) => author === comment.author).map(({ id }) => id));
  return all.some(
    ({ tag, at }) => tag?.kind === "reply" && tag.warned === head && theirs.has(tag.to) && at <= comment.at,
  );
}

/** Obeys one comment's commands, and records what they decide. Never throws: a failure is an answer too. */
export async function respond(desk: Desk, request: Request): Promise<Response> {
  const { comment, thread, commands } = request;
  const { pull, open } = desk.conversation;
  const path = recordPath(pull, comment.number, thread !== null);
  const response: Response = { reply: "", refused: false, warned: null, record: null, rescan: false };
  const done: Obeyed[] = [];
  const opening = thread?.first.tag?.kind === "finding" && !thread.first.edited ? thread.first.tag : null;
  let head = desk.conversation.head;

  const obey = async (command: SlashCommand): Promise<Obeyed[]> => {
    const { name, mistake } = command;
    if (mistake) refuse("invalid-command", mistake, "see `/help`");
    if (name === "help") return [{ answer: HELP }];
    if (!open && (LOOSENING.has(name) || name === "rerun")) {
      refuse("closed", "this pull request is closed", "use the command line, or an open pull request");
    }
    if (name !== "explain") await desk.authorise(comment, LOOSENING.has(name));
    if (name === "rerun") {
      response.rescan = true;
      return [{ answer: "✅ The scan and the check will run again." }];
    }
    const { findings, justChanged } = await desk.uploads.bind(comment);
    head = findings.head;
    if (name === "explain") {
      return select(command, findings, opening?.id ?? null).chosen.map((entry) => ({ answer: explanationText(entry) }));
    }
    const { settings, ledger } = desk.fetched;
    const records = [...ledger.records.values()].filter((record) => record.pull === pull);
    const situation: Situation = {
      findings,
      settings,
      occasion: { by: { name: comment.author ?? "", source: "github" }, at: comment.at, commit: head },
      earlier: [...records, ...done].flatMap(({ decisions }) => decisions ?? []),
      async confirmUnchanged(what, differs) {
        if (wasWarned(desk, request, head) || !(await justChanged(differs))) return;
        response.warned = head;
        refuse(
          "just-changed",
          `a push changed ${what} minutes before this comment`,
          `look at \`${head.slice(0, 12)}\`, then write the command again`,
        );
      },
    };
    if (name === "accept") return [await accept(command, situation)];
    const { chosen, reason } = select(command, findings, opening?.id ?? null);
    if (name === "judge") {
      const { judgeOnRequest } = await import("./second-opinion.ts");
      return (await judgeOnRequest(desk, findings, chosen)).map((answer) => ({ answer }));
    }
    const secrets = reason === "" ? undefined : desk.secretsOf(findings);
    const results: Obeyed[] = [];
    for (const entry of chosen) {
      const masked = secrets?.mask(reason, entry.finding.path) ?? reason;
      results.push(await ON_FINDING[name](entry, { ...command, reason: masked }, situation));
    }
    return results;
  };

  try {
    if (commands.length > MOST_COMMANDS)
      refuse("too-large", `a comment can hold ${MOST_COMMANDS} commands`, "split it up");
    // An earlier run got as far as the ledger.
    const recorded =
      commands.some(({ name }) => name !== "help" && name !== "explain") && desk.fetched.ledger.records.get(path);
    if (recorded) return { ...response, reply: recorded.reply || "✅ This was recorded earlier.", record: recorded };
  } catch (thrown) {
    return { ...response, refused: true, reply: refusalText("reprieve", problemsOf(thrown, "contents: write")) };
  }
  for (const command of commands) {
    try {
      done.push(...(await obey(command)));
    } catch (thrown) {
      response.refused = true;
      const name = command.name === "help" && command.mistake ? "reprieve" : command.name;
      done.push({ answer: refusalText(name, problemsOf(thrown, "actions: write")) });
    }
  }

  const record: LedgerRecord = {
    pull,
    root: desk.venue.root,
    head,
    comment: comment.url,
    by: comment.author ?? "",
    at: comment.at,
    decisions: [...new Map(done.flatMap(({ decisions = [] }) => decisions).map((each) => [each.id, each])).values()],
    verdicts: done.flatMap(({ verdicts = [] }) => verdicts),
    acceptances: done.flatMap(({ acceptances = [] }) => acceptances),
    reply: joinAnswers(done.map(({ answer }) => answer)),
  };
  if (record.decisions.length + record.verdicts.length + record.acceptances.length === 0)
    return { ...response, reply: record.reply };
  try {
    await desk.append(path, record);
    return { ...response, reply: record.reply, record };
  } catch (thrown) {
    const problems = problemsOf(thrown, "contents: write").map((problem) => ({
      ...problem,
      message: `the branch ${LEDGER_BRANCH} could not be written: ${problem.message}`,
    }));
    return { ...response, refused: true, reply: refusalText(commands[0]?.name ?? "reprieve", problems) };
  }
}
