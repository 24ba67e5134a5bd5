// Queries run against GitHub's own schema, so a wrong field, argument or answer is an error.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildClientSchema, executeSync, parse, validate } from "graphql";
import { ROOT } from "../project.ts";
import { checkBody, demand, found, Refused } from "./refusals.ts";

let schema = null;

function loadSchema() {
  const json = JSON.parse(readFileSync(join(ROOT, "node_modules/@octokit/graphql-schema/schema.json"), "utf8"));
  return buildClientSchema(json.data ?? json, { assumeValid: true });
}

function connection(items, toNode) {
  return ({ first, last, after }) => {
    if (!((first ?? last) <= 100)) throw new Error("A connection needs `first` or `last`, of at most 100");
    const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
    const end = Math.min(items.length, start + (first ?? last));
    const pageInfo = { hasNextPage: end < items.length, endCursor: String(end) };
    return { nodes: items.slice(start, end).map(toNode), pageInfo };
  };
}

// GraphQL gives an app's login without the "[bot]" that REST adds.
function actor(login) {
  return login && { __typename: login.endsWith("[bot]") ? "Bot" : "User", login: login.replace("[bot]", "") };
}

function rootOf(hub, permissions) {
  const comment = (each) => ({
    id: each.id,
    fullDatabaseId: String(each.number),
    url: each.url,
    body: each.body,
    createdAt: each.at,
    lastEditedAt: each.editedAt,
    viewerDidAuthor: each.author === hub.bot,
    author: actor(each.author),
    editor: actor(each.editor),
  });
  const thread = ({ id, resolved, comments }) => ({
    id,
    isResolved: resolved,
    comments: connection(comments, comment),
  });
  const pullRequest = ({ number }) => {
    demand(permissions, "pull-requests: read");
    const pull = hub.pull(number);
    return {
      state: pull.state.toUpperCase(),
      merged: pull.state === "merged",
      isInMergeQueue: pull.queued,
      author: actor(pull.author),
      headRefOid: pull.heads.at(-1),
      headRefName: pull.branch,
      headRepository: { databaseId: hub.repositoryIdOf(pull) },
      comments: connection(pull.comments, comment),
      reviewThreads: connection(pull.threads, thread),
    };
  };
  const threads = () => hub.pulls.flatMap((pull) => pull.threads);
  const resolve = (resolved) => (given) => {
    demand(permissions, "pull-requests: write");
    demand(permissions, "contents: write");
    found(threads().find(({ id }) => id === given.input.threadId)).resolved = resolved;
    return {};
  };
  return {
    repository: ({ owner, name }) => found(`${owner}/${name}` === hub.fullName ? { pullRequest } : undefined),
    resolveReviewThread: resolve(true),
    unresolveReviewThread: resolve(false),
    updatePullRequestReviewComment: ({ input }) => {
      demand(permissions, "pull-requests: write");
      const all = threads().flatMap(({ comments }) => comments);
      hub.edit(found(all.find(({ id }) => id === input.pullRequestReviewCommentId)), hub.bot, checkBody(input.body));
      return {};
    },
    createCommitOnBranch: ({ input: { branch, expectedHeadOid, fileChanges, message } }) => {
      demand(permissions, "contents: write");
      if (found(hub.repository.tip(branch.branchName)) !== expectedHeadOid) {
        const text = `Expected branch to point to "${expectedHeadOid}" but it did not. Pull and try again.`;
        throw new Refused(409, text, { type: "STALE_DATA" });
      }
      const files = fileChanges.additions.map(({ path, contents }) => [path, Buffer.from(contents, "base64")]);
      return { commit: { oid: hub.repository.append(branch.branchName, Object.fromEntries(files), message.headline) } };
    },
  };
}

/** The answer, and whatever the schema has against the request or the answer. */
export function answerGraphql(hub, permissions, { query, variables }) {
  schema ??= loadSchema();
  const document = parse(query);
  const invalid = validate(schema, document);
  const { data, errors = [] } = invalid.length
    ? { errors: invalid }
    : executeSync({ schema, document, variableValues: variables, rootValue: rootOf(hub, permissions) });
  const faults = errors.filter((each) => !(each.originalError instanceof Refused)).map(({ message }) => message);
  const listed = errors.map(({ message, path, originalError }) => ({ type: originalError?.type, path, message }));
  return { answer: { data, ...(listed.length > 0 && { errors: listed }) }, faults };
}
