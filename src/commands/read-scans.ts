import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { LIMITS } from "../model/limits.ts";
import { SETTINGS_FILE } from "../model/policy.ts";
import { attempt, error, FAILED_SCAN, type Problem } from "../model/problem.ts";
import type { ScanSettings, Settings } from "../model/settings.ts";
import { parseLog } from "../sarif/log.ts";
import { type Input, type Reading, readLogs } from "../sarif/read.ts";
import { readText } from "../source/read-file.ts";
import { toPosix, within } from "../source/root.ts";
import { findSarifFiles } from "../source/sarif-files.ts";
import type { Workspace } from "./workspace.ts";

export interface ScanRequest {
  /** Files, folders and globs. The `scans` of the settings are read as well. */
  sarif: readonly string[];
  /** The folder that the scanner ran in, or the path at which its container mounted the repository. */
  sourceRoot?: string;
  /** The scans cover the whole repository. */
  fullScan?: boolean;
  /** A failed scan is a warning, and the report is marked INCOMPLETE. */
  allowIncomplete?: boolean;
  /** Files that this run will write. A folder or a glob does not take them in. */
  outputs?: readonly (string | undefined)[];
}

export interface Scans extends Reading {
  /** The real path of each file that was found. */
  files: string[];
  /** Those of them that could not be read as SARIF. */
  unreadable: string[];
}

export function realPath(cwd: string, path: string): string {
  const full = resolve(cwd, path);
  return existsSync(full) ? realpathSync.native(full) : full;
}

async function findScans(
  { cwd, root }: Workspace,
  request: ScanRequest,
  settings: Settings,
  problems: Problem[],
): Promise<Map<string, ScanSettings | undefined>> {
  const outputs = new Set(request.outputs?.flatMap((path) => (path === undefined ? [] : realPath(cwd, path))));
  const find = async (argument: string, from: string): Promise<string[]> => {
    const { files, literal } = await findSarifFiles(argument, from);
    return literal ? files : files.filter((file) => !outputs.has(file));
  };
  const found = new Map<string, ScanSettings | undefined>();
  for (const argument of request.sarif) {
    const files = await find(argument, cwd);
    if (files.length === 0)
      problems.push(
        error("no-sarif", "no such SARIF file was found", "check the path, and that the scanner ran and wrote it", {
          file: argument,
        }),
      );
    for (const file of files) found.set(file, undefined);
  }
  for (const scan of settings.scans) {
    const files = await find(scan.sarif, root);
    if (files.length === 0 && scan.required) {
      problems.push(
        error(
          "missing-scan",
          `the required scan ${scan.name} has no file at ${scan.sarif}`,
          "run that scanner first, or set `required: false`",
          { file: SETTINGS_FILE },
        ),
      );
    }
    for (const file of files) found.set(file, scan);
  }
  if (found.size === 0 && problems.length === 0) {
    problems.push(error("no-sarif", "no SARIF file was given", `name one, or list \`scans\` in ${SETTINGS_FILE}`));
  }
  return found;
}

/** Never refuses: what cannot be read is in `problems`, and the rest is read. */
export async function readScans(workspace: Workspace, request: ScanRequest, settings: Settings): Promise<Scans> {
  const problems: Problem[] = [];
  const found = await findScans(workspace, request, settings, problems);
  const files = [...found.keys()].sort();
  const inputs: Input[] = [];
  const unreadable: string[] = [];
  for (const path of files) {
    const file = within(workspace.root, path) ?? toPosix(path);
    workspace.progress(`reading ${file}`);
    const log = attempt(problems, () => parseLog(readText(path, file, LIMITS.sarifBytes), file));
    const scan = found.get(path);
    const full = request.fullScan ?? (settings.fullScan || (scan?.full ?? false));
    if (log) inputs.push({ log, name: scan?.name ?? null, root: request.sourceRoot ?? scan?.root ?? null, full });
    else unreadable.push(path);
  }
  workspace.progress("matching findings to the code");
  const reading = readLogs(inputs, workspace.checkout);
  // The file that is missing may be another shard of any tool's scan.
  if (problems.length > 0) for (const { scan } of reading.runs) scan.full = false;
  const excused = (problem: Problem): Problem =>
    request.allowIncomplete && problem.code === FAILED_SCAN
      ? { ...problem, level: "warning", help: "findings may be missing" }
      : problem;
  return { ...reading, problems: [...problems, ...reading.problems.map(excused)], files, unreadable };
}
