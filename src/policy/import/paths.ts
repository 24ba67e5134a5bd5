import { posix } from "node:path";
import { literalGlob } from "../literal-glob.ts";

/** A glob that starts at `folder`, as one from the top of the repository. */
export function globUnder(folder: string, glob: string): string {
  return folder === "" ? glob : `${literalGlob(`${folder}/`)}${glob}`;
}

/** A path that starts at `folder`, with either kind of slash, as one from the top of the repository. */
export function pathUnder(folder: string, path: string): string {
  const slashed = path.replaceAll("\\", "/");
  return slashed.startsWith("/") ? slashed : posix.join(folder, slashed);
}

export function isUnder(folder: string, path: string | null): boolean {
  return folder === "" || (path?.startsWith(`${folder}/`) ?? false);
}

/** In the folder itself, and not further down. */
export function isIn(folder: string, path: string | null): boolean {
  return path !== null && posix.dirname(path) === (folder || ".");
}

/** Whether another tool's glob would match more as one of ours, which forgives a stray slash or space and has ranges. */
export function readsWider(glob: string): boolean {
  return /^$|^\s|\s$|^[/!]|\/$|\/\/|\\|(^|\/)\.\.?(\/|$)|\{[^{}]*\.\.|\[\[:/.test(glob);
}
