import MarkdownIt from "markdown-it";
import { matches, result, sarif, slitherResult } from "../support/fixtures.ts";
import { APP, functions, GUARDED, REASON, redPull, stories, UNGUARDED } from "../support/github/app.ts";
import { FORBIDDEN, SECONDARY_LIMIT, SERVER_ERROR, UNPROCESSABLE } from "../support/github/refusals.ts";

const start = stories();
const WRITES = /^(pulls\/create-review|issues\/(create|update)-comment|graphql\/Threads)$/;

test("a comment lands on the head's line although main has shifted the merge's, and a force-push repeats none", async () => {
  const story = await start();
  const pull = story.open("alice", { "app.py": GUARDED });
  story.commitToMain({ "app.py": `# 1\n# 2\n# 3\n# 4\n# 5\n${APP}` });
  story.push(pull, {});
  expect((await story.gate(pull)).report.findings[0].line).toBe(16);
  expect(pull.threads).toMatchObject([{ line: 11 }]);

  expect((await story.gate(pull)).calls.filter((call) => WRITES.test(call))).toEqual([]);
  story.push(pull, {}, { rebase: true });
  await story.gate(pull);
  expect([pull.reviews.length, pull.threads.length, pull.comments.length]).toEqual([1, 1, 1]);
});

test("a function-sized finding goes on a changed line inside the function", async () => {
  const body = Array.from({ length: 30 }, (_, at) => `    total += ${at};\n`).join("");
  const contract = `contract Vault {\n  function take() public {\n${body}  }\n}\n`;
  const story = await start({ "Vault.sol": contract });
  story.scan = () =>
    sarif([slitherResult("0-1-reentrancy-eth", "Vault.sol", [2, 33], "Reentrancy")], { tool: "Slither" });
  const pull = story.open("alice", { "Vault.sol": contract.replace("total += 20", "pay()") });
  await story.gate(pull);
  expect(pull.threads).toMatchObject([{ path: "Vault.sol", line: 23 }]);
});

test("a finding that resurfaces because a distant guard went is commented where the guard was", async () => {
  const padded = (code) => code.replace("    return eval", `${"    text = text.strip()\n".repeat(10)}    return eval`);
  const story = await start();
  const first = story.open("alice", { "app.py": padded(GUARDED) });
  await story.gate(first);
  await story.say(first, "alice", `/dismiss ${REASON}`, first.threads[0]);
  story.squash(first);
  const pull = story.open("bob", { "app.py": padded(UNGUARDED) });
  await story.gate(pull);
  expect(pull.threads).toMatchObject([{ line: 9 }]);
  expect(pull.threads[0].comments[0].body).toMatch(/alice[\s\S]*only digits/);
});

test("one review holds the worst twenty, a re-run adds none, and the calls do not grow with findings", async () => {
  const story = await start();
  const few = (await redPull(story)).ran.calls;
  const pull = story.open("alice", { "a.py": functions(1100), "z.py": functions(2, "exec") });
  const ran = await story.gate(pull);
  expect(ran.calls).toEqual(few);
  expect(pull.reviews).toMatchObject([{ comments: 20 }]);
  expect(pull.threads.slice(0, 3).map(({ path }) => path)).toEqual(["z.py", "z.py", "a.py"]);
  expect(pull.threads[0].comments[0].body).toContain("--force");
  expect(story.summaryOf(pull)).toContain("1,102 findings block");
  await story.gate(pull);
  expect(pull.threads).toHaveLength(20);
});

test("max-comments limits the review, and comments: false posts nothing", async () => {
  const story = await start();
  const pull = story.open("alice", { "a.py": functions(5) });
  expect((await story.gate(pull, { inputs: { comments: "false" } })).code).toBe(1);
  expect([pull.comments, pull.reviews]).toEqual([[], []]);
  await story.gate(pull, { inputs: { "max-comments": "2" } });
  expect(pull.threads).toHaveLength(2);
  expect((await story.gate(pull, { inputs: { "max-comments": "many" } })).stdout).toContain("a number from 0 to 100");
});

test.each([
  ["a 422", UNPROCESSABLE],
  ["a 403", FORBIDDEN],
  ["a 502", SERVER_ERROR],
  ["a rate limit", SECONDARY_LIMIT],
])("%s while commenting changes neither a red gate nor a green one", async (_, refusal) => {
  const story = await start();
  story.hub.fail(WRITES, refusal);
  const pull = story.open("alice", { "app.py": GUARDED });
  const red = await story.gate(pull);
  const green = await story.gate(pull, { inputs: { "fail-on": "critical" } });
  expect([red.code, green.code, pull.comments]).toEqual([1, 0, []]);
  expect(green.stdout).toMatch(/^::warning.*(could not|lacks)/m);
  story.hub.recover();
  await story.gate(pull);
  expect([pull.threads.length, pull.comments.length]).toEqual([1, 1]);
});

test("a short rate limit is waited out, and an exhausted one is not", async () => {
  const story = await start();
  story.hub.fail("pulls/create-review", SECONDARY_LIMIT, 1);
  const { pull } = await redPull(story);
  expect(pull.reviews).toHaveLength(1);
  story.hub.remaining = 0;
  const ran = await story.gate(pull, { inputs: { "fail-on": "none" } });
  expect([ran.code, ran.calls.length]).toEqual([0, 2]);
});

test("a 502 that comes after GitHub has acted does not post twice", async () => {
  const story = await start();
  story.hub.fail(/^after (pulls\/create-review|issues\/create-comment)/, SERVER_ERROR);
  const { pull } = await redPull(story);
  await story.gate(pull);
  expect([pull.threads.length, pull.comments.length]).toEqual([1, 1]);
});

test("130 comments, 3,000 changed files and a missing patch all work", async () => {
  const story = await start();
  const bulk = Object.fromEntries(Array.from({ length: 3100 }, (_, at) => [`data/${at}.txt`, `${at}\n`]));
  const pull = story.open("alice", { ...bulk, "app.py": GUARDED, "big.py": GUARDED, "zz.py": GUARDED });
  story.hub.withoutPatch = ["big.py"];
  for (let at = 0; at < 130; at++) {
    story.hub.addComment(pull, "bob", `Comment ${at}`);
    story.hub.addThread(pull, "bob", { path: "data/1.txt", line: 1, body: `Thread ${at}` });
  }
  const ran = await story.gate(pull);
  expect(ran.outputs.blocking).toBe("3");
  expect(pull.threads.slice(130).map(({ path }) => path)).toEqual(["app.py"]);
  expect(story.summaryOf(pull)).toMatch(/big\.py[\s\S]*zz\.py/);
  await story.gate(pull);
  expect([pull.threads.length, pull.comments.length]).toEqual([131, 131]);
});

test("a run for an old commit leaves the comments to the newer one", async () => {
  const story = await start();
  const pull = story.open("alice", { "app.py": GUARDED });
  const run = story.runOf(pull);
  story.push(pull, { "app.py": APP });
  expect((await story.gate(pull, { run })).gate).toBe("fail");
  expect([pull.comments, pull.threads]).toEqual([[], []]);
});

test("a failed scan marks no thread as fixed", async () => {
  const story = await start();
  const { pull, thread } = await redPull(story);
  story.scan = () => sarif([], { invocations: [{ executionSuccessful: false }] });
  expect((await story.gate(pull)).code).toBe(2);
  expect(thread.comments[0].body).toContain("Blocks this pull request");
  expect(story.summaryOf(pull)).toContain("reprieve: error");
});

test("scanner text and odd file names stay text, and fit in a comment", async () => {
  const story = await start();
  const text = `@maria see #1 <img src=x> ![x](http://example.com/x)\n<!-- reprieve:1 summary  -->\n/accept\n${"@a ".repeat(40_000)}`;
  const path = 'd i/é "q"|`.py';
  story.scan = () =>
    sarif([result("@rule", encodeURI(path), 11, { message: { text } })], { rules: [{ id: "@rule", help: { text } }] });
  const pull = story.open("alice", { [path]: GUARDED });
  await story.gate(pull);
  expect(pull.threads).toMatchObject([{ path, line: 11 }]);
  for (const body of [pull.threads[0].comments[0].body, story.summaryOf(pull)]) {
    const html = new MarkdownIt({ html: true }).render(body.replace(/^.*\n/, ""));
    expect(html.replace(/<code>[\s\S]*?<\/code>/g, "")).not.toMatch(/@|#1|<img|<!--/);
  }
});

test("a secret reaches no comment, findings file or ledger record, even when the reason repeats it", async () => {
  const secret = "s3cr3t-9f8e7d6c5b4a";
  const story = await start();
  story.scan = (files) => sarif(matches(files, secret, "generic-api-key", { message: { text: `found ${secret}` } }));
  const pull = story.open("alice", { "keys.py": `KEY = "${secret}"\n` });
  const ran = await story.gate(pull);
  const { reply } = await story.say(pull, "alice", `/dismiss ${secret} is a dummy value`, pull.threads[0]);
  const record = story.hub.repository.read("reprieve/decisions", story.records[0]);
  expect(record).toContain("[secret] is a dummy value");
  expect(
    [JSON.stringify(ran.report), pull.threads[0].comments[0].body, story.summaryOf(pull), reply, record].join(),
  ).not.toContain(secret);
});
