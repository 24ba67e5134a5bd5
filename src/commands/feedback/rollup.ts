import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { LIMITS } from "../../model/limits.ts";
import type { Problem } from "../../model/problem.ts";
import type { Verdict } from "../../model/verdict.ts";
import { parseVerdicts, serialiseVerdict } from "../../policy/verdicts.ts";
import { git } from "../../source/git.ts";
import { parseOrigin } from "../../source/origin.ts";
import { readText } from "../../source/read-file.ts";
import { toPosix } from "../../source/root.ts";
import { appendLines } from "../../source/write-file.ts";
import type { Workspace } from "../workspace.ts";

export interface RolledUp {
  file: string;
  repository: string;
  added: number;
  /** Verdicts that the rollup held already. */
  present: number;
  problems: Problem[];
}

/** Not `feedback.jsonl`: a home folder that is a repository has its own log in this very folder. */
function rollupPath(): string {
  return resolve(process.env.REPRIEVE_HOME || join(homedir(), ".reprieve"), "rollup.jsonl");
}

export function readRollup(): { verdicts: Verdict[]; problems: Problem[] } {
  const file = rollupPath();
  const problems: Problem[] = [];
  const text = existsSync(file) ? readText(file, file, LIMITS.logBytes) : "";
  return { verdicts: parseVerdicts(text, file, problems), problems };
}

/** `github.com/owner/name` over HTTPS and SSH alike, never with a remote's credentials. The folder when it has no remote. */
function repositoryOf(root: string): string {
  const origin = parseOrigin(git(root, ["config", "remote.origin.url"])?.trim() ?? "");
  if (!origin) return toPosix(root);
  const folder = git(root, ["rev-parse", "--show-prefix"])?.trim() ?? "";
  return [origin.host, origin.path, folder].filter(Boolean).join("/").replace(/\/$/, "");
}

/** Leaves out the repository, so that a clone, a fork or a folder that has moved adds nothing twice. */
function keyOf({ at, by, finding, verdict, note }: Verdict): string {
  return [finding.id, at, by.name, verdict, note].join("\0");
}

export function appendToRollup({ root }: Workspace, verdicts: readonly Verdict[]): RolledUp {
  const repository = repositoryOf(root);
  const { verdicts: held, problems } = readRollup();
  const filedUnder = new Map(held.map((verdict) => [keyOf(verdict), verdict.repository]));
  const fresh = verdicts.filter((verdict) => !filedUnder.has(keyOf(verdict)));
  // A finding stays with its earlier verdicts, or they would never be superseded.
  const homes = new Map(
    verdicts
      .filter((verdict) => filedUnder.has(keyOf(verdict)))
      .map((verdict) => [verdict.finding.id, filedUnder.get(keyOf(verdict))]),
  );
  const file = rollupPath();
  appendLines(
    file,
    fresh.map((verdict) => serialiseVerdict({ ...verdict, repository: homes.get(verdict.finding.id) ?? repository })),
  );
  return { file, repository, added: fresh.length, present: verdicts.length - fresh.length, problems };
}
