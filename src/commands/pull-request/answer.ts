import type { GitHub } from "../../github/client.ts";
import { react, reply } from "../../github/comments.ts";
import { type Conversation, readConversation } from "../../github/conversation.ts";
import { describeFailure, isForbidden } from "../../github/failure.ts";
import { pause } from "../../github/pause.ts";
import { resolveThreads } from "../../github/review.ts";
import { currentRun, rerun } from "../../github/runs.ts";
import { parseSlashCommands } from "../../github/slash-commands.ts";
import { tagged } from "../../github/tag.ts";
import { compareText } from "../../model/order.ts";
import { prose } from "../../report/escape/markdown.ts";
import { Desk, type Venue } from "./desk.ts";
import type { Notices } from "./notices.ts";
import { type Request, type Response, respond } from "./respond.ts";

/** Older commands were given before the workflow existed, or have been given up on. */
const STALE_HOURS = 24;
const MOST_COMMENTS = 30;
/** Seconds between looks at comments that another run has claimed. After the last, that run is taken to have died. */
const PATIENCE = [10, 20, 30, 60];
const NEEDED = "pull-requests: write";

/** The comments with commands that have no reply yet, oldest first. */
function unanswered({ comments, threads }: Conversation): Request[] {
  const placed = [
    ...comments.map((comment) => ({ comment, thread: null })),
    ...threads.flatMap((thread) => [thread.first, ...thread.replies].map((comment) => ({ comment, thread }))),
  ].sort((a, b) => compareText(a.comment.at, b.comment.at));
  const answered = new Set(placed.flatMap(({ comment: { tag } }) => (tag?.kind === "reply" ? [tag.to] : [])));
  const since = Date.parse(placed.at(-1)?.comment.at ?? "") - STALE_HOURS * 3_600_000;
  return placed
    .filter(
      ({ comment: { id, author, bot, edited, tag, at } }) =>
        author && !bot && !edited && !tag && !answered.has(id) && Date.parse(at) >= since,
    )
    .map((each) => ({ ...each, commands: parseSlashCommands(each.comment.body) }))
    .filter(({ commands }) => commands.length > 0);
}

type Answered = Response & { request: Request };

async function answerOne(desk: Desk, request: Request, notices: Notices): Promise<Answered> {
  const { github, conversation } = desk;
  const response = await respond(desk, request);
  const body = tagged({ kind: "reply", to: request.comment.id, warned: response.warned }, response.reply);
  await notices.attempt("reply", NEEDED, async () => {
    await reply(github, conversation.pull, request, body);
    await react(github, request, response.refused ? "confused" : "+1");
  });
  return { ...response, request };
}

/** The gate job has no right to resolve threads, and this one has. */
async function settleThreads({ github, conversation }: Desk, answered: readonly Answered[]): Promise<void> {
  const decisions = answered.flatMap(({ record }) => record?.decisions ?? []);
  const revoked = new Set(decisions.flatMap((each) => (each.kind === "revocation" ? each.revokes : [])));
  const hidden = new Set(
    decisions.flatMap((each) => (each.kind === "dismissal" && !revoked.has(each.id) ? [each.finding.id] : [])),
  );
  const reopened = new Set(
    answered.flatMap(({ record, request }) =>
      record?.decisions.at(-1)?.kind === "revocation" ? [request.thread?.id] : [],
    ),
  );
  const changes = conversation.threads.flatMap((thread) => {
    const resolved = thread.first.tag?.kind === "finding" && hidden.has(thread.first.tag.id);
    return resolved || reopened.has(thread.id) ? [{ thread, resolved }] : [];
  });
  await resolveThreads(github, changes).catch(() => {});
}

/** Why the check could not be run again, if it could not. */
async function runAgain({ github, conversation, uploads }: Desk, rescan: boolean): Promise<string | undefined> {
  try {
    const run = await currentRun(github, conversation, uploads.gate?.workflow);
    if (!run) return "no run of it was found for the latest commit";
    const result = await rerun(github, run, rescan ? null : (uploads.gate?.job ?? "reprieve"));
    if (result === "awaits-approval") return "its run is waiting for a maintainer's approval";
    return result === "still-active" ? "it was still running after five minutes" : undefined;
  } catch (thrown) {
    return isForbidden(thrown)
      ? `${describeFailure(thrown)}; that takes actions: write, and a run under 30 days old`
      : describeFailure(thrown);
  }
}

/**
 * Answers every command on a pull request that has no reply, so that whatever an earlier run left undone gets done.
 * Concurrent runs share the work by claiming each comment with a reaction.
 */
export async function answerCommands(github: GitHub, pull: number, venue: Venue, notices: Notices): Promise<void> {
  const conversation = await readConversation(github, pull);
  const desk = new Desk(github, conversation, venue);
  const answered: Answered[] = [];
  try {
    let claimed: Request[] = [];
    for (const request of unanswered(conversation).slice(-MOST_COMMENTS)) {
      const ours = await notices.attempt("react to a command", NEEDED, () => react(github, request, "eyes"));
      if (notices.lacks(NEEDED)) return;
      if (ours === false) claimed.push(request);
      else answered.push(await answerOne(desk, request, notices));
    }
    await finish(desk, answered.splice(0), notices);
    for (const seconds of PATIENCE) {
      if (claimed.length === 0) return;
      await pause(seconds);
      const waiting = new Set(unanswered(await readConversation(github, pull)).map(({ comment }) => comment.id));
      claimed = claimed.filter(({ comment }) => waiting.has(comment.id));
    }
    if (claimed.length > 0) desk.refreshLedger();
    for (const request of claimed) answered.push(await answerOne(desk, request, notices));
    await finish(desk, answered, notices);
  } finally {
    desk.close();
  }
}

async function finish(desk: Desk, answered: readonly Answered[], notices: Notices): Promise<void> {
  const last = answered.findLast(({ record, rescan }) => record || rescan);
  if (!last || !desk.conversation.open) return;
  await settleThreads(desk, answered);
  const obstacle = await runAgain(
    desk,
    answered.some(({ rescan }) => rescan),
  );
  if (obstacle === undefined) return;
  const text = `⚠️ The check could not be run again: ${prose(obstacle)}. What was recorded stands. Comment \`/rerun\` later, or push a commit.`;
  const body = tagged({ kind: "reply", to: last.request.comment.id, warned: null }, text);
  await notices.attempt("reply", NEEDED, () => reply(desk.github, desk.conversation.pull, last.request, body));
}
