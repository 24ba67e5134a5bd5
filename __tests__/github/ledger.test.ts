import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GUARDED, REASON, redPull, stories } from "../support/github/app.ts";
import { Project, ROOT, scratch } from "../support/project.ts";

const start = stories();
const LEDGER = "reprieve/decisions";
const frozen = (name) => readFileSync(join(ROOT, "__tests__/frozen", name), "utf8");

async function dismissed() {
  const story = await start();
  const red = await redPull(story);
  await story.say(red.pull, "alice", `/dismiss ${REASON}`, red.thread);
  return { story, ...red };
}

function cloneOf(story) {
  const project = new Project({}, scratch());
  project.git("clone", "-q", story.hub.repository.folder, ".");
  return project.write({ "app.py": GUARDED, "scan.sarif": story.scan({ "app.py": GUARDED }) });
}

test("the command line reads a fetched ledger, and sync copies a record once its pull request has merged", async () => {
  const { story, pull } = await dismissed();
  const early = cloneOf(story);
  expect(await early.check()).toMatchObject({ states: ["open"], ledger: story.hub.repository.tip(LEDGER) });
  expect((await early.reprieve("sync")).stdout).toMatch(/Nothing to copy[\s\S]*#1/);

  story.squash(pull);
  const project = cloneOf(story);
  expect((await project.check()).states).toEqual(["suppressed"]);
  expect((await project.reprieve("sync", "--dry-run")).stdout).toContain("Would copy 1 decision and 1 verdict");
  expect(project.exists(".reprieve")).toBe(false);
  expect((await project.reprieve("sync")).stdout).toContain("Copied 1 decision and 1 verdict");
  expect((await project.reprieve("sync")).stdout).toContain("Nothing to copy");

  project.git("remote", "remove", "origin");
  expect(await project.check()).toMatchObject({ states: ["suppressed"], ledger: null });
  expect(await project.reprieve("sync")).toMatchObject({ code: 2, stderr: expect.stringContaining("git fetch") });

  const paths = project.git("ls-files", "--others", ".reprieve").split("\n");
  const copies = Object.fromEntries(paths.map((path) => [path, project.read(path)]));
  expect((await story.gate(story.open("olga", copies, { fork: true }))).report).toMatchObject({
    gate: "pass",
    proposals: [],
  });
});

test("with a token, sync asks GitHub about a merge that history does not show", async () => {
  const { story, pull } = await dismissed();
  const { hub } = story;
  story.commitToMain({ "app.py": GUARDED });
  pull.state = "merged";
  const project = cloneOf(story);
  const sync = async (env) => JSON.parse((await project.reprieve("sync", "--format", "json", { env })).stdout);
  expect(await sync({})).toMatchObject({ evidence: "git", decisions: [], waiting: [1] });
  const GITHUB_TOKEN = hub.token({ contents: "read", "pull-requests": "read" });
  const env = { GITHUB_TOKEN, GITHUB_REPOSITORY: hub.fullName, GITHUB_SERVER_URL: hub.url, GITHUB_API_URL: hub.apiUrl };
  expect(await sync(env)).toMatchObject({ evidence: "github", decisions: [expect.stringMatching(/^D-/)], waiting: [] });
});

test("a revocation in the work tree ends a dismissal in the ledger", async () => {
  const { story, pull, id } = await dismissed();
  story.squash(pull);
  const project = cloneOf(story);
  expect((await project.reprieve("reopen", id, "--sarif", "scan.sarif")).code).toBe(0);
  expect((await project.check()).states).toEqual(["open"]);
});

test.each([
  ["torn", (text) => text.slice(0, -20)],
  ["newer", (text) => text.replace('"version": 1', '"version": 2')],
  ["over-reaching", (text) => text.replace('"root"', '"exceptions": ["**"], "root"')],
])("a record that is %s is a warning and hides nothing", async (_, damage) => {
  const { story, pull } = await dismissed();
  const { repository } = story.hub;
  repository.append(LEDGER, { [story.records[0]]: damage(repository.read(LEDGER, story.records[0])) });
  expect((await story.gate(pull)).report).toMatchObject({
    gate: "fail",
    problems: [{ level: "warning", code: "invalid-record" }],
  });
});

test("a damaged revocation still voids its target", async () => {
  const { story, pull, thread } = await dismissed();
  const { repository } = story.hub;
  await story.say(pull, "alice", "/reopen", thread);
  repository.append(LEDGER, { [story.records[1]]: repository.read(LEDGER, story.records[1]).slice(0, -20) });
  expect((await story.gate(pull)).report.findings).toMatchObject([{ state: "open" }]);
});

test("a version 1 ledger record still dismisses and accepts", async () => {
  const story = await start();
  story.hub.repository.append(LEDGER, { "pulls/1/comment-1.json": frozen("ledger-v1.json") });
  const pull = story.open("olga", { "app.py": GUARDED, ".reprieve.yml": "fail-on: critical\n" }, { fork: true });
  expect((await story.gate(pull)).report).toMatchObject({
    gate: "pass",
    problems: [],
    findings: [{ state: "suppressed" }],
    proposals: [{ acceptedBy: "alice" }],
  });
});

test("a version 1 findings file can still be dismissed from", async () => {
  const story = await start();
  const { pull, ran, id } = await redPull(story);
  const old = JSON.parse(frozen("findings-v1.json"));
  old.pullRequest.head = pull.heads[0];
  story.hub.upload(story.runOf(pull), ran.outputs["findings-artifact"], JSON.stringify(old));
  await story.say(pull, "alice", `/dismiss ${id} ${REASON}`);
  expect((await story.gate(pull)).gate).toBe("pass");
});

test("the findings file holds all that check --format json prints", async () => {
  const story = await start();
  const { ran } = await redPull(story);
  const printed = JSON.parse((await cloneOf(story).check()).stdout);
  const { pullRequest, ...report } = ran.report;
  expect({ ...report, scans: [] }).toEqual({ ...printed, scans: [] });
  expect(pullRequest).toMatchObject({ version: 1, pull: 1 });
});
