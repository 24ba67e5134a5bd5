import { baseline } from "../../src/commands/baseline.ts";
import { prune } from "../../src/commands/prune.ts";
import { dismissIn, HANDLER, scanned } from "../support/dismissing.ts";
import { exception, sarif } from "../support/fixtures.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";
import { Project } from "../support/project.ts";

const FILE = ".reprieve/baseline.jsonl";
const record = (project, request = {}) => baseline(workspaceOf(project), { sarif: ["scan.sarif"], ...request });
const effects = async (project) =>
  (await decide(project)).findings.map(({ nonBlockingBecause }) => nonBlockingBecause ?? "blocks");

async function baselined(fields = {}) {
  const project = folder(scanned({ "app.py": HANDLER }, fields));
  await record(project);
  return project;
}

describe("baseline", () => {
  test("its findings stay visible and stop blocking, and the file is sorted", async () => {
    const project = new Project(scanned({ "b.py": HANDLER, "a.py": HANDLER }));
    expect((await project.reprieve("baseline", "scan.sarif")).stdout).toContain("Added 4 findings");
    expect(await project.check()).toMatchObject({
      code: 0,
      riskScore: 7,
      counts: { open: 4, baseline: 4, blocking: 0 },
    });
    const lines = project.read(FILE).trim().split("\n");
    expect(lines).toEqual(lines.toSorted());
  });

  test("an entry goes by identity: it survives edits around it and a rename, not a change to the flagged code", async () => {
    const project = await baselined();
    expect(await effects(project.write(scanned({ "app.py": HANDLER.replace("is_admin", "is_known") })))).toEqual([
      "baseline",
      "baseline",
    ]);
    expect(
      await effects(project.write(scanned({ "app.py": HANDLER.replace("eval(text)", "eval(text + 1)") }))),
    ).toEqual(["baseline", "blocks"]);
    expect(await effects(project.write(scanned({ "app.py": HANDLER.replace("def other", "def another") })))).toEqual([
      "baseline",
      "blocks",
    ]);
    expect(await effects(project.write(scanned({ "app.py": null, "lib/app.py": `\n${HANDLER}` })))).toEqual([
      "baseline",
      "baseline",
    ]);
    expect(
      await effects(project.write(scanned({ "lib/app.py": `\n${HANDLER}`, "lib/copy.py": `\n${HANDLER}` }))),
    ).toEqual(["blocks", "blocks", "blocks", "blocks"]);
  });

  test("an entry covers one occurrence, even when a merge repeats its line", async () => {
    const project = await baselined();
    project.write({ [FILE]: project.read(FILE).repeat(2) });
    expect(await effects(project.write(scanned({ "app.py": `${HANDLER}    return eval(text)\n` })))).toEqual([
      "baseline",
      "baseline",
      "blocks",
    ]);
    expect(await effects(project.write(scanned({ "app.py": HANDLER, "copy.py": HANDLER })))).toEqual([
      "baseline",
      "baseline",
      "blocks",
      "blocks",
    ]);
    expect(await effects(project.write({ ...scanned({ "copy.py": HANDLER }) }))).toEqual(["blocks", "blocks"]);
  });

  test("it holds at its recorded severity, and adding needs --force", async () => {
    const project = await baselined({ level: "warning" });
    expect(await effects(project.write(scanned({ "app.py": HANDLER })))).toEqual(["blocks", "blocks"]);
    await expect(record(project)).rejects.toThrow("there is a baseline already");
    expect(await record(project, { force: true })).toMatchObject({ added: 2, total: 2 });
    expect(await record(project)).toMatchObject({ added: 0, total: 2 });
  });

  test("a critical finding is left out without --force", async () => {
    const project = await baselined({ properties: { severity: "critical" } });
    expect(await effects(project)).toEqual(["blocks", "blocks"]);
    await record(project, { force: true });
    expect(await effects(project)).toEqual(["baseline", "baseline"]);
  });

  test("a resurfaced finding is never baselined", async () => {
    const project = await baselined();
    await dismissIn(project);
    project.write(scanned({ "app.py": HANDLER.replace("10", "11") }));
    expect((await record(project, { force: true })).leftOut.resurfaced).toHaveLength(1);
    expect(await effects(project)).toEqual(["blocks", "baseline"]);
  });

  test("a failed scan never changes it", async () => {
    const project = await baselined();
    const before = project.read(FILE);
    project.write(scanned({ "new.py": HANDLER }, {}, { invocations: [{ executionSuccessful: false }] }));
    await expect(record(project, { force: true })).rejects.toThrow("the scan failed");
    await expect(prune(workspaceOf(project), { sarif: ["scan.sarif"], write: true, fullScan: true })).rejects.toThrow(
      "the scan failed",
    );
    expect(project.read(FILE)).toBe(before);
  });

  test("a damaged line covers nothing, is named, and is not lost by a rewrite", async () => {
    const project = await baselined();
    project.write({ [FILE]: project.read(FILE).slice(0, -20) });
    expect(await decide(project)).toMatchObject({
      gate: "fail",
      problems: [{ code: "invalid-line", file: FILE, line: 2 }],
    });
    await expect(record(project, { force: true })).rejects.toThrow("torn");
  });
});

describe("prune", () => {
  async function recorded() {
    const project = await baselined();
    await dismissIn(project);
    const left = async (...flags) => {
      const run = await project.reprieve("prune", "scan.sarif", ...flags);
      expect(run.code).toBe(0);
      return [project.list(".reprieve/decisions").length, project.read(FILE).split("\n").length - 1];
    };
    return { project, left };
  }

  test("it never removes what a partial scan did not see, and previews unless --write", async () => {
    const { project, left } = await recorded();
    expect(await left("--write", "--full-scan")).toEqual([1, 2]);
    project.write({ "scan.sarif": sarif([], { tool: "Other" }) });
    expect(await left("--write", "--full-scan")).toEqual([1, 2]);
    project.write({ "scan.sarif": sarif([]) });
    expect(await left("--write")).toEqual([1, 2]);
    expect(await left("--full-scan")).toEqual([1, 2]);
    expect(await left("--write", "--full-scan")).toEqual([0, 0]);
  });

  test("it removes records whose code is gone, but not those whose code has moved", async () => {
    const { project, left } = await recorded();
    project.write({ "scan.sarif": sarif([]), "app.py": null, "moved.py": HANDLER });
    expect(await left("--write")).toEqual([1, 2]);
    project.write({ "moved.py": null });
    expect(await left("--write")).toEqual([0, 0]);
  });

  test("it keeps a resurfaced dismissal, removes a renewed one, and only lists exceptions", async () => {
    const { project, left } = await recorded();
    project.write({
      ...scanned({ "app.py": HANDLER.replace("10", "11") }),
      "exceptions/a.yml": exception({ paths: ["legacy/**"] }),
    });
    expect(await left("--write", "--full-scan")).toEqual([1, 2]);
    await dismissIn(project);
    expect(await left("--write")).toEqual([1, 2]);
    expect((await decide(project)).states).toEqual(["suppressed", "open"]);
    expect((await project.reprieve("prune", "scan.sarif", "--write")).stdout).toContain("EXC-001 matched no finding");
    expect(project.exists("exceptions/a.yml")).toBe(true);
  });
});

test("a finding that is baselined, dismissed and reopened blocks", async () => {
  const project = await baselined();
  const [{ outcome }] = await dismissIn(project);
  await project.reprieve("reopen", outcome.finding.id, "--sarif", "scan.sarif");
  expect(await effects(project)).toEqual(["blocks", "baseline"]);
});

test("a long baseline stays out of the way in the terminal and the summary", async () => {
  const old = { "old.py": "eval(x)\n".repeat(21) };
  const project = folder(scanned(old));
  await record(project);
  const { stdout } = await project
    .write(scanned({ ...old, "new.py": "eval(y)\n" }))
    .reprieve("check", "scan.sarif", "--summary", "s.md");
  expect([stdout.match(/\w+\.py:\d+/g), stdout.includes("21 more findings not shown")]).toEqual([["new.py:1"], true]);
  expect(project.read("s.md")).toMatch(
    /new\.py[\s\S]*## Suppressed Findings[\s\S]*## Open Findings in the Baseline\n\n21 in all/,
  );
});

test("records under another Semgrep prefix draw a warning", async () => {
  const under = (ruleId) => scanned({ "app.py": HANDLER }, { ruleId }, { tool: "Semgrep OSS" });
  const project = folder(under("rules.no-eval"));
  await record(project);
  expect((await decide(project)).codes).toEqual([]);
  expect(await decide(project.write(under("ci.rules.no-eval")))).toMatchObject({
    gate: "fail",
    codes: ["renamed-rule"],
  });
});
