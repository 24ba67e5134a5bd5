import parseDiff from "parse-diff";
import { inBatches } from "../model/grouping.ts";
import { type GitHub, ONCE } from "./client.ts";
import type { Thread } from "./conversation.ts";
import { statusOf } from "./failure.ts";

/** GitHub caps the work of one request, and has been seen to stop at the fifteenth comment. */
const MUTATIONS_A_REQUEST = 10;

export interface ReviewComment {
  /** From the top of the repository. */
  path: string;
  /** In the head commit. */
  line: number;
  body: string;
}

export interface Review {
  pull: number;
  head: string;
  comments: readonly ReviewComment[];
  /** The review's own text, given the number of comments in it. */
  body(comments: number): string;
}

/** Posts one review, and returns the comments that GitHub's diff has no line for. */
export async function postReview(github: GitHub, review: Review): Promise<ReviewComment[]> {
  const post = (comments: readonly ReviewComment[]) =>
    github.rest.pulls.createReview({
      ...github.repo,
      pull_number: review.pull,
      commit_id: review.head,
      event: "COMMENT",
      body: review.body(comments.length),
      comments: comments.map(({ path, line, body }) => ({ path, line, body, side: "RIGHT" })),
      ...ONCE,
    });
  try {
    await post(review.comments);
    return [];
  } catch (thrown) {
    if (statusOf(thrown) !== 422) throw thrown;
    // One bad line sinks the whole review and is not named. GitHub's own patches tell which it was.
    const patches = await readPatches(github, review);
    const fitting = review.comments.filter(({ path, line }) => shows(patches.get(path), line));
    if (fitting.length === review.comments.length) throw thrown;
    if (fitting.length > 0) await post(fitting);
    return review.comments.filter((comment) => !fitting.includes(comment));
  }
}

async function readPatches(github: GitHub, review: Review): Promise<Map<string, string | undefined>> {
  const patches = new Map<string, string | undefined>();
  const parameters = { ...github.repo, pull_number: review.pull, per_page: 100 };
  for await (const page of github.octokit.paginate.iterator(github.rest.pulls.listFiles, parameters)) {
    for (const file of page.data) patches.set(file.filename, file.patch);
    if (review.comments.every(({ path }) => patches.has(path))) break;
  }
  return patches;
}

function shows(patch: string | undefined, line: number): boolean {
  const hunks = parseDiff(patch)[0]?.chunks ?? [];
  return hunks.some(({ newStart, newLines }) => line >= newStart && line < newStart + newLines);
}

/** Rewrites the first comment of each thread. Replies are never touched. */
export function rewriteThreads(github: GitHub, edits: readonly { thread: Thread; body: string }[]): Promise<void> {
  return mutateAll(
    github,
    edits.map(({ thread, body }) => [
      "updatePullRequestReviewComment",
      { pullRequestReviewCommentId: thread.first.id, body },
    ]),
  );
}

export function resolveThreads(
  github: GitHub,
  changes: readonly { thread: Thread; resolved: boolean }[],
): Promise<void> {
  return mutateAll(
    github,
    changes
      .filter(({ thread, resolved }) => thread.resolved !== resolved)
      .map(({ thread, resolved }) => [
        resolved ? "resolveReviewThread" : "unresolveReviewThread",
        { threadId: thread.id },
      ]),
  );
}

async function mutateAll(github: GitHub, mutations: [name: string, input: object][]): Promise<void> {
  for (const batch of inBatches(mutations, MUTATIONS_A_REQUEST)) {
    const types = batch.map(([name], at) => `$i${at}: ${name.charAt(0).toUpperCase()}${name.slice(1)}Input!`);
    const calls = batch.map(([name], at) => `m${at}: ${name}(input: $i${at}) { clientMutationId }`);
    const inputs = Object.fromEntries(batch.map(([, input], at) => [`i${at}`, input]));
    await github.graphql(`mutation Threads(${types.join(", ")}) { ${calls.join("\n")} }`, inputs);
  }
}
