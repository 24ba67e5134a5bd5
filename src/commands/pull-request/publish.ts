import type { GitHub } from "../../github/client.ts";
import { editComment, postComment } from "../../github/comments.ts";
import { type Conversation, readConversation, type Thread } from "../../github/conversation.ts";
import { postReview, resolveThreads, rewriteThreads } from "../../github/review.ts";
import { tagged } from "../../github/tag.ts";
import type { Entry, PullFindings } from "../../model/pull-findings.ts";
import { count } from "../../model/wording.ts";
import { markedFixed, reviewComment, reviewText } from "../../report/pull-request/review-comment.ts";
import { isWorthSummarising, summaryComment } from "../../report/pull-request/summary-comment.ts";
import type { Notices } from "./notices.ts";

/** Well within GitHub's limit on writes in a minute. The next run does the rest. */
const MOST_THREAD_EDITS = 30;
const NEEDED = "pull-requests: write";

export interface Publication {
  findings: PullFindings;
  maxComments: number;
  runUrl: string | null;
  /** Gives Markdown to add to new comments, by finding id. */
  advise?(entries: readonly Entry[]): Promise<Map<string, string>>;
}

/** What the thread's first comment shows. It is rewritten only when this changes. */
function stateOf({ state, blocking }: Entry): string {
  return blocking ? `${state}.blocking` : state;
}

function bodyOf(entry: Entry, advice?: string): string {
  return tagged(
    { kind: "finding", id: entry.finding.id, tool: entry.finding.tool, state: stateOf(entry) },
    reviewComment(entry, advice),
  );
}

function isSettled(state: string): boolean {
  return state === "fixed" || state === "suppressed";
}

/** The threads whose finding has been fixed, hidden or brought back since they were written. */
function outdated(threads: readonly Thread[], findings: PullFindings) {
  const entries = new Map(findings.entries.map((entry) => [entry.finding.id, entry]));
  const others = new Set(findings.others);
  return threads.flatMap((thread) => {
    const { tag, body } = thread.first;
    if (tag?.kind !== "finding") return [];
    const entry = entries.get(tag.id);
    if (!entry && (others.has(tag.id) || !findings.tools.includes(tag.tool))) return [];
    const state = entry ? stateOf(entry) : "fixed";
    if (state === tag.state) return [];
    const text = entry ? bodyOf(entry) : tagged({ ...tag, state }, markedFixed(body, findings.head));
    // A thread that a person resolved stays so, unless its finding has come back.
    const resolved = isSettled(state) || (thread.resolved && !isSettled(tag.state) && !state.startsWith("resurfaced"));
    return [{ thread, body: text, resolved }];
  });
}

async function review(
  github: GitHub,
  conversation: Conversation,
  { findings, maxComments, advise }: Publication,
  notices: Notices,
): Promise<void> {
  const discussed = new Set(
    conversation.threads.flatMap(({ first: { tag } }) => (tag?.kind === "finding" ? [tag.id] : [])),
  );
  const inDiff = findings.entries.flatMap((entry) => (entry.spot ? [{ entry, ...entry.spot }] : []));
  // The limit counts those that have a thread already, so that a re-run adds nothing.
  const fresh = inDiff.slice(0, maxComments).filter(({ entry }) => !discussed.has(entry.finding.id));
  if (fresh.length === 0) return;
  const advice = await advise?.(fresh.map(({ entry }) => entry));
  const comments = fresh.map(({ entry, path, line }) => ({
    path: findings.root + path,
    line,
    body: bodyOf(entry, advice?.get(entry.finding.id)),
  }));
  const body = (posted: number) => reviewText(posted, inDiff.length - maxComments);
  const left = await postReview(github, { pull: findings.pull, head: findings.head, comments, body });
  if (left.length > 0)
    notices.note("no-diff", `GitHub shows no diff for ${count(left.length, "finding")}; see the summary comment`);
}

/** Brings a pull request's comments up to date. Never throws: what fails is in `notices`. */
export async function publish(github: GitHub, publication: Publication, notices: Notices): Promise<void> {
  const { findings, runUrl } = publication;
  const step = <T>(what: string, act: () => Promise<T>) =>
    notices.attempt(`${what} pull request #${findings.pull}`, NEEDED, act);
  const conversation = await step("comment on", () => readConversation(github, findings.pull));
  // A later push has its own run.
  if (!conversation || conversation.head !== findings.head) return;

  await step("review", () => review(github, conversation, publication, notices));
  const summary = conversation.comments.find(({ tag }) => tag?.kind === "summary");
  const text = summaryComment(findings, runUrl);
  const body = tagged({ kind: "summary" }, text);
  if (summary && summary.body.trim() !== text.trim())
    await step("update the summary on", () => editComment(github, summary, body));
  if (!summary && isWorthSummarising(findings))
    await step("comment on", () => postComment(github, findings.pull, body));

  const edits = outdated(conversation.threads, findings).slice(0, MOST_THREAD_EDITS);
  await step("update the threads of", async () => {
    await rewriteThreads(github, edits);
    // Resolving takes `contents: write`, which a gate is better off without. The comment already says what happened.
    await resolveThreads(github, edits).catch(() => {});
  });
}
