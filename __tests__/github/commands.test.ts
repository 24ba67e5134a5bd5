import { exception } from "../support/fixtures.ts";
import { functions, GUARDED, REASON, redPull, stories, UNGUARDED } from "../support/github/app.ts";
import { SERVER_ERROR } from "../support/github/refusals.ts";

const start = stories();
const DISMISS = `/dismiss ${REASON}`;

test("a reader, a bot, a quoted or edited command and a failed look-up dismiss nothing", async () => {
  const story = await start();
  const { hub } = story;
  const { pull, thread } = await redPull(story);
  const reader = await story.say(pull, "rita", DISMISS, thread);
  expect(reader.reply).toMatch(/rita is not among those who may.*Ask a maintainer/);
  expect([reader.code, reader.comment.reactions]).toEqual([0, ["eyes", "confused"]]);

  hub.roles["helper[bot]"] = "write";
  expect((await story.say(pull, "helper[bot]", DISMISS, thread)).reply).toBeUndefined();
  expect((await story.say(pull, "alice", `> ${DISMISS}\n\nI disagree.`, thread)).reply).toBeUndefined();
  const edited = hub.edit(hub.addComment(pull, "maria", "Looks odd.", thread), "alice", DISMISS);
  for (const action of ["edited", "created"]) expect((await story.deliver(pull, edited, { action })).code).toBe(0);
  expect(story.repliesTo(pull, edited)).toEqual([]);

  hub.fail("repos/get-collaborator-permission-level", SERVER_ERROR);
  expect((await story.say(pull, "alice", DISMISS, thread)).reply).toContain("GitHub did not say what alice may do");
  expect([story.records, story.runOf(pull).reruns]).toEqual([[], []]);
});

test("a refusal says why and what to type, and the other commands in the comment still count", async () => {
  const story = await start();
  const pull = story.open("alice", { "a.py": functions(2), "z.py": functions(1, "exec") });
  const [critical, first, second] = (await story.gate(pull)).report.findings.map(({ id }) => id);
  const long = "only a constant from our own configuration reaches it";
  const refusals = [
    [`/dismiss ${critical} ${long}`, `/dismiss ${critical} --force <a reason`],
    [`/dismiss ${critical} --force short`, "30 characters"],
    [`/dismiss ${first} <reason>`, "needs a reason"],
    ["/dismiss it is fine", "names no finding"],
    [`/dismiss ${first} 000000000000 fine`, "no finding had the id"],
    [`/dismiss ${first} --review-by soon fine`, "YYYY-MM-DD"],
    [`/reopen ${first}`, "is not dismissed"],
    [`/reconfirm ${first}`, "no dismissal to renew"],
    ["/accept", "proposes nothing"],
    ["/reprieve dismis", "there is no command"],
  ];
  const refused = await story.say(pull, "alice", refusals.map(([command]) => command).join("\n"));
  expect(refused.reply.split("\n\n")).toEqual(refusals.map(([, text]) => expect.stringContaining(text)));
  expect(story.records).toEqual([]);

  const lines = [
    `/dismiss ${first} ${second} --as accepted-risk facade for old code`,
    "/accept",
    `/reprieve dismiss ${critical} --force ${long}`,
    `/reopen ${second}`,
    "/help",
  ];
  expect((await story.say(pull, "alice", lines.join("\n"))).reply).toMatch(
    /accepted risk[\s\S]*did nothing[\s\S]*Reopened[\s\S]*\| Command/,
  );
  expect(story.records).toHaveLength(1);
  const { findings } = (await story.gate(pull)).report;
  expect(findings.map(({ suppression }) => suppression?.reason)).toEqual([long, "facade for old code", undefined]);
});

test("a command binds to the findings as they stood, and not to a push that came before it was handled", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  const comment = story.hub.addComment(pull, "bob", DISMISS, thread);
  story.push(pull, { "app.py": UNGUARDED });
  await story.gate(pull);
  await story.deliver(pull, comment);
  expect(story.runOf(pull).reruns).toEqual(["reprieve"]);
  expect((await story.gate(pull)).report.findings).toMatchObject([{ state: "resurfaced", blocking: true }]);
});

test("a push between reading and commenting is not dismissed until the commenter has been told of it", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  story.hub.passMinutes(60);
  for (const files of [{ "app.py": UNGUARDED }, { "README.md": "A second push, to bury the first.\n" }]) {
    story.push(pull, files);
    await story.gate(pull);
  }
  expect((await story.say(pull, "bob", DISMISS, thread)).reply).toContain(
    `Look at \`${pull.heads.at(-1).slice(0, 12)}\``,
  );
  expect(story.records).toEqual([]);
  expect((await story.say(pull, "bob", "/dismiss only we call it", thread)).reply).toContain("Dismissed");
});

test("/accept does not take in what was swapped just before it, with an id or without", async () => {
  const story = await start();
  const policy = (paths) => ({ "exceptions/a.yml": exception({ paths, review_by: "2999-01-01" }) });
  const pull = story.open("olga", { "app.py": GUARDED, ...policy(["app.py"]) }, { fork: true });
  await story.gate(pull);
  await story.secondStage(pull);
  const [command] = /^\/accept .*/m.exec(story.summaryOf(pull));
  story.push(pull, policy(["**"]));
  await story.gate(pull);
  expect((await story.say(pull, "alice", command)).reply).toContain("it may have changed since");
  expect((await story.say(pull, "alice", "/accept")).reply).toContain("a push changed what is proposed");
  expect(story.records).toEqual([]);
});

test("twenty commands at once lose none", async () => {
  const story = await start();
  const pull = story.open("alice", { "a.py": functions(20) });
  await story.gate(pull);
  const comments = pull.threads.map((thread) => story.hub.addComment(pull, "alice", DISMISS, thread));
  // At their real pace, so that no run is taken for dead while it waits for a processor.
  const runs = await Promise.all(
    comments.map((comment) => story.deliver(pull, comment, { env: { WAIT_DIVISOR: "2" } })),
  );
  expect(runs.map(({ code }) => code)).toEqual(Array(20).fill(0));
  expect(story.records).toHaveLength(20);
  for (const comment of comments) expect(story.repliesTo(pull, comment)[0].body).toContain("Dismissed");
  expect(story.runOf(pull).reruns).toEqual(["reprieve"]);
  expect((await story.gate(pull)).outputs).toMatchObject({ gate: "pass", suppressed: "20" });
}, 300_000);

test("a writer that loses the race for the ledger keeps both records", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  const rival = (name) => () => story.hub.repository.append("reprieve/decisions", { [name]: "theirs" });
  story.hub.before("git/create-ref", rival("first.txt"), 1);
  story.hub.before("graphql/Append", rival("second.txt"), 1);
  await story.say(pull, "alice", DISMISS, thread);
  expect(story.hub.repository.files("reprieve/decisions")).toEqual(["first.txt", story.records[0], "second.txt"]);
});

test("a repeated delivery records and replies once", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  const { comment } = await story.say(pull, "alice", DISMISS, thread);
  const tip = story.hub.repository.tip("reprieve/decisions");
  expect((await story.deliver(pull, comment)).calls).toEqual(["graphql/Conversation"]);
  expect([story.hub.repository.tip("reprieve/decisions"), story.repliesTo(pull, comment).length]).toEqual([tip, 1]);
});

test("a run that dies between the ledger and the reply is mended by the next", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  story.hub.fail(/^(pulls\/create-reply|actions\/list-workflow-runs)/, SERVER_ERROR);
  const broken = await story.say(pull, "alice", DISMISS, thread);
  expect([broken.code, broken.reply, story.records.length, story.runOf(pull).reruns]).toEqual([2, undefined, 1, []]);
  story.hub.recover();

  await story.say(pull, "rita", "/help");
  expect(story.repliesTo(pull, broken.comment)).toMatchObject([{ body: expect.stringContaining("Dismissed") }]);
  expect([story.records.length, story.runOf(pull).reruns]).toEqual([1, ["reprieve"]]);
});

test("the re-run waits for an active run, and says so when it has waited long enough", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  const run = Object.assign(story.runOf(pull), { status: "in_progress" });
  const { comment } = await story.say(pull, "alice", DISMISS, thread);
  expect(story.repliesTo(pull, comment)[1].body).toMatch(/still running.*\/rerun/);

  let looks = 0;
  story.hub.before("actions/get-workflow-run", () => {
    if (++looks === 3) run.status = "completed";
  });
  await story.say(pull, "alice", "/rerun");
  expect(run.reruns).toEqual(["workflow"]);
});

test("a run that awaits a maintainer's approval is not released", async () => {
  const story = await start();
  const { pull, id } = await redPull(story, "olga", { fork: true });
  const run = Object.assign(story.push(pull, { "README.md": "More.\n" }), {
    status: "completed",
    conclusion: "action_required",
  });
  const { comment } = await story.say(pull, "alice", `/dismiss ${id} ${REASON}`);
  expect(story.repliesTo(pull, comment)[1].body).toContain("approval");
  expect(run.reruns).toEqual([]);
});

test("a missing permission is named in the reply", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  const comment = story.hub.addComment(pull, "alice", DISMISS, thread);
  await story.deliver(pull, comment, { permissions: { contents: "read", actions: "write", "pull-requests": "write" } });
  expect(story.repliesTo(pull, comment)[0].body).toMatch(/could not be written.*`contents: write`/);
});

test("a findings file that is missing, damaged, foreign or forged hides nothing", async () => {
  const story = await start();
  const pull = story.open("olga", { "z.py": functions(1, "exec") }, { fork: true });
  expect((await story.say(pull, "alice", "/accept")).reply).toContain("no check had uploaded");
  const { report, outputs } = await story.gate(pull);
  const command = `/dismiss ${report.findings[0].id} only a constant from our own configuration reaches it`;
  const tryWith = async (text, run = story.runOf(pull)) => {
    story.hub.artifacts = [];
    story.hub.upload(run, outputs["findings-artifact"], text);
    return (await story.say(pull, "alice", command)).reply;
  };
  const changed = (fields) => JSON.stringify({ ...report, pullRequest: { ...report.pullRequest, ...fields } });
  expect(await tryWith("{")).toContain("is not JSON");
  expect(await tryWith(changed({ version: 2 }))).toContain("this release does not know");
  expect(await tryWith(changed({ pull: 99 }))).toContain("another pull request");
  expect(await tryWith(changed({ entries: [{}] }))).toContain("has a bad");
  expect(await tryWith(changed({}), story.runOf(story.open("omar", {}, { fork: true })))).toContain(
    "no check had uploaded",
  );
  expect(story.records).toEqual([]);

  const [entry] = report.pullRequest.entries;
  expect(await tryWith(changed({ entries: [{ ...entry, finding: { ...entry.finding, severity: 3 } }] }))).toContain(
    "`no-exec` at `z.py:2`",
  );
  expect((await story.gate(pull)).report.findings).toMatchObject([
    { resurfacedBecause: "severity-rose", blocking: true },
  ]);
});
