import { IN_AUDIT, type Trace } from "../../model/audit.ts";
import type { ContractFiles } from "../../model/contract.ts";
import { groupBy, memo } from "../../model/grouping.ts";
import type { Report } from "../../model/outcome.ts";
import type { AuditFacts } from "../../report/audit/data/audit.ts";
import type { CountedFile } from "../../report/audit/data/languages.ts";
import { Checkout } from "../../source/checkout.ts";
import { type FileLanguage, languageOf } from "../../source/languages.ts";
import type { Checked } from "../check.ts";
import type { Workspace } from "../workspace.ts";

function linesIn(text: string): number {
  let lines = text === "" || text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** Files in a programming language, or in any other language that has findings. */
function countFiles(root: string, paths: readonly string[], flagged: ReadonlySet<string | undefined>): CountedFile[] {
  return paths.flatMap((path) => {
    const language = languageOf(path);
    if (!language || !(language.programming || flagged.has(language.name))) return [];
    // A checkout keeps what it reads, and the whole repository need not be in memory.
    const file = new Checkout(root).file(path);
    return file ? { language: language.name, lines: linesIn(file.text) } : [];
  });
}

async function solidityOf(
  { source, policy, outcomes }: Report,
  paths: readonly string[],
): Promise<ContractFiles | null> {
  const flagged = new Set(outcomes.flatMap(({ finding }) => finding.path ?? []));
  const all = [...new Set([...paths, ...flagged])].filter((path) => /\.sol$/i.test(path)).sort();
  if (all.length === 0) return null;
  const { isAncillary, readContracts } = await import("../../source/solidity/contracts.ts");
  const own = all.filter((path) => flagged.has(path) || !(isAncillary(path, source) || policy.ignore.match(path)));
  return { ...(await readContracts(own, source)), leftOut: all.length - own.length };
}

async function tracesOf({ report, survey }: Checked): Promise<Map<string, Trace>> {
  const traces = new Map<string, Trace>();
  const groups = groupBy(report.outcomes, ({ finding }) => `${finding.tool.key}\0${finding.rule.key}\0${finding.path}`);
  for (const [first] of groups.values()) {
    if (!first) continue;
    const { tool, rule, path } = first.finding;
    for (const { finding, symbol, flagged } of await survey.sightingsAt(tool.key, rule.key, path))
      traces.set(finding.id, { tool: tool.key, rule: rule.key, symbol, flagged });
  }
  return traces;
}

/** What the checkout adds to the outcomes. */
export async function readFacts(
  workspace: Workspace,
  checked: Checked,
): Promise<Omit<AuditFacts, "heading" | "rulings">> {
  const { report, scans } = checked;
  const languages = new Map<string, FileLanguage | undefined>();
  const nameOf = (path: string): string | undefined => memo(languages, path, () => languageOf(path))?.name;
  const paths = report.source.paths().filter((path) => !IN_AUDIT.test(path) && report.source.exists(path));
  const analysed = report.outcomes.filter(({ finding }) => finding.subject !== "dependency" && !finding.rule.secret);
  workspace.progress("reading the code");
  return {
    scanProblems: scans.problems,
    files: countFiles(workspace.root, paths, new Set(analysed.map(({ finding }) => nameOf(finding.path ?? "")))),
    languageOf: (path) => nameOf(path) ?? null,
    solidity: await solidityOf(report, paths),
    traces: await tracesOf(checked),
  };
}
