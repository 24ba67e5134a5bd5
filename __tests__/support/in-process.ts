// The same commands as the bundle's, on real files, without a process for each call. Mutation testing relies on these.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { check } from "../../src/commands/check.ts";
import { openWorkspace } from "../../src/commands/workspace.ts";
import { jsonReport } from "../../src/report/json.ts";
import { outlineOf } from "../../src/source/syntax/grammars.ts";
import { DIST, Project, scratch, TODAY } from "./project.ts";

const GRAMMARS = pathToFileURL(join(DIST, "grammars/"));

/** A project with no git repository, which is quicker to make. */
export function folder(files = {}) {
  return new Project(files, scratch());
}

export function workspaceOf(project, today = TODAY) {
  const workspace = openWorkspace({ cwd: project.root, root: ".", today });
  const { checkout } = workspace;
  checkout.outline = async (path) => checkout.file(path) && outlineOf(checkout.file(path), GRAMMARS);
  return workspace;
}

/** Checks scan.sarif in a project, or in a new folder of these files. */
export async function decide(projectOrFiles, { today = TODAY, ...request } = {}) {
  const project = projectOrFiles instanceof Project ? projectOrFiles : folder(projectOrFiles);
  const checked = await check(workspaceOf(project, today), { sarif: ["scan.sarif"], ...request });
  const report = jsonReport(checked.report, true);
  const states = report.findings.map((finding) => finding.state);
  return {
    ...report,
    states,
    codes: report.problems.map((problem) => problem.code),
    first: report.findings[0],
    checked,
  };
}
