import { gitTop, within } from "../source/root.ts";

/** The root's place in its repository: empty, or ending in a slash. */
export function prefixOf(root: string): string {
  const folder = within(gitTop(root) ?? root, root);
  return folder ? `${folder}/` : "";
}
