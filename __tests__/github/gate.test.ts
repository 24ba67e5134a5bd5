import { exception, location, result, sarif } from "../support/fixtures.ts";
import { APP, GUARDED, REASON, redPull, stories } from "../support/github/app.ts";
import { SERVER_ERROR } from "../support/github/refusals.ts";
import { GATE } from "../support/github/story.ts";

const start = stories();
const blocking = ({ report }) => report.findings.filter((finding) => finding.blocking).map(({ rule }) => rule);

test("a finding that the change does not touch fails main and not the pull request, which gets no comment", async () => {
  const story = await start({ "old.py": GUARDED, "exceptions/a.yml": exception({ review_by: "2020-01-01" }) });
  const pull = story.open("alice", { "app.py": `${APP}# more\n` });
  const ran = await story.gate(pull);
  expect(ran.report.findings).toMatchObject([{ state: "resurfaced", nonBlockingBecause: "pre-existing" }]);
  expect([ran.code, pull.comments, pull.reviews]).toEqual([0, [], []]);
  expect((await story.inMergeQueue(pull)).gate).toBe("pass");
  expect((await story.onMain()).gate).toBe("fail");

  story.commitToMain({ ".reprieve.yml": "pr-gate: all\n" });
  expect((await story.gate(pull)).gate).toBe("fail");
});

test("a finding blocks when the change touches its data flow, or when that cannot be told", async () => {
  const story = await start({ "sink.py": GUARDED });
  const step = (path) => ({ location: location(path, { startLine: 1 }) });
  const codeFlows = [{ threadFlows: [{ locations: [step("app.py"), step("sink.py")] }] }];
  story.scan = () =>
    sarif([
      result("tainted", "sink.py", 11, { codeFlows }),
      result("untouched", "sink.py", 11),
      result("in-image", "usr/lib/libssl.so", 1),
      { ...result("nowhere", "", 1), locations: [] },
    ]);
  const ran = await story.gate(story.open("alice", { "app.py": `import os\n${APP}` }));
  expect(blocking(ran).sort()).toEqual(["in-image", "nowhere", "tainted"]);
});

test("a merge group that removes a suppression is blocked by its finding", async () => {
  const story = await start({ "old.py": GUARDED, ".reprieveignore": "old.py\n" });
  expect((await story.inMergeQueue(story.open("alice", { ".reprieveignore": null }))).gate).toBe("fail");
});

test("a merge group is blocked by a finding of the pull request ahead of it", async () => {
  const story = await start();
  const ahead = story.open("alice", { "app.py": GUARDED });
  const harmless = story.open("bob", { "notes.txt": "Nothing.\n" });
  expect((await story.inMergeQueue(harmless)).gate).toBe("pass");
  expect(blocking(await story.inMergeQueue(harmless, ahead))).toEqual(["no-eval"]);
});

test("a job that checks out the head and not the merge is judged the same", async () => {
  const story = await start();
  const pull = story.open("olga", { "app.py": GUARDED }, { fork: true });
  story.commitToMain({ "new.py": APP, ".reprieve.yml": "fail-on: low\n" });
  const run = story.push(pull, { ".reprieveignore": "app.py\n" });
  const ran = await story.gate(pull, { commit: run.head });
  expect(ran.report).toMatchObject({ gate: "fail", proposals: [{ what: "ignores app.py" }] });
  expect(blocking(ran)).toEqual(["no-eval"]);
});

test("a checkout that lacks the pull request's code is an error, not a clean scan", async () => {
  const story = await start();
  const pull = story.open("alice", { "app.py": GUARDED });
  const main = story.hub.repository.tip("main");
  const ran = await story.gate(pull, { commit: main, env: { GITHUB_SHA: main } });
  expect(ran.report).toMatchObject({ gate: "error", problems: [{ code: "wrong-checkout" }] });
});

test("when the default branch cannot be read, the pull request fails closed and its own policy is not used", async () => {
  const story = await start();
  const pull = story.open("alice", { "app.py": GUARDED, ".reprieveignore": "*\n" });
  const tokenless = await story.gate(pull, { inputs: { token: "" } });
  story.hub.fail("git", SERVER_ERROR);
  for (const ran of [tokenless, await story.gate(pull)]) {
    expect([ran.code, ran.outputs.suppressed, ran.calls]).toEqual([2, "0", []]);
    expect(ran.stdout).toContain("the default branch's policy cannot be read");
  }
  expect(tokenless.stdout).toContain("fetch-depth: 0");
});

test("with no token, a checkout that has the default branch is enough, and GitHub is asked nothing", async () => {
  const story = await start({ "old.py": GUARDED });
  const pull = story.open("alice", { ".reprieveignore": "old.py\n" });
  const prepare = (project) =>
    project.git("fetch", "-q", "--unshallow", story.hub.repository.folder, "refs/heads/*:refs/remotes/origin/*");
  story.hub.fail("git", SERVER_ERROR);
  const ran = await story.gate(pull, { inputs: { token: "" }, prepare });
  expect(ran.report).toMatchObject({ gate: "fail", problems: [], proposals: [{ acceptedBy: null }] });
  expect(ran.calls).toEqual([]);
});

test("no ledger is an empty one, and one that cannot be reached is exit 2", async () => {
  const story = await start();
  expect(await story.onMain()).toMatchObject({ code: 0, calls: [], report: { ledger: null } });
  story.hub.fail("git", SERVER_ERROR);
  expect((await story.onMain()).code).toBe(0);
  story.hub.recover();

  const { pull, thread } = await redPull(story);
  await story.say(pull, "alice", `/dismiss ${REASON}`, thread);
  for (const name of ["git", "graphql/Merged"]) {
    story.hub.fail(name, SERVER_ERROR);
    expect((await story.onMain()).report).toMatchObject({ gate: "error", problems: [{ code: "ledger-unreachable" }] });
    story.hub.recover();
  }
});

test("the check leaves the checkout's refs, history and files as they were", async () => {
  const story = await start();
  const { ran } = await redPull(story);
  expect(ran.project.git("for-each-ref", "--format=%(refname)")).toBe("refs/remotes/origin/job");
  expect(ran.project.read(".git/shallow").trim()).toBe(ran.project.git("rev-parse", "HEAD"));
  expect(ran.project.git("status", "--porcelain")).toBe("");
});

test("a commit status is set on the head, and never under the job's own name", async () => {
  const story = await start();
  const pull = story.open("alice", { "app.py": GUARDED });
  const permissions = { ...GATE, statuses: "write" };
  expect((await story.gate(pull, { permissions, inputs: { status: "Reprieve" } })).stdout).toContain(
    "a name of its own",
  );
  await story.gate(pull, { permissions, inputs: { status: "security/findings" } });
  expect(story.hub.statuses).toEqual([
    {
      sha: pull.heads[0],
      state: "failure",
      context: "security/findings",
      description: "1 finding blocks (fail-on: high)",
    },
  ]);
});

test("one tracking issue lists what is due with its owner, and closes when nothing is", async () => {
  const policy = (review_by) => ({ "exceptions/a.yml": exception({ review_by, owner: "@acme/payments" }) });
  const story = await start({ "app.py": GUARDED, ...policy("2027-06-01") });
  const on = (today) =>
    story.onMain({
      schedule: true,
      permissions: { ...GATE, issues: "write" },
      inputs: { today, "tracking-issue": "true" },
    });
  await on("2027-01-15");
  expect(story.hub.issues).toEqual([]);
  await on("2027-05-25");
  expect(story.hub.issues).toMatchObject([
    { state: "open", body: expect.stringMatching(/Due \| 2027-06-01.*EXC-001.*\| @acme\/payments \|/) },
  ]);
  expect((await on("2027-05-26")).calls).toEqual(["issues/list-for-repo"]);
  await on("2027-06-02");
  expect(story.hub.issues).toMatchObject([{ state: "open", body: expect.stringContaining("Expired") }]);
  story.commitToMain(policy("2028-01-01"));
  await on("2027-06-03");
  expect(story.hub.issues).toMatchObject([{ state: "closed" }]);
});
