import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import MarkdownIt from "markdown-it";
import { folder } from "../support/in-process.ts";
import { Project, ROOT, scratch } from "../support/project.ts";
import { APP, flagged, json, LOG, line, scan } from "./support.ts";

const LINES = [
  line(1, "tp", "2027-01-10", { tool_version: "1.3.0" }),
  line(1, "fp", "2026-10-01"),
  line(2, "fp", "2027-01-02", { path: "tests/a.py" }),
  line(3, "fp", "2026-11-01", { path: "tests/b.py" }),
  line(3, "fp", "2026-11-01", { path: "tests/b.py" }),
  line(4, "fp", "2027-01-03"),
  line(5, "known", "2027-01-04", { rule: "weak-hash" }),
];

test("list shows the verdict that stands by time, and filters only then", async () => {
  const project = folder({ [LOG]: LINES.join("") });
  const listed = async (...args) =>
    (await json(project, "feedback", "list", ...args)).verdicts.map(({ finding, verdict }) => finding.at(-1) + verdict);
  expect(await listed()).toEqual(["1tp", "5known", "4fp", "2fp", "3fp"]);
  expect(await listed("--verdict", "fp", "--since", "30d")).toEqual(["4fp", "2fp"]);
  expect(await listed("--verdict", "fp", "--all")).toEqual(["4fp", "2fp", "3fp", "1fp"]);
  expect(await project.reprieve("feedback", "list", "--since", "lately")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("30d"),
  });
});

test("a dismissed finding is still one finding after its file is renamed", async () => {
  const { project, give, run } = await flagged();
  await give("fp", "--note", "A constant");
  project.write({ "app.py": null, ...scan({}, { "moved.py": APP }) });
  await run((await project.check()).findings[0].id, "--verdict", "tp");
  expect(await json(project, "feedback", "summary")).toMatchObject({
    totals: { findings: 1, fp: 0, tp: 1 },
    turns: [{ path: "moved.py" }],
  });
});

test("an id that a finding has given up starts afresh", async () => {
  const moved = line(2, "tp", "2027-01-02", { formerly: ["1".padStart(12, "a")] });
  const project = folder({ [LOG]: [line(1, "known", "2027-01-03"), moved, line(1, "fp", "2027-01-01")].join("") });
  expect((await json(project, "feedback", "summary")).totals).toMatchObject({ findings: 2, fp: 0, tp: 1, known: 1 });
});

test("the summary counts each finding once, and its exception keeps clear of real findings", async () => {
  const project = folder({ [LOG]: LINES.join("") });
  const summary = await json(project, "feedback", "summary");
  expect(summary).toMatchObject({
    totals: { findings: 5, fp: 3, tp: 1, known: 1 },
    rules: [
      { rule: "no-eval", findings: 4, falsePositiveRate: 0.75 },
      { rule: "weak-hash", falsePositiveRate: 0 },
    ],
    versions: [
      { version: "1.2.3", findings: 4 },
      { version: "1.3.0", findings: 1 },
    ],
    turns: [{ from: "1.2.3", to: "1.3.0" }],
    noisiest: [{ suggestion: { paths: ["tests/*.py", "src/file4.py"], covers: 3 } }],
  });
  expect(await json(folder({ [LOG]: LINES.toReversed().join("") }), "feedback", "summary")).toEqual(summary);
  expect((await project.reprieve("feedback", "summary")).stdout).toContain("75% of 4");
});

test("torn and conflicted lines are named and skipped, in a log saved as UTF-16", async () => {
  const text = `\ufeff<<<<<<< HEAD\n${LINES[0]}=======\n${LINES[2]}>>>>>>> other\n{"version":1,"at\n${line(9, "fp", "2027-01-01", { version: 2 })}`;
  const { verdicts, problems } = await json(
    folder({ [LOG]: Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le") }),
    "feedback",
    "list",
  );
  expect(verdicts).toHaveLength(2);
  expect(problems.map(({ line, code }) => `${line} ${code}`)).toEqual([
    "1 merge-conflict",
    "3 merge-conflict",
    "5 merge-conflict",
    "6 invalid-line",
    "7 unknown-version",
  ]);
});

test("a note stays text in CSV, Markdown and a terminal", async () => {
  const note = '=SUM("A1") | <img src=x> \x1b[2J\n# [a](http://example.com)';
  const project = folder({ [LOG]: line(1, "fp", "2027-01-01", { note }) });
  const printed = async (...args) => (await project.reprieve("feedback", ...args)).stdout;
  expect(parse(await printed("export", "--format", "csv"), { bom: true, columns: true })[0].note).toMatch(/^'=SUM/);
  const html = new MarkdownIt({ html: true, linkify: true }).render(await printed("export", "--format", "md"));
  expect(html).toContain("<h2><code>no-eval</code>");
  expect(html).not.toMatch(/<img|<a /);
  expect(await printed("list")).not.toContain("\x1b");
});

test("the rollup takes each verdict once, even from a clone, and keeps no credentials", async () => {
  const options = { env: { REPRIEVE_HOME: scratch() } };
  const run = async (project, ...args) =>
    JSON.parse((await project.reprieve("feedback", ...args, "--format", "json", { ...options })).stdout);
  const [one, other] = [LINES.join(""), line(1, "fp", "2027-01-11")].map((text) => new Project({ [LOG]: text }));
  const clone = folder({ [LOG]: LINES.join("") + line(5, "tp", "2027-01-12", { rule: "weak-hash" }) });
  one.git("remote", "add", "origin", "https://user:token@example.com/team/one.git");
  other.git("remote", "add", "origin", "git@example.com:team/other.git");
  const added = [];
  for (const project of [one, one, clone, other]) added.push((await run(project, "export", "--append-global")).added);
  expect(added).toEqual([6, 0, 1, 1]);
  expect((await run(folder(), "summary", "--global")).repositories).toMatchObject([
    { repository: "example.com/team/one", findings: 5, tp: 2 },
    { repository: "example.com/team/other", findings: 1 },
  ]);
});

test("version 1 of the log and of the rollup is read, and written back unchanged", async () => {
  const [log, rollup] = ["feedback", "rollup"].map((name) =>
    readFileSync(join(ROOT, `__tests__/frozen/${name}-v1.jsonl`), "utf8"),
  );
  const project = folder({ [LOG]: log, "home/rollup.jsonl": rollup });
  expect(await project.reprieve("feedback", "export")).toMatchObject({ stdout: log, stderr: "" });
  expect(
    await project.reprieve("feedback", "export", "--global", { env: { REPRIEVE_HOME: project.path("home") } }),
  ).toMatchObject({ stdout: rollup, stderr: "" });
});
