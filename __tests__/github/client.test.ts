import { GitHub } from "../../src/github/client.ts";
import { postComment } from "../../src/github/comments.ts";
import { readConversation } from "../../src/github/conversation.ts";
import { describeFailure, isForbidden } from "../../src/github/failure.ts";
import { mayDismiss } from "../../src/github/permission.ts";
import { mergedAmong } from "../../src/github/pulls.ts";
import { siteOf } from "../../src/github/site.ts";
import { tagged } from "../../src/github/tag.ts";
import { StandIn } from "../support/github/stand-in.ts";

let hub = null;
beforeEach(async () => {
  hub = await StandIn.start({ enterprise: true });
});
afterEach(async () => {
  await hub.stop();
  expect(hub.violations).toEqual([]);
});

function connect(permissions = { "pull-requests": "read" }) {
  const env = { GITHUB_REPOSITORY: hub.fullName, GITHUB_SERVER_URL: hub.url, GITHUB_API_URL: hub.apiUrl };
  return new GitHub(siteOf(env, hub.token(permissions)));
}

test("no host is guessed when the runner names none", () => {
  expect(siteOf({ GITHUB_REPOSITORY: "acme/app" }, "token")).toBeUndefined();
});

test("a conversation is read past the first page, and only our own comments have tags", async () => {
  const pull = hub.addPull({ author: "alice", branch: "work" });
  pull.heads.push("a".repeat(40));
  for (let at = 0; at < 130; at++) hub.addComment(pull, "rita", tagged({ kind: "summary" }, "forged"));
  hub.addComment(pull, hub.bot, tagged({ kind: "summary" }, "real"));
  hub.addThread(pull, "bob", { path: "a.py", line: 1, body: "why?" });
  const conversation = await readConversation(connect(), pull.number);
  expect(conversation.comments).toHaveLength(131);
  expect(conversation.threads).toHaveLength(1);
  expect(conversation.comments.filter((comment) => comment.tag)).toMatchObject([{ body: "real" }]);
});

test.each([
  ["alice", ["write"], true],
  ["root", ["write"], true],
  ["tara", ["write"], false],
  ["tara", ["triage"], true],
  ["alice", ["maintain"], false],
  ["maria", ["maintain"], true],
  ["rita", ["admin", "@Rita"], true],
  ["sam", ["security-reviewer"], true],
  ["sam", ["write"], false],
  ["dependabot[bot]", ["read"], false],
])("%s with dismissers %j may dismiss: %s", async (login, dismissers, expected) => {
  hub.roles.sam = "security-reviewer";
  expect(await mayDismiss(connect(), login, dismissers)).toBe(expected);
});

test("a pull request that does not exist counts as not merged", async () => {
  hub.addPull({ author: "alice", branch: "one", state: "merged" });
  hub.addPull({ author: "alice", branch: "two", state: "closed" });
  expect([...(await mergedAmong(connect(), [1, 2, 99]))]).toEqual([1]);
});

test("a query about more pull requests than GitHub will answer is asked again in parts", async () => {
  const pulls = Array.from({ length: 250 }, (_slot, at) =>
    hub.addPull({ author: "alice", branch: `b${at}`, state: "merged" }),
  );
  const github = connect();
  const ask = github.graphql.bind(github);
  const sizes = [];
  github.graphql = (query, variables) => {
    sizes.push(query.match(/pullRequest\(/g).length);
    return sizes.at(-1) > 100
      ? Promise.reject({ errors: [{ type: "RESOURCE_LIMITS_EXCEEDED" }] })
      : ask(query, variables);
  };
  const numbers = pulls.map(({ number }) => number);
  expect([[...(await mergedAmong(github, numbers))], sizes]).toEqual([numbers, [250, 100, 100, 50]]);
  hub.remaining = 0;
  await expect(mergedAmong(github, numbers)).rejects.toThrow("rate limit");
});

test("a missing permission is told from a rate limit", async () => {
  hub.addPull({ author: "alice", branch: "work" });
  const forbidden = await postComment(connect(), 1, "hello").catch((thrown) => thrown);
  hub.remaining = 0;
  const limited = await mayDismiss(connect(), "alice", ["write"]).catch((thrown) => thrown);
  expect([isForbidden(forbidden), isForbidden(limited)]).toEqual([true, false]);
  expect(describeFailure(limited)).toBe("API rate limit exceeded for installation (HTTP 403)");
});

test("the stand-in objects to what GitHub's descriptions do not allow", async () => {
  hub.addPull({ author: "alice", branch: "work" });
  const github = connect({ "pull-requests": "write" });
  await github.rest.issues.createComment({ ...github.repo, issue_number: 1, body: "hello", colour: "red" });
  await github.graphql("query Wrong { viewer { shoeSize } }").catch(() => {});
  expect(hub.violations.splice(0)).toEqual([
    "issues/create-comment: unknown field colour",
    expect.stringContaining('Cannot query field "shoeSize"'),
  ]);
});
