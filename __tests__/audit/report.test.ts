import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import MarkdownIt from "markdown-it";
import { bind } from "../../src/anchor/bind.ts";
import { check } from "../../src/commands/check.ts";
import { openWorkspace } from "../../src/commands/workspace.ts";
import { recordOf } from "../../src/model/decision.ts";
import { serialiseRuling } from "../../src/policy/rulings.ts";
import { exampleProject } from "../support/example.ts";
import { exception, result, sarif, sarifRun } from "../support/fixtures.ts";
import { DIST, ENV, Project } from "../support/project.ts";
import { hostileProject, report, scanned, section } from "./auditing.ts";

const APP = { "app.js": "function run(a) {\n  return eval(a);\n}\n" };
const verdicts = ({ markdown }) => section(markdown, "Detailed Results").match(/^\| \[.*?\| `.*?`/gm);

describe("the audit of the example project", () => {
  const project = exampleProject();
  let first = null;
  const everything = () =>
    ["audit_1", "audit_1/worksheets"]
      .flatMap((folder) => project.list(folder).map((name) => `${folder}/${name}`))
      .filter((path) => path.includes("."))
      .map((path) => [path, project.read(path)]);
  beforeAll(async () => {
    project.git("remote", "add", "origin", "https://user:hunter2@example.com/acme/vault.git");
    first = await report(project, "scans");
  });

  test("has its sections in order, and says that the project is not fit to release", () => {
    expect(first.code).toBe(0);
    expect(first.markdown.match(/(?<=^## ).*/gm)).toEqual([
      "Executive Summary",
      "Coverage",
      "Scope and Methodology",
      "Findings",
      "Suppressed Findings",
      "Detailed Results",
      "Known Weaknesses",
      "Solidity Entry Points and State",
      "Remediation Roadmap",
      "Appendices",
    ]);
    const summary = section(first.markdown, "Executive Summary");
    expect(summary).toContain(`acme/vault\n- **Commit:** \`${project.git("rev-parse", "HEAD")}\`\n`);
    expect(summary).toContain("Repository Risk Score: 8/10 (HIGH)");
    expect(summary).toMatch(/F-001 \(Reentrancy.*No scanner is shown to cover Shell\. Not fit to release/);
    expect(first.markdown).toContain("Slither lists only the rules that fired");
  });

  test("gives each finding the outcome that check gives it, and an issue file only if it is visible", async () => {
    const outcomes = ({ findings }) => findings.map(({ id, state, severity }) => [id, state, severity]);
    expect(outcomes(first.audit)).toEqual(outcomes(await project.check("scans")));
    expect(project.list("audit_1").filter((name) => name.startsWith("SECURITY"))).toEqual(
      [1, 2, 3, 4, 5].map((number) => `SECURITY-ISSUE-00${number}.md`),
    );
    expect(first.read("roadmap.md")).toMatch(/Fix before release[^#]*F-004[^#]*## Within two weeks[^#]*F-005/);
  });

  test("lists every suppression in full, in the report and for a spreadsheet", () => {
    const rows = parse(first.read("suppressions.csv"), { bom: true, columns: true });
    expect(rows.map(({ status }) => status)).toEqual([...Array(7).fill("suppressed"), "resurfaced"]);
    const justification = "Fixed dummy values that no service accepts.";
    expect(rows).toContainEqual(expect.objectContaining({ suppression_id: "EXC-001", justification }));
    expect(section(first.markdown, "Suppressed Findings")).toContain(`**Justification:** ${justification}`);
    expect(first.markdown).toMatch(/### Expired[^#]*EXC-004/);
  });

  test("holds no secret of the code or of the remote", () => {
    const secret = /"(dummy-.*?)"/.exec(project.read("tests/conftest.py"))[1];
    expect(everything().filter(([, text]) => text.includes(secret) || text.includes("hunter2"))).toEqual([]);
    expect(first.markdown).toContain("[secret]");
  });

  test("is the same bytes when made again", async () => {
    const before = everything();
    await report(project.write({ audit_1: null }), "scans");
    expect(everything()).toEqual(before);
  });
});

test("each listed rule gets the verdict that the scan shows, and so does each known weakness", async () => {
  const tagged = (id, cwe, more) => ({ id, properties: { tags: [`CWE-${cwe}`] }, ...more });
  const rules = [
    tagged("r10", 79),
    tagged("r2", 89),
    tagged("r3", 78),
    tagged("r4", 22, { defaultConfiguration: { enabled: false } }),
    tagged("python.lang.pickle", 502),
    { id: "r5" },
  ];
  const results = [
    result("r2", "app.js", 2),
    result("r3", "app.js", 2),
    result("r5", "app.js", 1, { level: "note", properties: { confidence: "low" } }),
  ];
  const ran = await report(
    new Project({
      ...APP,
      "scan.sarif": sarif(results, { tool: "Semgrep OSS", rules }),
      "exceptions/a.yml": exception({ check_id: "r3" }),
    }),
  );
  expect(verdicts(ran)).toEqual([
    "| [N/A]* | `python.lang.pickle`",
    "| [FAIL-7] | `r2`",
    "| [PARTIAL] | `r3`",
    "| [N/A] | `r4`",
    "| [FAIL-3]* | `r5`",
    "| [PASS] | `r10`",
  ]);
  expect(ran.markdown).toContain("**Pass rate without N/A:** 25% (1 of 4)");
  for (const row of [
    "Scripting | Checked and clean",
    "SQL Injection | Found |",
    "Injection | Found, all suppressed",
    "Traversal | Not covered",
  ])
    expect(ran.markdown).toContain(row);
  expect(ran.markdown).not.toMatch(/Smart Contract|Solidity/);
  expect(section(ran.markdown, "Findings")).not.toContain("F-002");
  expect(ran.read("SECURITY-ISSUE-002.md")).toContain("Low 3");
});

test.each([
  ["partial", { toolExecutionNotifications: [{ level: "warning", message: { text: "timed out" } }] }, 0],
  ["failed", { executionSuccessful: false }, 2],
])("a %s scan is INCOMPLETE, and passes no rule", async (_status, invocation, code) => {
  const scan = sarif([], { rules: [{ id: "a" }], invocations: [invocation] });
  const ran = await report(new Project({ ...APP, "scan.sarif": scan }));
  expect(ran.code).toBe(code);
  expect(section(ran.markdown, "Executive Summary")).toMatch(/INCOMPLETE[\s\S]*Not shown to be fit to release/);
  expect(verdicts(ran)).toEqual(["| [PARTIAL] | `a`"]);
});

test("a clean scan is fit to release, and a high finding is not even when the gate lets it by", async () => {
  expect((await report(new Project({ "scan.sarif": sarif([]) }))).stdout).toContain("Fit to release, as far as");
  expect((await report(new Project(scanned(APP)), "--fail-on", "none")).stdout).toContain("Not fit to release");
});

test("inputs that did not load are named, and nothing is written when no scan loaded", async () => {
  const project = new Project({
    ...scanned(APP),
    "bad.sarif": "{",
    "exceptions/a.yml": exception({ review_by: "soon" }),
  });
  expect(await report(project, "bad.sarif")).toMatchObject({ code: 2, stdout: "" });
  const ran = await report(project, "scan.sarif", "bad.sarif");
  expect(ran).toMatchObject({ code: 2, folder: "audit_1" });
  expect(ran.markdown).toContain("| `bad.sarif` | SARIF | NOT LOADED |");
  expect(ran.markdown).toContain("| `exceptions/a.yml` | Policy | NOT LOADED |");
});

test("a revoked dismissal and a severity override are on record", async () => {
  const project = new Project({ ...scanned(APP), ".reprieve.yml": "severity:\n  no-eval: 5\n" });
  const [{ id }] = (await project.check()).findings;
  await project.reprieve("dismiss", id, "--reason", "Only constants reach it");
  await project.reprieve("reopen", id);
  const { markdown, read } = await report(project);
  expect(markdown).toMatch(/### Revoked[^#]*Test User \(from git\)[^#]*Only constants reach it/);
  expect(read("suppressions.csv")).toContain('"revoked"');
  expect(markdown).toContain("| `no-eval` | `app.js:2` | 7 | 5 |");
});

test("a ruling of the judge is shown as model advice, and changes nothing", async () => {
  const project = new Project(scanned({ "app.txt": APP["app.js"] }));
  const { report: decided, survey } = await check(openWorkspace({ cwd: project.root }), { sarif: ["scan.sarif"] });
  const [{ finding }] = decided.outcomes;
  const ruling = {
    word: "INVALID",
    severity: null,
    claimed: 7,
    exitStep: "checks",
    reasoning: "Only constants reach it",
    flags: [],
    gaps: [],
    steps: [],
    research: [],
    checks: [],
    model: "a-model",
    at: "2027-01-10T00:00:00.000Z",
  };
  const { path, text } = serialiseRuling({ finding: recordOf(finding), anchor: await bind(finding, survey), ruling });
  const { audit, read } = await report(project.write({ [path]: text }));
  expect(read("SECURITY-ISSUE-001.md")).toMatch(/## Model advice[^#]*INVALID[^#]*Only constants reach it/);
  expect(audit).toMatchObject({ riskScore: 7, findings: [{ state: "open" }] });
});

test("hostile text stays text in Markdown and CSV, and only web addresses become links", async () => {
  const ran = await report(hostileProject());
  for (const name of ["REPORT.md", "roadmap.md", "SECURITY-ISSUE-001.md"]) {
    const html = new MarkdownIt({ html: true, linkify: true }).render(ran.read(name));
    expect(html).not.toMatch(/<(img|script|b|i)\b|<!--|\u202e|<h1>Heading/);
    const links = [...html.matchAll(/href="(.*?)"/g)].map(([, target]) => target);
    expect(
      links.filter((target) => !/^(https:\/\/(example.com|cwe.mitre.org)\/|[\w-]+\.(md|csv)$)/.test(target)),
    ).toEqual([]);
  }
  expect(ran.markdown).toContain("<https://example.com/rule>");
  expect(parse(ran.read("suppressions.csv"), { bom: true, columns: true })[0].justification).toMatch(/^'=1\+1/);
});

test("runs at the same time take different numbers, after the highest, and overwrite nothing", async () => {
  const project = new Project({ ...scanned(APP), "audit_9/REPORT.md": "mine" });
  const runs = await Promise.all([report(project), report(project)]);
  expect(runs.map(({ folder, audit }) => [folder, audit.name]).sort()).toEqual([
    ["audit_10", "audit_10"],
    ["audit_11", "audit_11"],
  ]);
  expect(project.read("audit_9/REPORT.md")).toBe("mine");
});

test.each(["SIGINT", "SIGKILL"])("a run stopped by %s while it writes leaves no audit", async (signal) => {
  const many = Array.from({ length: 1500 }, (_slot, index) => result("r", `f${index}`, 1));
  const project = new Project({ "big.sarif": { version: "2.1.0", runs: [sarifRun(many)] }, "scan.sarif": sarif([]) });
  const leftovers = () => project.list(".").filter((name) => name.includes("audit"));
  const child = spawn(process.execPath, [join(DIST, "cli.js"), "report", "big.sarif"], { cwd: project.root, env: ENV });
  const watcher = watch(project.root, () => {
    watcher.close();
    child.kill(signal);
  });
  expect(await once(child, "exit")).toEqual([null, signal]);
  expect(leftovers()).toEqual(signal === "SIGINT" ? [] : [expect.stringMatching(/^\.audit-draft/)]);
  await report(project);
  expect(leftovers()).toEqual(["audit_1"]);
});

test("many decision files share one row of the coverage table, and a damaged one keeps its own", async () => {
  const project = new Project(
    scanned({ "a.js": Array.from({ length: 12 }, (_slot, at) => `eval(v${at});\n`).join("") }),
  );
  const ids = (await project.check()).findings.map(({ id }) => id);
  await project.reprieve("dismiss", ...ids, "--reason", "Constants");
  project.write({ ".reprieve/decisions/torn.yml": "version: 1\n" });
  const { markdown, audit } = await report(project);
  const rows = section(markdown, "Coverage").match(/.*\.reprieve\/decisions.*/g);
  expect(rows).toEqual([expect.stringContaining("12 files"), expect.stringMatching(/torn\.yml.*NOT LOADED/)]);
  expect(audit.inputs.filter(({ name }) => name.includes("decisions/D-"))).toHaveLength(12);
});

test("help that only repeats the message is not shown twice", async () => {
  const findingsWith = async (text) => {
    const project = new Project(scanned({ "a.js": "eval(x);\n" }, { rules: [{ id: "no-eval", help: { text } }] }));
    return section((await report(project)).markdown, "Findings");
  };
  expect((await findingsWith("no-eval found\n")).match(/no-eval found/g)).toHaveLength(1);
  expect(await findingsWith("Parse it instead.")).toContain("Parse it instead.");
});
