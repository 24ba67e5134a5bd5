import { posix } from "node:path";
import type { AuditFinding, CodeLine, Contracts, EntryPoint, StateVariable } from "../../../model/audit.ts";
import type { Contract, ContractFiles, Routine, Variable } from "../../../model/contract.ts";
import { addTo, groupBy } from "../../../model/grouping.ts";
import type { Report } from "../../../model/outcome.ts";
import { shorten } from "../../../model/wording.ts";

const WORKSHEET_LINES = 300;

/** Of the contracts with a base's name: the one in the same file, else the one imported, else the only one. */
function baseOf(heir: Contract, namesakes: readonly Contract[]): Contract | undefined {
  const imported = heir.imports.map((path) => (path.startsWith(".") ? posix.join(heir.path, "..", path) : path));
  const fitting =
    namesakes.find(({ path }) => path === heir.path) ?? namesakes.find(({ path }) => imported.includes(path));
  return fitting ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}

/** The state variables that a contract can name: its own and those that it inherits. */
function variablesInScope(contract: Contract, byName: ReadonlyMap<string, Contract[]>): Map<string, Variable> {
  const scope = new Map<string, Variable>();
  const lineage = new Set([contract]);
  for (const each of lineage) {
    for (const variable of each.variables)
      if (!scope.has(variable.name) && (each === contract || !variable.private)) scope.set(variable.name, variable);
    for (const name of each.bases) lineage.add(baseOf(each, byName.get(name) ?? []) ?? each);
  }
  return scope;
}

function codeOf(path: string, { line, endLine }: Routine, { source, secrets }: Report): CodeLine[] {
  const lines = source.file(path)?.lines(line, Math.min(endLine, line + WORKSHEET_LINES - 1)) ?? "";
  return lines
    .split("\n")
    .map((text, index) => ({ number: line + index, text: shorten(secrets.mask(text, path), 400), flagged: false }));
}

/** Overloads and namesakes get a number. Case is no difference, as on some file systems. */
function worksheetName(contract: Contract, routine: Routine, taken: Map<string, number>): string {
  const stem = `${contract.name}.${routine.name}`.replace(/[^\w.]/g, "_").slice(0, 120);
  const nth = (taken.get(stem.toLowerCase()) ?? 0) + 1;
  taken.set(stem.toLowerCase(), nth);
  return `worksheets/${stem}${nth > 1 ? `-${nth}` : ""}.md`;
}

export function contractsOf(files: ContractFiles, findings: readonly AuditFinding[], report: Report): Contracts {
  const byName = groupBy(files.contracts, ({ name }) => name);
  const byPath = groupBy(findings, ({ path }) => path);
  const writers = new Map<Variable, string[]>();
  const taken = new Map<string, number>();
  const entryPoints: EntryPoint[] = [];
  for (const contract of files.contracts) {
    const { path } = contract;
    const scope = variablesInScope(contract, byName);
    for (const routine of contract.routines) {
      const { name, signature, line, endLine, visibility, mutability } = routine;
      const written = routine.assigns.flatMap((assigned) => scope.get(assigned) ?? []);
      for (const variable of written)
        addTo(writers, variable, contract.variables.includes(variable) ? signature : `${contract.name}.${signature}`);
      if (visibility !== "public" && visibility !== "external") continue;
      const own = (byPath.get(path) ?? []).filter((each) => (each.line ?? 0) >= line && (each.line ?? 0) <= endLine);
      entryPoints.push({
        contract: contract.name,
        name,
        signature,
        path,
        line,
        endLine,
        visibility,
        mutability,
        modifiers: routine.modifiers.map((modifier) => report.secrets.mask(modifier, path)),
        writes: written.map((variable) => variable.name),
        findings: own.map(({ label }) => label),
        worksheet: own.length > 0 ? worksheetName(contract, routine, taken) : null,
        code: own.length > 0 ? codeOf(path, routine, report) : [],
      });
    }
  }
  const state = files.contracts.flatMap(({ name: contract, path, variables }) =>
    variables.map((variable): StateVariable => {
      const { name, type, line, kind, initialised } = variable;
      const all = [...(initialised ? ["(its declaration)"] : []), ...(writers.get(variable) ?? [])];
      return { contract, name, type, path, line, kind, writers: all };
    }),
  );
  return { entryPoints, state, leftOut: files.leftOut, unparsed: files.unparsed };
}
