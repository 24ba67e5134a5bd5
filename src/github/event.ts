import { readFileSync } from "node:fs";
import * as z from "zod/mini";
import { messageOf, refuse } from "../model/problem.ts";
import type { Environment } from "./site.ts";

/** What started the workflow. */
export type Trigger =
  | { kind: "pull-request"; defaultBranch: string; pull: number; head: string; author: string; fork: boolean }
  | { kind: "merge-group"; branch: string | undefined; parent: string; pull: number | null }
  | { kind: "comment"; defaultBranch: string; pull: number; readOnly: boolean }
  | { kind: "workflow-run"; defaultBranch: string; run: FinishedRun }
  | { kind: "branch"; isDefault: boolean }
  | { kind: "irrelevant"; why: string };

export interface FinishedRun {
  id: number;
  event: string;
  head: string;
  branch: string;
  /** The owner of the repository that holds the branch. */
  owner: string;
}

const sha = z.string().check(z.regex(/^[0-9a-f]{40,64}$/));
const repository = z.object({ full_name: z.string(), default_branch: z.string() });
const holder = z.nullable(z.object({ full_name: z.string() }));
const pull = z.object({
  number: z.int(),
  user: z.object({ login: z.string() }),
  head: z.object({ sha, repo: holder }),
});

const PULL_REQUEST = z.object({ repository, pull_request: pull });
const MERGE_GROUP = z.object({
  merge_group: z.object({ base_ref: z.optional(z.string()), base_sha: sha, head_ref: z.string() }),
});
const ISSUE_COMMENT = z.object({
  action: z.string(),
  repository,
  issue: z.object({ number: z.int(), pull_request: z.optional(z.unknown()) }),
});
const REVIEW_COMMENT = z.object({ action: z.string(), repository, pull_request: pull });
const WORKFLOW_RUN = z.object({
  repository,
  workflow_run: z.object({
    id: z.int(),
    event: z.string(),
    head_sha: sha,
    head_branch: z.nullable(z.string()),
    head_repository: holder,
  }),
});

const NOT_NEW: Trigger = { kind: "irrelevant", why: "only a new comment can give a command" };

export function triggerOf(env: Environment): Trigger {
  switch (env.GITHUB_EVENT_NAME) {
    case "pull_request":
    case "pull_request_target":
    case "pull_request_review": {
      const { repository, pull_request } = payload(env, PULL_REQUEST);
      return {
        kind: "pull-request",
        defaultBranch: repository.default_branch,
        pull: pull_request.number,
        head: pull_request.head.sha,
        author: pull_request.user.login,
        fork: pull_request.head.repo?.full_name !== repository.full_name,
      };
    }
    case "merge_group": {
      const { base_ref, base_sha, head_ref } = payload(env, MERGE_GROUP).merge_group;
      const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(head_ref)?.[1];
      return {
        kind: "merge-group",
        branch: base_ref?.replace(/^refs\/heads\//, ""),
        parent: base_sha,
        pull: number ? Number(number) : null,
      };
    }
    case "issue_comment": {
      const { action, repository, issue } = payload(env, ISSUE_COMMENT);
      if (!issue.pull_request) return { kind: "irrelevant", why: "the comment is not on a pull request" };
      if (action !== "created") return NOT_NEW;
      const defaultBranch = repository.default_branch;
      return { kind: "comment", defaultBranch, pull: issue.number, readOnly: false };
    }
    case "pull_request_review_comment": {
      const { action, repository, pull_request } = payload(env, REVIEW_COMMENT);
      if (action !== "created") return NOT_NEW;
      return {
        kind: "comment",
        defaultBranch: repository.default_branch,
        pull: pull_request.number,
        readOnly: pull_request.head.repo?.full_name !== repository.full_name,
      };
    }
    case "workflow_run": {
      const { repository, workflow_run: run } = payload(env, WORKFLOW_RUN);
      const from = run.head_repository?.full_name ?? "";
      return {
        kind: "workflow-run",
        defaultBranch: repository.default_branch,
        run: {
          id: run.id,
          event: run.event,
          head: run.head_sha,
          branch: run.head_branch ?? "",
          owner: from.split("/")[0] ?? "",
        },
      };
    }
    case "schedule":
      return { kind: "branch", isDefault: true };
    default:
      return { kind: "branch", isDefault: isOnDefaultBranch(env) };
  }
}

function isOnDefaultBranch(env: Environment): boolean {
  try {
    return env.GITHUB_REF === `refs/heads/${payload(env, z.object({ repository })).repository.default_branch}`;
  } catch {
    // Only the tracking issue depends on this, so a check needs no payload.
    return false;
  }
}

function payload<T>(env: Environment, schema: z.ZodMiniType<T>): T {
  const unreadable = (why: string) =>
    refuse(
      "invalid-event",
      `the ${env.GITHUB_EVENT_NAME} event cannot be read: ${why}`,
      "GITHUB_EVENT_PATH must name the event's JSON payload, as it does on a runner",
    );
  let json: unknown;
  try {
    json = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? "", "utf8"));
  } catch (thrown) {
    return unreadable(messageOf(thrown));
  }
  const parsed = schema.safeParse(json);
  return parsed.success ? parsed.data : unreadable(`${parsed.error.issues[0]?.path.join(".")} is missing or wrong`);
}
