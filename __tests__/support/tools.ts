// The programs that scripts/install-tools.sh puts in .tools/.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "./project.ts";

export const TOOLS = join(ROOT, ".tools");

/** The path of something in .tools/. A missing one fails the test: skipping it would look like a pass. */
export function installed(path) {
  const full = join(TOOLS, path);
  if (!existsSync(full)) throw new Error(`.tools/${path} is missing: run scripts/install-tools.sh`);
  return full;
}

/** The Node that GitHub runs the Action on. */
export function node24() {
  return installed("node24/bin/node");
}

/** A PATH with the installed programs first, then these folders of .tools/, then the test's own. */
export function toolsPath(...folders) {
  return [...["bin", ...folders].map(installed), process.env.PATH, "/usr/sbin", "/sbin"].join(delimiter);
}
