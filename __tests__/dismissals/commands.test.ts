import { HANDLER, scanned } from "../support/dismissing.ts";
import { exception, result, sarif } from "../support/fixtures.ts";
import { Project, TODAY } from "../support/project.ts";

const UNGUARDED = HANDLER.replace(/ +if not.*\n.*\n/, "");
const CRITICAL = { properties: { severity: "critical" } };
const LONG = "Only administrators can reach this handler.";

async function checked(files = scanned({ "app.py": HANDLER })) {
  const project = new Project(files);
  project.commit();
  const ids = (await project.check()).findings.map(({ id }) => id);
  const run = (...args) => project.reprieve("--today", TODAY, ...args);
  return { project, ids, run, decisions: () => project.list(".reprieve/decisions") };
}

test("a dismissal hides its finding through a shift, and a resurfaced one says who, when, why and what changed", async () => {
  const { project, ids, run } = await checked();
  expect((await run("dismiss", ids[0].slice(0, 6), "--reason", "Admins only")).code).toBe(0);
  project.write(scanned({ "app.py": `import os\n\n${HANDLER}` }));
  const shifted = await project.check("--output", "out.sarif", "--summary", "s.md");
  expect(shifted.findings[0]).toMatchObject({
    id: ids[0],
    state: "suppressed",
    suppression: { kind: "dismissal", reason: "Admins only", by: { name: "Test User", source: "git" }, on: TODAY },
  });
  expect(project.json("out.sarif").runs[0].results).toHaveLength(1);
  expect(project.read("s.md").split("## Suppressed Findings")[1]).toContain("Admins only");
  expect((await project.check("--no-ignore")).states).toEqual(["open", "open"]);

  project.write(scanned({ "app.py": UNGUARDED }));
  expect((await project.check()).findings[0]).toMatchObject({
    state: "resurfaced",
    blocking: true,
    resurfacedBecause: "code-changed",
  });
  for (const format of ["text", "markdown", "json"]) {
    const { stdout } = await run("check", "scan.sarif", "--format", format);
    for (const fact of ["Test User", TODAY, "Admins only", "function handle changed"]) expect(stdout).toContain(fact);
  }
});

test("dismiss is all or nothing, and names every fault", async () => {
  const { ids, run, decisions, project } = await checked();
  const refused = await run("dismiss", ids[0], "ffffffffffff", "abc", "--reason", "Fine");
  expect([refused.code, refused.stderr.match(/error\[[\w-]+\]/g)]).toEqual([
    2,
    ["error[unknown-id]", "error[short-id]"],
  ]);
  for (const args of [
    [ids[0]],
    [ids[0], "--reason", " "],
    ["--reason", "Fine"],
    [ids[0], "--reason", "Fine", "--review-by", "2020-01-01"],
  ]) {
    expect((await run("dismiss", ...args)).code).toBe(2);
  }
  expect(project.exists(".reprieve")).toBe(false);
  expect((await run("dismiss", ...ids, ids[0], "--reason", "Fine")).code).toBe(0);
  expect((await run("dismiss", ids[0], "--reason", "Fine")).stdout).toContain("Already dismissed");
  expect(decisions()).toHaveLength(2);
});

test("a prefix that fits two findings is refused", async () => {
  const results = Array.from({ length: 9000 }, (_slot, index) => result(`r${index}`, "a", 1));
  const { ids, run } = await checked({ "scan.sarif": sarif(results) });
  const shared = ids
    .map((id) => id.slice(0, 6))
    .sort()
    .find((prefix, index, all) => prefix === all[index + 1]);
  expect((await run("dismiss", shared, "--reason", "Fine")).stderr).toContain(
    `error[ambiguous-id]: ${shared} is ambiguous`,
  );
});

test("a critical finding needs --force and a long reason, and is never reconfirmed", async () => {
  const { project, ids, run, decisions } = await checked(scanned({ "app.py": HANDLER }, CRITICAL));
  for (const args of [
    ["--reason", LONG],
    ["--reason", "Short", "--force"],
  ])
    expect((await run("dismiss", ids[0], ...args)).stderr).toContain("critical-finding");
  expect((await run("dismiss", ids[0], "--reason", LONG, "--force")).code).toBe(0);
  project.write(scanned({ "app.py": UNGUARDED }, CRITICAL));
  expect((await run("reconfirm", ids[0])).stderr).toContain("never reconfirmed");
  expect((await run("reconfirm", "--all")).stdout).toBe("Nothing to do.\n");
  expect(decisions()).toHaveLength(1);
});

test("a stale scan, or a file changed since check, is refused", async () => {
  const { project, ids, run, decisions } = await checked();
  project.write({ "app.py": HANDLER.replace("is_admin", "is_known") });
  for (const more of [[], ["--sarif", "scan.sarif"]])
    expect((await run("dismiss", ids[0], "--reason", "Fine", ...more)).stderr).toContain(
      "app.py has changed since `check`",
    );
  project.write({ "app.py": `\n${HANDLER}` });
  const stale = await project.check();
  expect((await run("dismiss", stale.findings[0].id, "--reason", "Fine")).stderr).toContain("stale-scan");
  expect(decisions()).toEqual([]);
});

test("without a check, dismiss needs --sarif", async () => {
  const { ids } = await checked();
  const fresh = new Project(scanned({ "app.py": HANDLER }));
  expect((await fresh.reprieve("dismiss", ids[0], "--reason", "Fine")).stderr).toContain("pass --sarif FILE");
  expect((await fresh.reprieve("dismiss", ids[0], "--reason", "Fine", "--sarif", "scan.sarif")).code).toBe(0);
});

test("reconfirm renews with the old reason, and reopen then ends it for good", async () => {
  const { project, ids, run } = await checked();
  await run("dismiss", ids[0], "--reason", "Admins only", "--as", "accepted-risk");
  expect((await run("reconfirm", ids[0])).stderr).toContain("has not resurfaced");
  expect((await run("reconfirm", ids[1])).stderr).toContain("no dismissal to renew");
  project.write(scanned({ "app.py": HANDLER.replace("10", "20") }));
  expect((await project.check()).findings[0].resurfacedDetail).toBe("constant LIMIT changed");
  expect((await run("reconfirm", ids[0], "--by", "Second Reviewer")).code).toBe(0);
  expect((await project.check()).findings[0].suppression).toMatchObject({
    reason: "Admins only",
    as: "accepted-risk",
    by: { name: "Second Reviewer", source: "claimed" },
  });
  expect((await run("reopen", ids[0])).code).toBe(0);
  project.write(scanned({ "app.py": HANDLER }));
  expect((await project.check()).states).toEqual(["open", "open"]);
  expect((await run("reopen", ids[0])).stderr).toContain("is not dismissed");
  await run("dismiss", ids[0], "--reason", "Admins only");
  expect((await project.check()).states).toEqual(["suppressed", "open"]);
});

test("reopen needs no scan, and says when an exception is what hides a finding", async () => {
  const { project, ids, run } = await checked({
    ...scanned({ "app.py": HANDLER }),
    "exceptions/a.yml": exception({ code_pattern: "text" }),
  });
  expect((await run("reopen", ids[1])).stderr).toContain("hidden by exception EXC-001");
  await run("dismiss", ids[0], "--reason", "Fine");
  project.write({ "scan.sarif": null });
  expect((await run("reopen", ids[0])).code).toBe(0);
  project.write(scanned({ "app.py": HANDLER }));
  expect((await project.check()).states).toEqual(["open", "suppressed"]);
});

test("explain lists every suppression considered, and what the dismissal is bound to", async () => {
  const { ids, run } = await checked({
    ...scanned({ "app.py": HANDLER }),
    "exceptions/a.yml": [
      exception({ paths: ["tests/**"] }),
      exception({ id: "EXC-002", check_id: "other" }),
      exception({ id: "EXC-003", check_id: "x", paths: "y" }),
    ].join("---\n"),
  });
  expect((await run("explain", ids[0])).stdout).toContain("It is open: no suppression applies. It blocks.");
  await run("dismiss", ids[0], "--reason", "Admins only");
  const { stdout } = await run("explain", ids[0]);
  expect(stdout).toMatch(
    /It is hidden by dismissal D-[\s\S]*EXC-001 does not apply: .*tests\/\*\*[\s\S]*EXC-002 does not apply: .*another rule[\s\S]*- function handle\n {2}- constant LIMIT/,
  );
  expect(stdout).not.toContain("EXC-003");
  expect(JSON.parse((await run("explain", ids[0], "--format", "json")).stdout).boundTo).toMatchObject({
    symbol: "handle",
    reviewed: ["function handle", "constant LIMIT"],
  });
});

test("dismissals made at once are all kept, and those from two branches merge", async () => {
  const { project, ids, run } = await checked(
    scanned({
      "app.py": Array.from({ length: 8 }, (_slot, index) => `def f${index}():\n    eval(${index})\n`).join(""),
    }),
  );
  const runs = await Promise.all(ids.slice(2).map((id) => run("dismiss", id, "--reason", "Fine")));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0, 0]);
  const base = project.commit();
  await run("dismiss", ids[0], "--reason", "Fine");
  project.commit();
  project.git("checkout", "-q", "-b", "side", base);
  await run("dismiss", ids[1], "--reason", "Fine");
  project.commit();
  project.git("merge", "-q", "--no-edit", "main");
  expect(await project.check()).toMatchObject({ code: 0, problems: [], counts: { suppressed: 8 } });
  expect(project.read(".reprieve/feedback.jsonl").trim().split("\n")).toHaveLength(8);
});
