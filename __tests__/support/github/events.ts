// Event payloads: GitHub's published examples, with the stand-in's state written over them.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

let examples = null;

function example(name, action) {
  examples ??= JSON.parse(readFileSync(createRequire(import.meta.url).resolve("@octokit/webhooks-examples"), "utf8"));
  const all = examples.find((each) => each.name === name).examples;
  return JSON.parse(JSON.stringify(all.find((each) => each.action === action)));
}

function overlay(target, fields) {
  for (const [key, value] of Object.entries(fields)) {
    const nested = value !== null && typeof value === "object" && !Array.isArray(value);
    target[key] = nested ? overlay(target[key] ?? {}, value) : value;
  }
  return target;
}

function event(hub, name, action, fields) {
  const repository = { full_name: hub.fullName, default_branch: "main" };
  return { name, payload: overlay(example(name, action), { repository, ...fields }) };
}

function pullFields(hub, pull, sha = pull.heads.at(-1)) {
  const head = { sha, ref: pull.branch, repo: { full_name: `${hub.ownerOf(pull)}/app` } };
  return { number: pull.number, user: { login: pull.author }, head, base: { ref: "main" } };
}

export function pullRequestEvent(hub, pull, head) {
  return event(hub, "pull_request", "synchronize", { number: pull.number, pull_request: pullFields(hub, pull, head) });
}

export function commentEvent(hub, pull, { id, number, body, author, thread }, action = "created") {
  const comment = { id: number, node_id: id, body, user: { login: author } };
  if (thread)
    return event(hub, "pull_request_review_comment", action, { comment, pull_request: pullFields(hub, pull) });
  return event(hub, "issue_comment", action, {
    comment,
    issue: { number: pull.number, pull_request: { url: hub.url } },
  });
}

export function workflowRunEvent(hub, { id, pull, head }, startedBy = "pull_request") {
  const full_name = startedBy === "pull_request" ? `${hub.ownerOf(pull)}/app` : hub.fullName;
  const from = { head_sha: head, head_branch: pull.branch, head_repository: { full_name } };
  return event(hub, "workflow_run", "completed", {
    workflow_run: { id, event: startedBy, pull_requests: [], ...from },
  });
}

export function mergeGroupEvent(hub, pull, base_sha, head_sha) {
  const head_ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${base_sha}`;
  return event(hub, "merge_group", "checks_requested", {
    merge_group: { base_ref: "refs/heads/main", base_sha, head_sha, head_ref },
  });
}

export function pushEvent(hub) {
  return event(hub, "push", undefined, { ref: "refs/heads/main", after: hub.repository.tip("main") });
}
