import { GUARDED, REASON, redPull, stories } from "../support/github/app.ts";

const start = stories();
const notices = ({ stdout }) => stdout.match(/^::warning.*/gm);

test("a fork gets annotations, a summary, an exit code and one notice", async () => {
  const story = await start();
  const { pull, ran } = await redPull(story, "olga", { fork: true });
  expect(ran.code).toBe(1);
  expect(ran.stdout).toMatch(/^::error .*file=app\.py,line=11/m);
  expect(ran.summary).toContain("no-eval");
  expect(notices(ran)).toEqual([expect.stringMatching(/pull-requests: write.*init --forks/)]);
  expect([pull.comments, pull.threads]).toEqual([[], []]);
});

test("Dependabot's read-only token is told which permissions to add, in one notice", async () => {
  const story = await start();
  const pull = story.open("dependabot[bot]", { "app.py": GUARDED });
  const permissions = { contents: "read", "pull-requests": "read" };
  const ran = await story.gate(pull, { permissions, inputs: { status: "findings" } });
  expect(ran.code).toBe(1);
  expect(notices(ran)).toEqual([expect.stringMatching(/`pull-requests: write` and `statuses: write`.*`permissions`/)]);
});

test("the second stage comments for a fork, once, and answers the thread reply that the first could not", async () => {
  const story = await start();
  const { pull } = await redPull(story, "olga", { fork: true });
  for (let times = 0; times < 2; times++) expect((await story.secondStage(pull)).code).toBe(0);
  expect(pull.threads).toMatchObject([{ path: "app.py", line: 11 }]);
  expect(pull.comments).toHaveLength(1);

  const said = await story.say(pull, "alice", `/dismiss ${REASON}`, pull.threads[0]);
  expect([said.code, said.reply, story.records]).toEqual([0, undefined, []]);
  await story.secondStage(pull, "pull_request_review_comment");
  expect(story.repliesTo(pull, said.comment)[0].body).toContain("Dismissed");
  expect((await story.gate(pull)).gate).toBe("pass");
  await story.secondStage(pull);
  expect(pull.threads[0]).toMatchObject({ resolved: true });
  expect(story.summaryOf(pull)).toContain("reprieve: pass");
});

test("the second stage treats a fork's findings file as text, and posts it on no other pull request", async () => {
  const story = await start();
  const { pull, ran } = await redPull(story, "olga", { fork: true });
  const other = story.open("alice", {});
  const upload = (fields) =>
    story.hub.upload(
      story.runOf(pull),
      ran.outputs["findings-artifact"],
      JSON.stringify({ pullRequest: { ...ran.report.pullRequest, ...fields } }),
    );
  upload({ pull: other.number });
  expect((await story.secondStage(pull)).code).toBe(2);
  expect([pull.comments, other.comments]).toEqual([[], []]);
  upload({ reason: "@maria <img src=x>", problems: ["[click](http://example.com)"] });
  await story.secondStage(pull);
  expect(story.summaryOf(pull)).toMatch(/`@maria <img src=x>`[\s\S]*`\[click\]/);
});
