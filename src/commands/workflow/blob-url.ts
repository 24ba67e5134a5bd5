import { encodePath } from "../../report/escape/markdown.ts";
import { gitTop, within } from "../../source/root.ts";
import type { Workspace } from "../workspace.ts";

/** In a workflow, the address that a path is appended to for a link to its file. Empty elsewhere. */
export function blobUrlOf({ root }: Workspace, env: NodeJS.ProcessEnv): string {
  const { GITHUB_SERVER_URL: server = "https://github.com", GITHUB_REPOSITORY: repository, GITHUB_SHA: commit } = env;
  if (!repository || !commit) return "";
  const folder = within(gitTop(root) ?? root, root);
  return `${server}/${repository}/blob/${commit}/${folder ? `${encodePath(folder)}/` : ""}`;
}
