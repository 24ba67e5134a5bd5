import type { GitHub } from "./client.ts";
import { type Tag, untag } from "./tag.ts";

export interface Comment {
  /** The GraphQL id. */
  id: string;
  /** The REST id. */
  number: number;
  url: string;
  /** Null for a deleted account. */
  author: string | null;
  bot: boolean;
  at: string;
  /** Someone other than us has changed its text. */
  edited: boolean;
  /** Without the tag. */
  body: string;
  /** Set only on our own comments. */
  tag: Tag | null;
}

export interface Thread {
  id: string;
  resolved: boolean;
  first: Comment;
  /** The latest ones, oldest first. */
  replies: Comment[];
}

export interface Conversation {
  pull: number;
  open: boolean;
  author: string | null;
  head: string;
  branch: string;
  /** Null once a fork has been deleted. */
  headRepositoryId: number | null;
  comments: Comment[];
  threads: Thread[];
}

interface Actor {
  __typename: string;
  login: string;
}

interface CommentNode {
  id: string;
  fullDatabaseId: string;
  url: string;
  body: string;
  createdAt: string;
  lastEditedAt: string | null;
  viewerDidAuthor: boolean;
  author: Actor | null;
  editor: Actor | null;
}

interface Page<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface PullNode {
  state: string;
  author: Actor | null;
  headRefOid: string;
  headRefName: string;
  headRepository: { databaseId: number } | null;
  comments?: Page<CommentNode>;
  reviewThreads?: Page<{
    id: string;
    isResolved: boolean;
    opening: { nodes: CommentNode[] };
    latest: { nodes: CommentNode[] };
  }>;
}

const COMMENT = `id fullDatabaseId url body createdAt lastEditedAt viewerDidAuthor
  author { __typename login } editor { __typename login }`;

const QUERY = `query Conversation($owner: String!, $repo: String!, $pull: Int!,
    $moreComments: Boolean!, $afterComment: String, $moreThreads: Boolean!, $afterThread: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $pull) {
      state author { __typename login } headRefOid headRefName headRepository { databaseId }
      comments(first: 100, after: $afterComment) @include(if: $moreComments) {
        nodes { ${COMMENT} }
        pageInfo { hasNextPage endCursor }
      }
      reviewThreads(first: 100, after: $afterThread) @include(if: $moreThreads) {
        nodes {
          id isResolved
          opening: comments(first: 1) { nodes { ${COMMENT} } }
          latest: comments(last: 100) { nodes { ${COMMENT} } }
        }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`;

/** A pull request with its comments and review threads: one request for each hundred. */
export async function readConversation(github: GitHub, pull: number): Promise<Conversation> {
  const comments: Comment[] = [];
  const threads: Thread[] = [];
  let last: PullNode | undefined;
  for (;;) {
    const [commentPage, threadPage] = [last?.comments?.pageInfo, last?.reviewThreads?.pageInfo];
    if (last && !commentPage?.hasNextPage && !threadPage?.hasNextPage) break;
    const answer = await github.graphql<{ repository: { pullRequest: PullNode } }>(QUERY, {
      ...github.repo,
      pull,
      moreComments: !last || commentPage?.hasNextPage === true,
      afterComment: commentPage?.endCursor,
      moreThreads: !last || threadPage?.hasNextPage === true,
      afterThread: threadPage?.endCursor,
    });
    last = answer.repository.pullRequest;
    comments.push(...(last.comments?.nodes ?? []).map(commentOf));
    for (const { id, isResolved, opening, latest } of last.reviewThreads?.nodes ?? []) {
      const first = opening.nodes[0];
      if (!first) continue;
      const replies = latest.nodes.filter((node) => node.id !== first.id).map(commentOf);
      threads.push({ id, resolved: isResolved, first: commentOf(first), replies });
    }
  }
  return {
    pull,
    open: last.state === "OPEN",
    author: last.author?.login ?? null,
    head: last.headRefOid,
    branch: last.headRefName,
    headRepositoryId: last.headRepository?.databaseId ?? null,
    comments,
    threads,
  };
}

function commentOf(node: CommentNode): Comment {
  const bot = node.author?.__typename === "Bot";
  // The two workflows may hold different tokens, so the default token's comments count as ours too.
  const own = node.viewerDidAuthor || (bot && node.author?.login === "github-actions") ? untag(node.body) : undefined;
  return {
    id: node.id,
    number: Number(node.fullDatabaseId),
    url: node.url,
    author: node.author?.login ?? null,
    bot,
    at: new Date(node.createdAt).toISOString(),
    edited: node.lastEditedAt !== null && !(own && node.editor?.login === node.author?.login),
    body: own?.body ?? node.body,
    tag: own?.tag ?? null,
  };
}
