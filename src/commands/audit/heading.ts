import { basename } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { IN_AUDIT } from "../../model/audit.ts";
import type { AuditFacts } from "../../report/audit/data/audit.ts";
import { git, headCommit } from "../../source/git.ts";
import { gitTop, within } from "../../source/root.ts";

/** `owner/name` from the remote. Its address is never shown, as it may hold a token. */
function repositoryOf(root: string): string {
  const remote = git(root, ["config", "--get", "remote.origin.url"])?.trim() ?? "";
  const name = /[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote)?.[1];
  const folder = within(gitTop(root) ?? root, root);
  return name === undefined ? basename(root) : `${name}${folder ? `/${folder}` : ""}`;
}

/** Scans and earlier audits often lie in the work tree, and are no change to the code. */
function hasUncommitted(root: string, scans: readonly string[]): boolean {
  const changed = git(root, ["diff", "-z", "--name-only", "--relative", "HEAD"]) ?? "";
  const untracked = git(root, ["ls-files", "-z", "--others", "--exclude-standard"]) ?? "";
  const ofScans = new Set(scans.map((file) => within(root, file)));
  return (changed + untracked).split("\0").some((path) => path !== "" && !IN_AUDIT.test(path) && !ofScans.has(path));
}

export function headingOf(root: string, scans: readonly string[], name: string | undefined): AuditFacts["heading"] {
  const commit = headCommit(root);
  return {
    writtenBy: manifest.version,
    repository: name?.trim() || repositoryOf(root),
    commit,
    uncommitted: commit !== null && hasUncommitted(root, scans),
  };
}
