import { type Change, pathsOf } from "../../model/change.ts";
import type { Finding } from "../../model/finding.ts";

/** A path and the folders above it, any of which may be a submodule or a link. */
export function withFolders(path: string): string[] {
  return path.split("/").map((_name, at, names) => names.slice(0, at + 1).join("/"));
}

/** Whether a change touches a finding's file or its data flow. True when that cannot be told, as for a file that git does not track. */
export function isTouched(finding: Finding, change: Change, tracked: ReadonlySet<string>): boolean {
  if (finding.stale || finding.path === null || !withFolders(finding.path).some((path) => tracked.has(path)))
    return true;
  return pathsOf(finding).some((path) => path !== null && withFolders(path).some((each) => change.has(each)));
}
