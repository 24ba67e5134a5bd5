// Reads a list and works out what it would hide without starting a process, for tests that try many files.

import { readScans } from "../../src/commands/read-scans.ts";
import { openWorkspace } from "../../src/commands/workspace.ts";
import { Refusal } from "../../src/model/problem.ts";
import { DEFAULT_SETTINGS } from "../../src/model/settings.ts";
import { parseGlob } from "../../src/policy/glob.ts";
import { readList } from "../../src/policy/import/formats.ts";
import { decode } from "../../src/source/decode.ts";
import { TODAY } from "../support/project.ts";
import { projectFor } from "./cases.ts";

export function contextFor(file, source = { file: () => undefined, paths: () => [] }) {
  return { file, folder: "", source, read: () => undefined, hasCommit: () => false, textAt: () => undefined };
}

/** Gives a function from a file's bytes to its entries and the ids of what they cover. A refused file covers nothing. */
export async function readerFor(sample) {
  const workspace = openWorkspace({ cwd: projectFor(sample).root });
  const { findings } = await readScans(workspace, { sarif: ["scan.sarif"] }, DEFAULT_SETTINGS);
  const covered = async ({ scope, lastDay = TODAY }) => {
    if (scope.kind === "none" || lastDay < TODAY) return [];
    const own = findings.filter(({ tool, path }) => tool.key === scope.tool && (scope.path ?? path) === path);
    if (scope.kind === "findings") {
      const selected = await scope.select(own, async ({ span }) => (span.line < 5 ? "first" : "second"));
      return typeof selected === "string" ? [] : selected;
    }
    const globs = scope.paths.map(parseGlob).filter((glob) => glob.matches);
    return own.filter(({ rule, path }) => (scope.fits?.(rule) ?? true) && globs.some((glob) => glob.matches(path)));
  };
  return async (bytes) => {
    try {
      const { entries } = readList(decode(Buffer.from(bytes)), contextFor(sample.name, workspace.checkout));
      const ids = (await Promise.all(entries.map(covered))).flat().map(({ id }) => id);
      return {
        terms: entries.map(({ label, reason, lastDay }) => ({ label, reason, lastDay })),
        ids: [...new Set(ids)].sort(),
      };
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      return { refused: thrown.message, ids: [] };
    }
  };
}
