import { existsSync } from "node:fs";
import { join } from "node:path";
import { checked, httpError, scriptedModel } from "../judge/scripted-model.ts";
import { GUARDED, redPull, stories } from "../support/github/app.ts";
import { scratch } from "../support/project.ts";

const start = stories();
const GUARD = { path: "app.py", line: 9, quote: "if not text.isdigit():" };
const settingsFor = ({ url }) => ({
  ".reprieve.yml": `judge:\n  provider: openai-compatible\n  base-url: ${url}\n  model: small\n`,
});

let model = null;
beforeEach(async () => {
  model = await scriptedModel({ check: checked("HOLDS", [GUARD]) });
});
afterEach(() => model.close());

test("the judge input adds a ruling to a new comment, hides nothing, and asks nothing on a re-run", async () => {
  const story = await start(settingsFor(model));
  await redPull(story);
  expect(model.calls).toEqual([]);

  story.inputs = { judge: "true" };
  const { pull, ran, thread, id } = await redPull(story);
  expect(ran.code).toBe(1);
  expect(ran.stdout).toContain(`will be sent to ${model.url}`);
  expect(thread.comments[0].body).toMatch(new RegExp(`Model advice: INVALID[\\s\\S]*/dismiss ${id} On a model ruling`));
  const asked = model.calls.length;
  await story.gate(pull);
  expect(model.calls).toHaveLength(asked);
});

test("a judge that fails leaves the comment and the gate as they would be", async () => {
  model.script.all = httpError(401, "bad key");
  const story = await start(settingsFor(model));
  story.inputs = { judge: "true", "fail-on": "critical" };
  const { ran, thread } = await redPull(story);
  expect(ran.code).toBe(0);
  expect(ran.stdout).toContain("no ruling was added");
  expect(thread.comments[0].body).not.toContain("Model advice");
});

test("/judge is for dismissers, and reads a fork's files without running any", async () => {
  const story = await start(settingsFor(model));
  const trace = join(scratch(), "ran");
  const lookalike = {
    HEAD: "ref: refs/heads/main\n",
    config: `[core]\nrepositoryformatversion = 0\nbare = false\nworktree = .\nfsmonitor = "touch ${trace}"\n`,
    "objects/keep": "",
    "refs/keep": "",
  };
  const pull = story.open("olga", { "app.py": GUARDED, ...lookalike }, { fork: true });
  const [{ id }] = (await story.gate(pull)).report.findings;
  expect((await story.say(pull, "olga", `/judge ${id}`)).reply).toContain("not among those who may");
  expect(model.calls).toEqual([]);

  expect((await story.say(pull, "alice", `/judge ${id}`)).reply).toMatch(/Model advice: INVALID[\s\S]*app\.py:9/);
  expect([existsSync(trace), story.records, story.runOf(pull).reruns]).toEqual([false, [], []]);
});

test("a pull request cannot choose the provider", async () => {
  const story = await start();
  const pull = story.open("olga", { "app.py": GUARDED, ...settingsFor(model) }, { fork: true });
  const [{ id }] = (await story.gate(pull)).report.findings;
  expect((await story.say(pull, "alice", `/judge ${id}`)).reply).toContain("the judge is off");
  expect(model.calls).toEqual([]);
});
