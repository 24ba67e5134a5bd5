import { scanned } from "../support/dismissing.ts";
import { Project, TODAY } from "../support/project.ts";

export const LOG = ".reprieve/feedback.jsonl";
export const APP = "def handle(text):\n    return eval(text)\n";

export function scan(options = {}, files = { "app.py": APP }, fields = {}) {
  return scanned(files, fields, options);
}

/** A repository whose first finding has the id `id`, and a way to give it a verdict. */
export async function flagged(files = scan()) {
  const project = new Project(files);
  const [{ id }] = (await project.check()).findings;
  const run = (...args) => project.reprieve("--today", TODAY, "feedback", ...args);
  const give = (verdict, ...more) => run(id, "--sarif", "scan.sarif", "--verdict", verdict, ...more);
  const logged = () =>
    project
      .read(LOG)
      .trim()
      .split("\n")
      .map((row) => JSON.parse(row));
  return { project, id, run, give, logged };
}

/** A line of the log, for the nth finding. */
export function line(nth, verdict, day, fields = {}) {
  const stored = {
    version: 1,
    at: `${day}T12:00:00.000Z`,
    by: { name: "Test User", source: "git" },
    tool: "scanner",
    tool_version: "1.2.3",
    rule: "no-eval",
    finding: String(nth).padStart(12, "a"),
    path: `src/file${nth}.py`,
    line: 2,
    severity: 7,
    verdict,
    note: "",
    resurfaced_from: null,
    ...fields,
  };
  return `${JSON.stringify(stored)}\n`;
}

export async function json(project, ...args) {
  return JSON.parse((await project.reprieve("--today", TODAY, ...args, "--format", "json")).stdout);
}
