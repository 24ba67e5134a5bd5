import { type GitHub, ONCE } from "./client.ts";
import type { Comment, Thread } from "./conversation.ts";

/** A comment, and the review thread that holds it, if one does. */
export interface Placed {
  comment: Comment;
  thread: Thread | null;
}

export async function postComment(github: GitHub, pull: number, body: string): Promise<void> {
  await github.rest.issues.createComment({ ...github.repo, issue_number: pull, body, ...ONCE });
}

export async function editComment(github: GitHub, comment: Comment, body: string): Promise<void> {
  await github.rest.issues.updateComment({ ...github.repo, comment_id: comment.number, body });
}

export async function reply(github: GitHub, pull: number, { thread }: Placed, body: string): Promise<void> {
  if (!thread) return postComment(github, pull, body);
  const to = { pull_number: pull, comment_id: thread.first.number };
  await github.rest.pulls.createReplyForReviewComment({ ...github.repo, ...to, body, ...ONCE });
}

/** False when we had already reacted in this way, which lets concurrent runs use a reaction as a claim. */
export async function react(github: GitHub, to: Placed, content: "eyes" | "+1" | "confused"): Promise<boolean> {
  const parameters = { ...github.repo, comment_id: to.comment.number, content };
  const { status } = to.thread
    ? await github.rest.reactions.createForPullRequestReviewComment(parameters)
    : await github.rest.reactions.createForIssueComment(parameters);
  return status === 201;
}
