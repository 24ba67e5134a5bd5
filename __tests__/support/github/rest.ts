// The REST operations that the stand-in plays: the permission that each needs, and what it does.
import { checkBody, found, Refused } from "./refusals.ts";

const user = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });
const comment = ({ number, id, body, author }) => ({ id: number, node_id: id, body, user: user(author) });
const issue = ({ number, title, body, state }) => ({ number, title, body, state });

function run(hub, { id, pull, head, actor, at, attempt, status, conclusion }) {
  return {
    id,
    event: "pull_request",
    workflow_id: 7,
    path: ".github/workflows/reprieve.yml",
    head_sha: head,
    head_branch: pull.branch,
    head_repository: { id: hub.repositoryIdOf(pull) },
    actor: user(actor),
    created_at: at,
    run_attempt: attempt,
    status,
    conclusion,
  };
}

function react(hub, inThread, { comment_id, content }) {
  const { reactions } = hub.commentNumbered(comment_id, inThread);
  const known = reactions.includes(content);
  if (!known) reactions.push(content);
  return [known ? 200 : 201, { content }];
}

function rerun(target, what) {
  if (target.status !== "completed") throw new Refused(403, "This workflow is already running");
  Object.assign(target, { status: "queued", gateStatus: "queued", conclusion: null, attempt: target.attempt + 1 });
  target.reruns.push(what);
  return [201, {}];
}

function isInDiff(files, { path, line, side }) {
  const patch = files.find((file) => file.filename === path)?.patch ?? "";
  const hunks = [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)];
  return side === "RIGHT" && hunks.some(([, start, size = 1]) => line >= +start && line < +start + +size);
}

const BASE_PERMISSION = { maintain: "write", triage: "read", "security-reviewer": "read" };

export const OPERATIONS = {
  "issues/create-comment": [
    "pull-requests: write",
    (hub, { issue_number, body }) => [201, comment(hub.addComment(hub.pull(issue_number), hub.bot, checkBody(body)))],
  ],
  "issues/update-comment": [
    "pull-requests: write",
    (hub, { comment_id, body }) => [
      200,
      comment(hub.edit(hub.commentNumbered(comment_id, false), hub.bot, checkBody(body))),
    ],
  ],
  "pulls/create-reply-for-review-comment": [
    "pull-requests: write",
    (hub, { pull_number, comment_id, body }) => {
      const pull = hub.pull(pull_number);
      const thread = pull.threads.find((each) => each.comments[0].number === comment_id);
      if (!thread) throw new Refused(422, "Replies must target the first comment of a thread");
      return [201, comment(hub.addComment(pull, hub.bot, checkBody(body), thread))];
    },
  ],
  "pulls/create-review": [
    "pull-requests: write",
    (hub, { pull_number, commit_id, event, body, comments }) => {
      const pull = hub.pull(pull_number);
      if (event !== "COMMENT" || !body) throw new Refused(422, "A comment review needs an event and a body");
      if (!pull.heads.includes(commit_id)) throw new Refused(422, "The commit is not part of the pull request");
      const files = hub.filesOf(pull, commit_id);
      if (!comments.every((each) => checkBody(each.body) && isInDiff(files, each))) {
        throw new Refused(422, 'Unprocessable Entity: "Line could not be resolved"');
      }
      for (const each of comments) hub.addThread(pull, hub.bot, each);
      pull.reviews.push({ body: checkBody(body), comments: comments.length });
      return [200, { body }];
    },
  ],
  "pulls/list-files": [
    "pull-requests: read",
    (hub, { pull_number }, page) => [200, page(hub.filesOf(hub.pull(pull_number)).slice(0, 3000))],
  ],
  "pulls/list": [
    "pull-requests: read",
    (hub, { state, head }, page) => {
      const fitting = hub.pulls.filter(
        (pull) => pull.state === state && (head === undefined || `${hub.ownerOf(pull)}:${pull.branch}` === head),
      );
      return [
        200,
        page(fitting.map(({ number, branch, heads }) => ({ number, head: { ref: branch, sha: heads.at(-1) } }))),
      ];
    },
  ],
  "reactions/create-for-issue-comment": ["pull-requests: write", (hub, given) => react(hub, false, given)],
  "reactions/create-for-pull-request-review-comment": ["pull-requests: write", (hub, given) => react(hub, true, given)],
  "repos/get-collaborator-permission-level": [
    "metadata: read",
    (hub, { username }) => {
      // On a public repository everyone can read.
      const role = hub.roles[username] ?? (username.endsWith("[bot]") ? "none" : "read");
      return [200, { permission: BASE_PERMISSION[role] ?? role, role_name: role, user: user(username) }];
    },
  ],
  "repos/create-commit-status": [
    "statuses: write",
    (hub, { sha, state, context, description }) => {
      if (description.length > 140) throw new Refused(422, "description is too long (maximum is 140 characters)");
      hub.statuses.push({ sha, state, context, description });
      return [201, { state, context }];
    },
  ],
  "issues/list-for-repo": [
    "issues: read",
    (hub, { labels, state }, page) => {
      const fitting = hub.issues.filter((each) => each.labels.includes(labels) && [each.state, "all"].includes(state));
      return [200, page(fitting.map(issue))];
    },
  ],
  "issues/create": [
    "issues: write",
    (hub, { title, body, labels }) => {
      hub.issues.push({ number: hub.nextNumber(), title, body: checkBody(body), labels, state: "open" });
      return [201, issue(hub.issues.at(-1))];
    },
  ],
  "issues/update": [
    "issues: write",
    (hub, { issue_number, body, state }) => {
      const target = found(hub.issues.find((each) => each.number === issue_number));
      return [200, issue(Object.assign(target, { body: checkBody(body), state }))];
    },
  ],
  "git/get-ref": [
    "contents: read",
    (hub, { ref }) => [
      200,
      { ref, object: { type: "commit", sha: found(hub.repository.tip(ref.replace("heads/", ""))) } },
    ],
  ],
  "git/create-tree": [
    "contents: write",
    (hub, { tree }) => {
      const files = Object.fromEntries(tree.map(({ path, content }) => [path, content]));
      return [201, { sha: hub.repository.writeTree(files) }];
    },
  ],
  "git/create-commit": [
    "contents: write",
    (hub, { tree, parents, message }) => [201, { sha: hub.repository.writeCommit(tree, parents, message) }],
  ],
  "git/create-ref": [
    "contents: write",
    (hub, { ref, sha }) => {
      if (hub.repository.tip(ref.replace("refs/heads/", ""))) throw new Refused(422, "Reference already exists");
      hub.repository.git(["update-ref", ref, sha]);
      return [201, { ref, object: { sha, type: "commit" } }];
    },
  ],
  "actions/list-artifacts-for-repo": [
    "actions: read",
    (hub, { name }, page) => {
      const fitting = hub.artifacts.filter((each) => each.name === name).reverse();
      const artifacts = page(fitting).map(({ id, zip, at, expired, run: { id: runId, pull, head } }) => ({
        id,
        name,
        expired,
        size_in_bytes: zip.length,
        created_at: at,
        workflow_run: {
          id: runId,
          head_sha: head,
          head_branch: pull.branch,
          head_repository_id: hub.repositoryIdOf(pull),
        },
      }));
      return [200, { total_count: fitting.length, artifacts }];
    },
  ],
  "actions/download-artifact": [
    "actions: read",
    (hub, { artifact_id }) => {
      if (found(hub.artifacts.find((each) => each.id === artifact_id)).expired) throw new Refused(410, "Gone");
      return [302, undefined, { location: `${hub.url}/storage/${artifact_id}` }];
    },
  ],
  "actions/get-workflow-run": ["actions: read", (hub, { run_id }) => [200, run(hub, hub.run(run_id))]],
  "actions/list-workflow-runs-for-repo": [
    "actions: read",
    (hub, { head_sha, branch }, page) => {
      const fitting = hub.runs.filter((each) => (head_sha ? each.head === head_sha : each.pull.branch === branch));
      const workflow_runs = page(fitting.toReversed()).map((each) => run(hub, each));
      return [200, { total_count: fitting.length, workflow_runs }];
    },
  ],
  "actions/list-jobs-for-workflow-run": [
    "actions: read",
    (hub, { run_id }) => {
      const jobs = [
        { id: run_id * 10 + 1, name: "scan", status: "completed" },
        { id: run_id * 10 + 2, name: "reprieve", status: hub.run(run_id).gateStatus },
      ];
      return [200, { total_count: 2, jobs }];
    },
  ],
  "actions/re-run-job-for-workflow-run": [
    "actions: write",
    (hub, { job_id }) => rerun(hub.run(Math.floor(job_id / 10)), job_id % 10 === 2 ? "reprieve" : "scan"),
  ],
  "actions/re-run-workflow": ["actions: write", (hub, { run_id }) => rerun(hub.run(run_id), "workflow")],
};
