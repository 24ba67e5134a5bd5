import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { digest } from "../model/digest.ts";
import { attempt } from "../model/problem.ts";
import { stateFolder } from "../source/git.ts";
import { replaceFile } from "../source/write-file.ts";
import type { Checked, CheckRequest } from "./check.ts";
import type { Workspace } from "./workspace.ts";

const lastCheckSchema = z.object({
  version: z.literal(1),
  /** Each SARIF file, with its size and time of change. */
  sarif: z.array(z.tuple([z.string(), z.string()])),
  sourceRoot: z.optional(z.string()),
  /** Each source file that had a finding or a step of one, with its digest. */
  sources: z.array(z.tuple([z.string(), z.string()])),
  withSecrets: z.array(z.string()),
});

/** What the last `check` in this checkout read. Only a convenience: losing it costs nothing but typing `--sarif`. */
export type LastCheck = z.output<typeof lastCheckSchema>;

function pathFor({ root }: Workspace): string {
  return join(stateFolder(root), `last-check-${digest(root, 12)}.json`);
}

export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.size} ${stats?.mtimeMs}`;
}

export function rememberCheck(workspace: Workspace, request: CheckRequest, { scans, survey }: Checked): void {
  if (scans.logs.length === 0) return;
  const paths = new Set<string>();
  for (const { path, steps } of scans.findings) {
    if (path !== null) paths.add(path);
    for (const step of steps) paths.add(step.path);
  }
  const last: LastCheck = {
    version: 1,
    sarif: scans.files.map((path) => [path, stampOf(path)]),
    sourceRoot: request.sourceRoot,
    sources: [...paths].map((path) => [path, survey.fileDigest(path)]),
    withSecrets: [...paths].filter((path) => scans.secrets.areIn(path)),
  };
  // A read-only checkout can still be checked.
  attempt([], () => replaceFile(pathFor(workspace), JSON.stringify(last), { durable: false }));
}

export function recallCheck(workspace: Workspace): LastCheck | undefined {
  try {
    return lastCheckSchema.parse(JSON.parse(readFileSync(pathFor(workspace), "utf8")));
  } catch {
    return undefined;
  }
}
