import { APP, GUARDED, REASON, redPull, stories, UNGUARDED } from "../support/github/app.ts";

const start = stories();

test("a dismissal by comment turns the check green, follows its code, and holds on main after a squash", async () => {
  const story = await start();
  const { pull, ran, thread, id } = await redPull(story);
  expect([ran.code, ran.gate]).toEqual([1, "fail"]);
  expect(pull.reviews).toHaveLength(1);
  expect(thread).toMatchObject({ path: "app.py", line: 11 });
  for (const text of ["no-eval", "high 7", "no-eval found", "ast.literal_eval", `/dismiss ${id} <reason>`]) {
    expect(thread.comments[0].body).toContain(text);
  }
  expect(story.summaryOf(pull)).toContain("What blocks");

  const said = await story.say(pull, "alice", `/dismiss ${REASON}`, thread);
  expect(said.code).toBe(0);
  expect(said.reply).toContain("Dismissed `no-eval` at `app.py:11`");
  expect(said.comment.reactions).toEqual(["eyes", "+1"]);
  expect(said.calls.length).toBeLessThanOrEqual(15);
  expect(story.runOf(pull).reruns).toEqual(["reprieve"]);
  expect(pull.heads).toHaveLength(1);

  const again = await story.gate(pull);
  expect([again.code, again.report.ledger]).toEqual([0, story.hub.repository.tip("reprieve/decisions")]);
  expect(again.report.findings[0].suppression).toMatchObject({
    reason: REASON,
    by: { name: "alice", source: "github" },
  });
  expect(thread.resolved).toBe(true);
  expect(thread.comments.map(({ body }) => body)).toEqual([
    expect.stringContaining("**Hidden.**"),
    `/dismiss ${REASON}`,
    said.reply,
  ]);
  expect(story.summaryOf(pull)).toMatch(/reprieve: pass[\s\S]*Hidden in this change[\s\S]*only digits/);

  story.push(pull, { "app.py": `import os\n\n${GUARDED}` });
  expect((await story.gate(pull)).gate).toBe("pass");

  story.push(pull, { "app.py": UNGUARDED });
  const back = await story.gate(pull);
  expect(back.report.findings).toMatchObject([{ state: "resurfaced", blocking: true }]);
  expect(thread.comments[0].body).toMatch(/Resurfaced[\s\S]*calculate changed[\s\S]*only digits[\s\S]*\/reconfirm/);

  story.push(pull, { "app.py": GUARDED });
  expect((await story.gate(pull)).gate).toBe("pass");
  expect([pull.reviews.length, pull.threads.length, pull.comments.length]).toEqual([1, 1, 1]);

  expect((await story.inMergeQueue(pull)).gate).toBe("pass");
  story.squash(pull);
  expect((await story.onMain()).outputs).toMatchObject({ gate: "pass", suppressed: "1" });
  expect((await story.onMain({ schedule: true })).gate).toBe("pass");
});

test("a dismissal on an abandoned pull request holds nowhere else", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  await story.say(pull, "alice", `/dismiss ${REASON}`, thread);
  pull.state = "closed";
  expect((await story.say(pull, "alice", `/dismiss ${REASON}`, thread)).reply).toContain("is closed");

  const other = await redPull(story, "bob");
  expect(other.ran.gate).toBe("fail");
  expect((await story.inMergeQueue(other.pull)).gate).toBe("fail");
  story.squash(other.pull);
  expect((await story.onMain()).gate).toBe("fail");
});

test("a merge group honours the dismissals of the pull requests ahead of it in the queue", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  await story.say(pull, "alice", `/dismiss ${REASON}`, thread);
  pull.queued = true;
  expect((await story.inMergeQueue(story.open("bob", { "app.py": GUARDED }))).gate).toBe("pass");
});

test("/reconfirm renews a dismissal with its old reason, and /reopen ends it", async () => {
  const story = await start();
  const { pull, thread, id } = await redPull(story);
  await story.say(pull, "alice", `/dismiss ${REASON}`, thread);
  story.push(pull, { "app.py": GUARDED.replace("isdigit", "isdecimal") });
  expect((await story.gate(pull)).gate).toBe("fail");
  expect((await story.say(pull, "rita", `/explain ${id.slice(0, 6)}`)).reply).toMatch(/It is back[\s\S]*calculate/);

  expect((await story.say(pull, "alice", "/reconfirm", thread)).reply).toContain(REASON);
  expect((await story.gate(pull)).gate).toBe("pass");

  await story.say(pull, "bob", "/reopen unicode digits get through", thread);
  expect(thread.resolved).toBe(false);
  expect((await story.gate(pull)).report.findings).toMatchObject([{ state: "open", blocking: true }]);
});

test("verdicts by comment are recorded, and later comments on the rule quote them", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  expect((await story.say(pull, "alice", "/fp", thread)).reply).toContain("needs a reason");
  await story.say(pull, "alice", `/fp ${REASON}`, thread);
  expect((await story.gate(pull)).gate).toBe("pass");
  expect((await story.say(pull, "bob", "/tp", thread)).reply).toContain("Its dismissal has ended");
  expect((await story.gate(pull)).gate).toBe("fail");
  await story.say(pull, "bob", "/known we will fix it", thread);
  expect((await story.gate(pull)).gate).toBe("fail");
  await story.say(pull, "alice", `/fp ${REASON}`, thread);
  story.squash(pull);

  const next = story.open("bob", { "other.py": "eval(input())\n" });
  await story.gate(next);
  expect(next.threads[0].comments[0].body).toContain("marked false positive 1 time of 1 here");
});

test("a fixed finding's thread is marked, keeps its replies, and is resolved where the token may", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  story.hub.addComment(pull, "bob", "Good catch.", thread);
  story.push(pull, { "app.py": `${APP}# nothing to calculate\n` });
  await story.gate(pull, { permissions: { contents: "write", "pull-requests": "write" } });
  expect(thread.resolved).toBe(true);
  expect(thread.comments.map(({ body }) => body)).toEqual([
    expect.stringMatching(/Fixed[\s\S]*no-eval found/),
    "Good catch.",
  ]);
  expect(story.summaryOf(pull)).toContain("reprieve: pass");
});

test("the whole story works on Enterprise Server's addresses, with the root in a subfolder", async () => {
  const story = await start(
    { "service/app.py": APP, "service/.reprieve.yml": "dismissers: [maintain]\n" },
    { enterprise: true },
  );
  story.inputs = { root: "service" };
  const pull = story.open("alice", { "service/app.py": GUARDED, ".reprieveignore": "*\n" });
  const ran = await story.gate(pull);
  expect(ran.stdout).toContain("file=service/app.py");
  expect(ran.report.proposals).toEqual([]);
  const [thread] = pull.threads;
  expect(thread).toMatchObject({ path: "service/app.py", line: 11 });
  expect((await story.say(pull, "alice", `/dismiss ${REASON}`, thread)).reply).toContain("not among those who may");
  await story.say(pull, "maria", `/dismiss ${REASON}`, thread);
  expect((await story.gate(pull)).gate).toBe("pass");
});
