import { decide } from "../support/in-process.ts";
import { TODAY } from "../support/project.ts";
import { APP, flagged, LOG, line, scan } from "./support.ts";

const NOTE = ["--note", "Only constants reach it"];

test("fp needs a note, hides the finding and is logged, and tp lifts it without rewriting history", async () => {
  const { project, id, give, logged } = await flagged();
  expect(await give("fp")).toMatchObject({ code: 2, stderr: expect.stringContaining("note-required") });
  expect(project.exists(".reprieve")).toBe(false);
  await give("fp", ...NOTE);
  expect((await decide(project)).states).toEqual(["suppressed"]);
  expect(logged()).toMatchObject([
    {
      at: expect.stringContaining(TODAY),
      by: { name: "Test User" },
      tool: "scanner",
      tool_version: "1.2.3",
      rule: "no-eval",
      finding: id,
      verdict: "fp",
      note: NOTE[1],
      resurfaced_from: null,
    },
  ]);
  const before = project.read(LOG);
  expect((await give("tp")).stdout).toContain("Lifted D-");
  expect((await decide(project)).states).toEqual(["open"]);
  expect(project.read(LOG).startsWith(before)).toBe(true);
});

test("known hides nothing, and a plain dismissal logs a verdict, is not pinned and outlasts a tp", async () => {
  const { project, id, give, logged } = await flagged();
  await give("known");
  expect((await decide(project)).first).toMatchObject({ state: "open", blocking: true });
  for (const as of ["accepted-risk", "false-positive"])
    await project.reprieve("--today", TODAY, "dismiss", id, "--as", as, "--reason", "Reviewed");
  expect((await give("tp")).stdout).toContain(`reprieve reopen ${id}`);
  expect(logged().map(({ verdict }) => verdict)).toEqual(["known", "known", "fp", "tp"]);
  expect((await decide(project.write(scan({ version: "2.0.0" })))).states).toEqual(["suppressed"]);
});

test("fp on a critical finding needs --force and a long note", async () => {
  const { project, give } = await flagged(
    scan({ rules: [{ id: "no-eval", properties: { "security-severity": "9.8" } }] }),
  );
  const long = ["--note", "Only constants from this file ever reach it"];
  expect([(await give("fp", ...long)).code, (await give("fp", "--force", ...NOTE)).code, project.exists(LOG)]).toEqual([
    2,
    2,
    false,
  ]);
  await give("fp", "--force", ...long);
  expect((await decide(project)).states).toEqual(["suppressed"]);
});

test("a tp finding stays out of the baseline when its file is renamed, and its older copy stays in", async () => {
  const { project, id, give } = await flagged(scan({}, { "app.py": APP, "copy.py": APP }));
  await project.reprieve("baseline", "scan.sarif");
  await give("tp");
  project.write({ "app.py": null, ...scan({}, { "core/app.py": APP, "copy.py": APP }) });
  await project.reprieve("baseline", "scan.sarif", "--force");
  const { findings } = await decide(project);
  expect(findings.map(({ path, blocking }) => [path, blocking])).toEqual([
    ["copy.py", false],
    ["core/app.py", true],
  ]);
  expect(findings[1].id).not.toBe(id);
  await project.reprieve("--today", TODAY, "feedback", findings[1].id, "--sarif", "scan.sarif", "--verdict", "known");
  expect((await decide(project)).gate).toBe("pass");
});

test("a later tp from another branch ends an fp once the branches merge", async () => {
  const { project, give } = await flagged();
  await give("known");
  project.commit();
  project.git("branch", "other");
  await give("fp", ...NOTE);
  project.commit();
  project.git("switch", "-q", "other");
  await give("tp");
  project.commit();
  project.git("merge", "-q", "main", "-m", "Merge");
  expect(await decide(project)).toMatchObject({ states: ["open"], codes: [] });
  await give("fp", ...NOTE);
  expect((await decide(project)).states).toEqual(["suppressed"]);
});

test("a verdict dated in the future is pointed out", async () => {
  const { project, id, give } = await flagged();
  project.write({ [LOG]: line(1, "tp", "2030-01-01", { finding: id }) });
  expect((await give("known")).stderr).toContain("later-verdict");
});

test("concurrent verdicts after a torn line are all kept", async () => {
  const { project, give, run } = await flagged();
  project.write({ [LOG]: line(1, "fp", TODAY).slice(0, 40) });
  const notes = ["a", "b", "c", "d", "e", "f"];
  await Promise.all(notes.map((note) => give("known", "--note", note)));
  const { verdicts, problems } = JSON.parse((await run("export", "--format", "json")).stdout);
  expect(verdicts.map(({ note }) => note).sort()).toEqual(notes);
  expect(problems).toMatchObject([{ line: 1 }]);
});

test("a tp on a baselined finding says that it can now block", async () => {
  const { project, give } = await flagged();
  await project.reprieve("baseline", "scan.sarif");
  expect((await give("known")).stdout).not.toContain("baseline");
  expect((await give("tp")).stdout).toContain("The baseline no longer covers it");
  expect((await project.check()).gate).toBe("fail");
});
