import { join, resolve } from "node:path";
import { type Audit, DRAFT_PREFIX } from "../../model/audit.ts";
import { isError, type Problem, Refusal } from "../../model/problem.ts";
import { auditOf } from "../../report/audit/data/audit.ts";
import { filesOf } from "../../report/audit/files.ts";
import { createFolder } from "../../source/write-folder.ts";
import type { Checked } from "../check.ts";
import { cachedRulings } from "../judging/cached.ts";
import type { Workspace } from "../workspace.ts";
import { auditsIn, readEarlier } from "./earlier.ts";
import { readFacts } from "./facts.ts";
import { headingOf } from "./heading.ts";

export interface AuditRequest {
  /** The folder that holds the audits. The top of the repository by default. */
  outputDir?: string;
  /** What the report calls the repository. */
  name?: string;
}

export interface WrittenAudit {
  /** The absolute path of the new `audit_N`. */
  folder: string;
  audit: Audit;
  /** Warnings that the check did not have. */
  problems: Problem[];
}

/** Writes the next free `audit_N` whole, or refuses and leaves nothing. Import it on demand: it is large. */
export async function writeAudit(
  workspace: Workspace,
  checked: Checked,
  request: AuditRequest = {},
): Promise<WrittenAudit> {
  const { report, scans } = checked;
  // A mistyped path should not use up a number on an audit of nothing.
  if (scans.logs.length === 0) throw new Refusal(report.problems.filter(isError));
  const parent = request.outputDir ? resolve(workspace.cwd, request.outputDir) : workspace.root;
  const advice = await cachedRulings(report, workspace.checkout);
  const facts = {
    ...(await readFacts(workspace, checked)),
    heading: headingOf(workspace.root, scans.files, request.name),
    rulings: advice.rulings,
  };
  // Goes round again only when another run has taken the number meanwhile.
  for (let number = 0; ; ) {
    const existing = auditsIn(parent);
    number = Math.max(number, existing[0]?.number ?? 0) + 1;
    const name = `audit_${number}`;
    const problems = [...advice.problems];
    const earlier = readEarlier(
      parent,
      existing.map((each) => each.name),
      problems,
    );
    workspace.progress(`writing ${name}`);
    const audit = auditOf({ ...report, problems: [...report.problems, ...problems] }, facts, name, earlier);
    const folder = join(parent, name);
    if (await createFolder(folder, DRAFT_PREFIX, filesOf(audit))) return { folder, audit, problems };
  }
}
