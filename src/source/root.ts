import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { EXCEPTIONS_FOLDER, SETTINGS_FILE } from "../model/policy.ts";
import { refuse } from "../model/problem.ts";

export function toPosix(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

function nearest(start: string, names: readonly string[]): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (names.some((name) => existsSync(join(folder, name)))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** The top of the git work tree that holds this folder. */
export function gitTop(folder: string): string | undefined {
  return nearest(folder, [".git"]);
}

/** The given folder, else the top of the repository, else the nearest folder with policy, else the current one. */
export function findRoot(cwd: string, given?: string): string {
  if (given === undefined) {
    const start = realpathSync.native(cwd);
    return gitTop(start) ?? nearest(start, [SETTINGS_FILE, ".reprieve/decisions", EXCEPTIONS_FOLDER]) ?? start;
  }
  const root = resolve(cwd, given);
  if (!existsSync(root) || !statSync(root).isDirectory()) {
    refuse("invalid-root", `the root ${given} is not a folder`, "name the top folder of the repository");
  }
  return realpathSync.native(root);
}

/** A path relative to the root with forward slashes, or undefined when it lies outside. */
export function within(root: string, path: string): string | undefined {
  const inner = relative(root, path);
  return inner === ".." || inner.startsWith(`..${sep}`) || isAbsolute(inner) ? undefined : toPosix(inner);
}

/** Where to store a policy file. Refuses a symbolic link on the way, which a checked-out branch could aim anywhere. */
export function storagePath(root: string, path: string): string {
  let current = root;
  for (const segment of path.split("/")) {
    current = join(current, segment);
    if (within(root, current) === undefined || isLink(current)) {
      refuse("outside-root", "leads through a symbolic link or out of the repository", "make it an ordinary path", {
        file: path,
      });
    }
  }
  return current;
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
