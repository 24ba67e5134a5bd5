import { exception } from "../support/fixtures.ts";
import { APP, GUARDED, REASON, stories, UNGUARDED } from "../support/github/app.ts";
import { SERVER_ERROR } from "../support/github/refusals.ts";
import { Project } from "../support/project.ts";

const start = stories();
const FOREVER = { review_by: "2999-01-01" };
const withComment = (comment, code = GUARDED) => code.replace("    return eval", `    # ${comment}\n    return eval`);
const MARKED = withComment("reprieve-ignore: no-eval — only digits");
const proposed = ({ report }) =>
  report.proposals.filter(({ acceptedBy }) => acceptedBy === null).map(({ what }) => what);
const fromFork = (story, files) => story.open("olga", files, { fork: true });

/** The policy files that the command line writes for the finding in GUARDED. */
async function written(story, ...args) {
  const project = new Project({ "app.py": GUARDED, "scan.sarif": story.scan({ "app.py": GUARDED }) });
  const { findings } = await project.check();
  for (const command of args) {
    const ran = await project.reprieve(...command.map((word) => (word === "ID" ? findings[0].id : word)));
    expect(ran.code).toBe(0);
  }
  const paths = project.git("ls-files", "--others", ".reprieve").split("\n");
  return Object.fromEntries(paths.map((path) => [path, project.read(path)]));
}
const DISMISS = ["dismiss", "ID", "--reason", REASON];

test.each([
  [
    "an exception",
    { "exceptions/a.yml": exception({ ...FOREVER, paths: ["app.py"] }) },
    { "exceptions/a.yml": exception(FOREVER) },
  ],
  ["a marker", { "app.py": MARKED }, { "app.py": withComment("reprieve-ignore: no-eval — only digits", UNGUARDED) }],
  ["a nosemgrep", { "app.py": withComment("nosemgrep") }, { "app.py": withComment("nosemgrep", UNGUARDED) }],
  ["a looser fail-on", { ".reprieve.yml": "fail-on: critical\n" }, { ".reprieve.yml": "fail-on: none\n" }],
  ["an ignore line", { ".reprieveignore": "app.py\n" }, { ".reprieveignore": "*.py\n" }],
])("a fork that adds %s is red until accepted, and red again when that changes", async (_, first, second) => {
  const story = await start();
  const pull = fromFork(story, { "app.py": GUARDED, ...first });
  const ran = await story.gate(pull);
  expect([ran.code, proposed(ran).length]).toEqual([1, 1]);
  expect(ran.report.findings).toMatchObject([{ state: "open", blocking: true }]);
  expect(ran.summary).toContain("**Proposed**");

  expect((await story.say(pull, "olga", "/accept")).reply).toContain("not among those who may");
  expect((await story.say(pull, "alice", "/accept")).reply).toContain("Accepted 1 change");
  expect((await story.gate(pull)).gate).toBe("pass");

  story.push(pull, { "app.py": `import os\n${first["app.py"] ?? GUARDED}` });
  expect((await story.gate(pull)).gate).toBe("pass");
  story.push(pull, second);
  const changed = await story.gate(pull);
  expect([changed.gate, proposed(changed).length]).toEqual(["fail", 1]);
});

test("a decision or a baseline that a fork commits hides nothing", async () => {
  const story = await start();
  for (const command of [DISMISS, ["baseline", "scan.sarif"]]) {
    const ran = await story.gate(fromFork(story, { "app.py": GUARDED, ...(await written(story, command)) }));
    expect(ran.report.findings).toMatchObject([{ state: "open", blocking: true }]);
    expect(proposed(ran)).toHaveLength(1);
  }
});

test("deleting a revocation does not bring its dismissal back", async () => {
  const story = await start({ "app.py": GUARDED });
  const files = await written(story, DISMISS, ["reopen", "ID"]);
  story.commitToMain(files);
  const revocation = Object.keys(files).find((path) => path.includes("/R-"));
  const ran = await story.gate(fromFork(story, { [revocation]: null }));
  expect(proposed(ran)).toEqual([expect.stringContaining("deletes the decision that ended D-")]);
  expect(ran.report.findings).toMatchObject([{ state: "open" }]);
});

test.each([
  ["marker", MARKED],
  ["nosemgrep", withComment("nosemgrep")],
])("an old %s covers its old finding, and not code written under it", async (_, old) => {
  const story = await start({ "app.py": old });
  const elsewhere = await story.gate(fromFork(story, { "app.py": old.replace("hello", "hi") }));
  expect([elsewhere.gate, elsewhere.outputs.suppressed]).toEqual(["pass", "1"]);
  for (const code of [old.replace("eval(text)", "eval(input())"), old.replace(/ {4}if not.*\n.*\n/, "")]) {
    const ran = await story.gate(fromFork(story, { "app.py": code }));
    expect([ran.gate, ran.outputs.suppressed, proposed(ran).length]).toEqual(["fail", "0", 1]);
  }
});

test.each([
  ["an ignored path", { ".reprieveignore": "vendor/\n" }],
  ["an excepted path", { "exceptions/a.yml": exception({ ...FOREVER, paths: ["vendor/**"] }) }],
])("moving a file into %s is a proposal", async (_, policy) => {
  const story = await start({ "app.py": GUARDED, ...policy });
  const ran = await story.gate(fromFork(story, { "app.py": null, "vendor/app.py": GUARDED }));
  expect(proposed(ran)).toEqual([expect.stringContaining("moves app.py")]);
  expect(ran.report.findings).toMatchObject([{ state: "open", blocking: true }]);
});

test("what a scanner is told to overlook is proposed although no finding shows it", async () => {
  const region =
    "contract A {\n  // slither-disable-start reentrancy-eth\n  uint a;\n  uint b;\n  // slither-disable-end reentrancy-eth\n}\n";
  const story = await start({ "A.sol": region, "C.sol": region });
  const pull = fromFork(story, {
    ".semgrepignore": "src/\n",
    ".gitattributes": "* -diff\n",
    "slither.config.json": '{ "filter_paths": "src" }',
    "A.sol": region.replace("uint b;", "function take() public {}"),
    "B.sol": "contract B {\0\n  // slither-disable-next-line all\n  uint a;\n}\n",
    "C.sol": `${region}// far from the region\n`,
    "idle.py": "# reprieve-ignore: no-eval — for later\nx = 1\n",
    "notes.md": "Never write nosemgrep.\n",
  });
  const { report, gate } = await story.gate(pull);
  expect(gate).toBe("fail");
  const files = report.proposals.map(({ origin }) => origin.file).sort();
  expect(files).toEqual([".semgrepignore", "A.sol", "B.sol", "idle.py", "slither.config.json"]);
});

test("a pull request tightens at once, and narrowing an exception needs no acceptance", async () => {
  const paths = ["app.py", "old.py"];
  const story = await start({
    "app.py": GUARDED,
    "old.py": GUARDED,
    "exceptions/a.yml": exception({ ...FOREVER, paths }),
  });
  const narrowed = {
    "exceptions/a.yml": exception({ ...FOREVER, paths: ["old.py"] }),
    ".reprieve.yml": "fail-on: low\n",
  };
  const ran = await story.gate(fromFork(story, narrowed));
  expect(ran.report.proposals).toEqual([]);
  expect(ran.report.findings).toMatchObject([
    { path: "app.py", state: "open", blocking: true },
    { path: "old.py", state: "suppressed" },
  ]);
});

test("policy comes from the live tip, not from the commit that the pull request was merged onto", async () => {
  const story = await start({ "exceptions/a.yml": exception(FOREVER) });
  const pull = story.open("alice", { "app.py": GUARDED });
  expect((await story.gate(pull)).gate).toBe("pass");
  story.commitToMain({ "exceptions/a.yml": null });
  const withdrawn = await story.gate(pull);
  expect([withdrawn.gate, withdrawn.report.proposals]).toEqual(["fail", []]);
  story.commitToMain({ ".reprieveignore": "app.py\n" });
  expect((await story.gate(pull)).gate).toBe("pass");
});

test("a writer's own pull request needs no acceptance, unless GitHub cannot vouch for them", async () => {
  const story = await start();
  const files = { "app.py": GUARDED, "exceptions/a.yml": exception(FOREVER) };
  const pull = story.open("alice", files);
  expect((await story.gate(pull)).report).toMatchObject({ gate: "pass", proposals: [{ acceptedBy: "alice" }] });
  expect((await story.gate(story.open("alice", files, { fork: true }))).gate).toBe("fail");
  expect((await story.gate(story.open("dependabot[bot]", files))).gate).toBe("fail");
  story.hub.fail("repos/get-collaborator-permission-level", SERVER_ERROR);
  expect((await story.gate(pull)).report).toMatchObject({ gate: "fail", problems: [{ code: "permission-unknown" }] });
});

test("without self-approval, neither the author nor anyone who pushed can accept or dismiss", async () => {
  const story = await start({ ".reprieve.yml": "self-approval: false\n" });
  const pull = story.open("alice", { "app.py": GUARDED });
  story.push(pull, { ".reprieve.yml": "self-approval: true\n" }, { by: "bob" });
  expect(proposed(await story.gate(pull))).toEqual(["changes self-approval from false to true"]);
  const commands = `/accept\n/dismiss ${REASON}`;
  for (const login of ["alice", "bob"]) {
    expect((await story.say(pull, login, commands, pull.threads[0])).reply.match(/self-approval is off/g)).toHaveLength(
      2,
    );
  }
  expect(story.records).toEqual([]);
  // Editing the title starts a run, and is no push.
  const { merge } = story.runOf(pull);
  await story.gate(pull, { run: Object.assign(story.hub.addRun(pull, "maria"), { merge }) });
  await story.say(pull, "maria", commands, pull.threads[0]);
  expect((await story.gate(pull)).gate).toBe("pass");
});

test("without self-approval, a force-push back to an earlier commit counts as a push", async () => {
  const story = await start({ ".reprieve.yml": "self-approval: false\n" });
  const pull = story.open("alice", { "app.py": GUARDED });
  const first = story.runOf(pull);
  story.push(pull, { "notes.txt": "Later.\n" });
  pull.heads.push(first.head);
  await story.gate(pull, { run: Object.assign(story.hub.addRun(pull, "bob"), { merge: first.merge }) });
  expect((await story.say(pull, "bob", `/dismiss ${REASON}`, pull.threads[0])).reply).toContain("self-approval is off");
});

test("settings that cannot be read do not hand a restricted power to every writer", async () => {
  const story = await start({ ".reprieve.yml": "dismissers: [maintain\n" });
  const pull = story.open("alice", { "app.py": GUARDED, ".reprieve.yml": "fail-on: none\n" });
  expect((await story.gate(pull)).gate).toBe("fail");
  expect((await story.say(pull, "alice", "/accept")).reply).toContain("dismissers: admin");
  await story.say(pull, "root", "/accept");
  expect((await story.gate(pull)).gate).toBe("pass");
});

test("a broken exception fails main, and neither the pull request that repairs it nor an unrelated one", async () => {
  const story = await start({ "app.py": GUARDED, "exceptions/a.yml": exception({ review_by: "next spring" }) });
  expect((await story.onMain()).code).toBe(2);
  expect((await story.gate(story.open("alice", { "exceptions/a.yml": exception(FOREVER) }))).code).toBe(0);
  expect((await story.gate(story.open("bob", { "other.py": APP }))).code).toBe(0);
  expect((await story.gate(story.open("bob", { "exceptions/b.yml": "id: [" }))).code).toBe(2);
});

test("a shared exception folder that the workflow checks out applies, and a fork cannot plant one", async () => {
  const story = await start({ ".reprieve.yml": "exception-folders: [org/policy]\n" });
  const shared = { "org/policy/a.yml": exception(FOREVER) };
  expect((await story.gate(fromFork(story, { "app.py": GUARDED }), { untracked: shared })).gate).toBe("pass");
  const planted = await story.gate(fromFork(story, { "app.py": GUARDED, ...shared }));
  expect([planted.gate, proposed(planted).length]).toEqual(["fail", 1]);
});

test("an edit to the gate's own workflow is flagged", async () => {
  const story = await start();
  const pull = story.open("alice", { ".github/workflows/security.yml": "on: push\n" });
  await story.gate(pull, { env: { GITHUB_WORKFLOW_REF: "acme/app/.github/workflows/security.yml@refs/pull/1/merge" } });
  expect(story.summaryOf(pull)).toMatch(/security\.yml.*how it is itself scanned or gated/);
});
