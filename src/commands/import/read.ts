import { basename, dirname, resolve } from "node:path";
import { memo } from "../../model/grouping.ts";
import type { ImportFormat } from "../../model/import.ts";
import { LIMITS } from "../../model/limits.ts";
import { refuse } from "../../model/problem.ts";
import { SourceFile } from "../../model/source.ts";
import { alertEntries } from "../../policy/import/code-scanning.ts";
import type { Context, Entry } from "../../policy/import/entry.ts";
import { readList } from "../../policy/import/formats.ts";
import { git } from "../../source/git.ts";
import { originAddress } from "../../source/origin.ts";
import { readText } from "../../source/read-file.ts";
import { toPosix, within } from "../../source/root.ts";
import { realPath } from "../read-scans.ts";
import type { Workspace } from "../workspace.ts";

/** Another tool's list. */
export interface List {
  /** As messages name it. */
  source: string;
  /** As the policy names it, which is never by a path outside the repository. */
  name: string;
  format: ImportFormat;
  entries: Entry[];
}

function contextOf({ root, checkout }: Workspace, file: string, folder: string): Context {
  const commits = new Map<string, boolean>();
  const texts = new Map<string, string>();
  const hasCommit = (commit: string): boolean =>
    /^[0-9a-f]{40,64}$/.test(commit) &&
    memo(commits, commit, () => git(root, ["cat-file", "-e", `${commit}^{commit}`]) !== undefined);
  const show = (commit: string, path: string): string =>
    new SourceFile(path, git(root, ["cat-file", "blob", `${commit}:./${path}`]) ?? "").text;
  return {
    file,
    folder,
    source: checkout,
    read: (path) => checkout.read(path),
    hasCommit,
    textAt: (commit, path) => (hasCommit(commit) ? memo(texts, commit + path, () => show(commit, path)) : undefined),
  };
}

/** A file governs the folder that it is in. One from outside the repository stands for a file at the top. */
function folderOf({ cwd, root, checkout }: Workspace, path: string, given: string | undefined): string {
  if (given === undefined) return (within(root, realPath(cwd, dirname(path))) ?? "").replace(/(^|\/)\.crimes$/, "");
  const folder = within(root, resolve(root, given));
  if (folder === undefined || !checkout.exists(folder))
    refuse("invalid-option", `--folder ${given} is not in the repository`, "write it from the top, or . for the top");
  return folder;
}

export function readFileList(
  workspace: Workspace,
  typed: string,
  options: { from?: ImportFormat; folder?: string },
): List {
  const path = resolve(realPath(workspace.cwd, dirname(typed)), basename(typed));
  const inner = within(workspace.root, path);
  const source = inner || toPosix(typed);
  const context = contextOf(workspace, source, folderOf(workspace, path, options.folder));
  const list = readList(readText(path, source, LIMITS.logBytes), context, options.from);
  return { source, name: inner ?? basename(path), ...list };
}

/** `repository` is OWNER/NAME; the checkout's own by default. */
export async function readAlertList(workspace: Workspace, repository: string | undefined): Promise<List> {
  const { alertSite, dismissedAlerts } = await import("../../github/alerts.ts");
  const site = alertSite(process.env, originAddress(workspace.root), repository);
  const source = `${site.owner}/${site.repo}`;
  workspace.progress(`reading the alerts of ${source}`);
  const entries = alertEntries(await dismissedAlerts(site), contextOf(workspace, source, ""));
  return { source, name: source, format: "code-scanning", entries };
}
