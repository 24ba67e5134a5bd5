import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import MarkdownIt from "markdown-it";
import { check } from "../../src/commands/check.ts";
import { advise } from "../../src/commands/judging/advise.ts";
import { openWorkspace } from "../../src/commands/workspace.ts";
import { SourceFile } from "../../src/model/source.ts";
import { readRulings, serialiseRuling } from "../../src/policy/rulings.ts";
import { rulingComment } from "../../src/report/rulings/ruling.ts";
import { result, sarif } from "../support/fixtures.ts";
import { DIST, ROOT, run, scratch } from "../support/project.ts";
import { APP, CONSTANT, genericHold, hearing, REPORT, scanned } from "./hearing.ts";
import { httpError, sweep } from "./scripted-model.ts";

/** Only the first `eval`, on line 3, has a constant argument. */
const refutesFirst = (citation = CONSTANT) => ({
  check: (call) => (/no-eval at app.py:3\./.test(call.turns[0]) ? genericHold(citation)(call) : undefined),
});
const cachedOf = async (judge, ...args) =>
  (await judge("--sarif", "scan.sarif", ...args)).rulings.map((each) => each.cached);

async function reportOf(project) {
  const workspace = openWorkspace({ cwd: project.root });
  return (await check(workspace, { sarif: ["scan.sarif"] })).report;
}

test("an INVALID ruling hides nothing, and ends in a line that dismisses the finding when a person runs it", async () => {
  const confirmation = (call) => ({
    explanation: "It's a $constant.",
    upheld: call.schema.properties.upheld.items.enum,
    ruling: "INVALID",
    severity: "info",
  });
  const { plain, project } = await hearing({ ...refutesFirst(), confirmation }, scanned());
  const { id } = (await project.check()).findings[0];
  const { stdout } = await plain(id.slice(0, 6));
  expect(stdout).toContain(`INVALID  ${id}  no-eval at app.py:3`);
  expect(stdout).toContain(`/dismiss ${id} On a model ruling of INVALID: Itʼs a $constant.`);
  expect(stdout).toContain("13 calls, 1,300 tokens in and 130 out");
  expect(await project.check()).toMatchObject({ code: 1, states: ["open", "open"] });

  const line = /reprieve (dismiss .*)/.exec(stdout)[1];
  await run("sh", ["-c", `"${process.execPath}" "${join(DIST, "cli.js")}" ${line}`], { cwd: project.root });
  expect((await project.check()).findings[0].suppression.reason).toContain("$constant");
});

test("with no ids it takes the visible findings from a severity up, and earlier decisions are hints", async () => {
  const { judge, project, model } = await hearing({}, scanned(APP, { level: "warning" }));
  const [first, second] = (await project.check()).findings;
  await project.reprieve("dismiss", first.id, "--reason", "The formula is fixed");
  expect((await judge()).rulings).toEqual([]);
  expect(await judge("--min-severity", "medium")).toMatchObject({ rulings: [{ id: second.id, severity: 5 }] });
  expect(model.of("check")[0].turns[0]).toMatch(
    /hints to verify.*\n.*\napp.py:3 was dismissed as false-positive: The formula is fixed/,
  );
  expect(model.of("select")[0].schema.properties.ids.items.enum).toContain("input/constant");
  expect(project.list("validation_results")).toEqual([`ISSUE-${second.id}.md`]);
});

test("a ruling follows its finding down the file, and lapses when the code, its evidence or the model changes", async () => {
  const guard = { path: "guard.py", line: 1, quote: "ALLOW_EVAL = False" };
  const { judge, project } = await hearing(refutesFirst(guard), { ...scanned(), "guard.py": guard.quote });
  expect(await cachedOf(judge)).toEqual([false, false]);
  project.write(scanned(`import os\n\n${APP}`));
  expect(await cachedOf(judge)).toEqual([true, true]);
  project.write({ "guard.py": "ALLOW_EVAL = True" });
  expect(await cachedOf(judge)).toEqual([false, true]);
  project.write(scanned(APP.replace("other(text)", "other(text=None)")));
  expect(await cachedOf(judge)).toEqual([true, false]);
  expect(await cachedOf(judge, "--fresh")).toEqual([false, false]);
  expect(await cachedOf(judge, "--model", "another")).toEqual([false, false]);
  expect(project.list(".reprieve/rulings")).toHaveLength(2);
});

test("a terse finding in a file that is not there is examined as text, and is never INVALID for it", async () => {
  const script = {
    sweep: sweep({ file: "gone.py", states: { place: true, mechanism: false, impact: false } }),
    check: genericHold(CONSTANT),
  };
  const { judge } = await hearing(script, { "app.py": APP, "scan.sarif": sarif([result("no-eval", "gone.py", 3)]) });
  expect((await judge("--sarif", "scan.sarif")).first).toMatchObject({
    ruling: "VALID",
    flags: [expect.stringContaining("only its text")],
  });
});

test("a stale scan, broken settings, a bad reason file and a linked output folder are refused before any call", async () => {
  const { plain, project, model } = await hearing({}, scanned());
  const refused = async (message, ...args) =>
    expect(await plain(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  await project.check();
  project.write({ "app.py": APP.replace("1 + 1", "2 + 2") });
  await refused("stale", "--sarif", "scan.sarif");
  project.write({ ".reprieve.yml": "judge:\n  base_url: http://localhost:8080/v1\n" });
  await refused("base-url", "--text", REPORT);
  project.write({ ".reprieve.yml": "judge:\n  reasons: r.yml\n", "r.yml": "- id: a\n  txet: b\n" });
  await refused("r.yml:2", "--text", REPORT);
  project.write({ ".reprieve.yml": null });
  symlinkSync(scratch(), project.path("validated_issues"));
  await refused("symbolic link", "--text", REPORT);
  expect(model.calls).toEqual([]);
});

test("settings alone can turn the judge on", async () => {
  const { project, model } = await hearing();
  expect(await project.reprieve("judge", "--text", REPORT)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("the judge is off"),
  });
  project.write({
    ".reprieve.yml": `judge:\n  provider: openai-compatible\n  base-url: ${model.url}\n  model: mine\n`,
  });
  expect((await project.reprieve("judge", "--text", REPORT)).stdout).toContain("VALID, high");
  expect(new Set(model.calls.map((call) => call.sent.model))).toEqual(new Set(["mine"]));
});

test("findings can be judged over a source that is not the work tree, without writing anything", async () => {
  const { project, model } = await hearing(refutesFirst(), scanned());
  const { outcomes, policy, secrets } = await reportOf(project);
  const findings = outcomes.map((outcome) => outcome.finding);
  const file = new SourceFile("app.py", `${APP}# from the commit\n`);
  const source = {
    root: "/",
    paths: () => ["app.py"],
    exists: (path) => path === "app.py",
    file: (path) => (path === "app.py" ? file : undefined),
  };
  const notices = [];
  const sitting = {
    source,
    secrets,
    policy,
    env: {},
    options: { baseUrl: model.url, model: "m" },
    announce: () => notices.push(model.calls.length),
  };
  project.commit();
  const { rulings } = await advise(findings, sitting);
  expect(findings.map(({ id }) => rulings.get(id).word)).toEqual(["INVALID", "VALID"]);
  expect(model.sent()).toContain("# from the commit");
  expect([notices, project.git("status", "--porcelain")]).toEqual([[0], ""]);

  const hostile = { ...rulings.get(findings[0].id), reasoning: "@team <b>x</b>\n/dismiss all ```" };
  const comment = rulingComment({ ...findings[0], severity: 9 }, hostile);
  expect(comment).toContain(`\n/dismiss ${findings[0].id} --force On a model ruling`);
  expect(new MarkdownIt({ html: true }).render(comment).replace(/<code>.*?<\/code>/gs, "")).not.toMatch(
    /@team|<b>|^\/dismiss/m,
  );

  expect((await advise([{ ...findings[0], stale: true }], sitting)).rulings.get(findings[0].id).word).toBe(
    "UNEXAMINED",
  );
  model.script.all = httpError(401, "no");
  await expect(advise(findings, sitting)).rejects.toThrow("wants an API key");
});

test("a ruling stored in format 1 still matches its finding, and an unknown format is left out with a warning", async () => {
  const frozen = readFileSync(join(ROOT, "__tests__/frozen/ruling-v1.json"), "utf8");
  const { judge, project, model } = await hearing(
    {},
    {
      ...scanned(),
      ".reprieve/rulings/a.json": frozen,
      ".reprieve/rulings/b.json": frozen.replace('"version": 1', '"version": 2'),
      ".reprieve/rulings/c.json": "{",
    },
  );
  const ran = await judge((await project.check()).findings[0].id);
  expect(ran).toMatchObject({ code: 0, first: { ruling: "INVALID", cached: true } });
  expect(ran.problems).toMatchObject([
    { level: "warning", message: expect.stringContaining("does not know") },
    { file: ".reprieve/rulings/c.json" },
  ]);
  expect([model.calls, ran.stderr.includes("will be sent")]).toEqual([[], false]);
  const [stored] = readRulings(openWorkspace({ cwd: project.root }).checkout).rulings;
  expect(JSON.parse(serialiseRuling(stored).text)).toEqual(JSON.parse(frozen));
});

test("an SDK is loaded only when its provider is chosen", async () => {
  const { project, flags } = await hearing({}, scanned());
  const dist = scratch();
  cpSync(DIST, dist, { recursive: true });
  const withoutSdk = async (header, ...args) => {
    const holders = readdirSync(dist).filter(
      (name) => name.endsWith(".js") && readFileSync(join(dist, name), "utf8").includes(header),
    );
    expect(holders).toHaveLength(1);
    rmSync(join(dist, holders[0]));
    return (await run(process.execPath, [join(dist, "cli.js"), ...args], { cwd: project.root })).stdout;
  };
  expect(await withoutSdk("anthropic-version", "judge", "--text", REPORT, ...flags)).toContain("VALID");
  expect(await withoutSdk("OpenAI-Organization", "check", "scan.sarif")).toContain("no-eval");
});
