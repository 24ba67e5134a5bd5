import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gitTop } from "./root.ts";

/** What git prints, or undefined when it fails or is not installed. */
export function git(folder: string, args: readonly string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 29 });
  return status === 0 ? stdout : undefined;
}

export function headCommit(folder: string): string | null {
  return git(folder, ["rev-parse", "--verify", "--quiet", "HEAD"])?.trim() || null;
}

/** For what reprieve remembers of a checkout. Outside the work tree, where it is never committed and no branch can plant it. */
export function stateFolder(root: string): string {
  return join(gitFolder(root) ?? process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "reprieve");
}

/** Git's own folder for this work tree, found without starting git. */
function gitFolder(folder: string): string | undefined {
  const top = gitTop(folder);
  if (top === undefined) return undefined;
  const dotGit = join(top, ".git");
  if (statSync(dotGit).isDirectory()) return dotGit;
  const target = /^gitdir: (.+)$/m.exec(readFileSync(dotGit, "utf8"))?.[1];
  return target && resolve(top, target.trim());
}

/** False when neither the repository nor `origin` or `upstream` has this branch. Starting git to learn that would slow every check. */
export function mayHaveRef(folder: string, branch: string): boolean {
  const own = gitFolder(folder);
  if (own === undefined) return false;
  const read = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  const common = resolve(own, read(join(own, "commondir")).trim());
  const loose = ["heads", "remotes/origin", "remotes/upstream"].map((place) => `refs/${place}/${branch}`);
  return (
    [...loose, "reftable"].some((path) => existsSync(join(common, path))) ||
    read(join(common, "packed-refs")).includes(`/${branch}`)
  );
}
