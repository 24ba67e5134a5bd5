import type { Finding } from "./finding.ts";
import { firstIndex } from "./order.ts";

/** A run of changed lines, with no context. */
export interface Hunk {
  /** The first added line; with none, the line that now follows the removed ones. */
  line: number;
  added: readonly string[];
  removed: readonly string[];
}

export interface FileChange {
  /** For a deleted file, the path that it had. */
  path: string;
  /** The path that it had; null for a new file. */
  from: string | null;
  deleted: boolean;
  /** Git's id for the new content. */
  blob: string;
  /** Null when git shows no lines, as for a binary file: any of them may have changed. */
  hunks: readonly Hunk[] | null;
}

/** What differs between two commits, by path. A renamed file is under its new one. */
export type Change = ReadonlyMap<string, FileChange>;

/** The hunks that add one of these lines, or remove a line between them. `margin` widens the range on both sides. */
export function hunksWithin(hunks: readonly Hunk[], first: number, last: number, margin = 0): Hunk[] {
  const found: Hunk[] = [];
  const start = firstIndex(hunks, (hunk) => hunk.line + hunk.added.length > first - margin);
  for (let at = start, hunk = hunks[at]; hunk && hunk.line <= last + margin; hunk = hunks[++at]) found.push(hunk);
  return found;
}

export function changesLines(file: FileChange | undefined, first: number, last: number): boolean {
  return file !== undefined && (file.hunks === null || hunksWithin(file.hunks, first, last).length > 0);
}

/** Where a line was before the change; null when the change added it. */
export function lineBefore(file: FileChange | undefined, line: number): number | null {
  if (file?.hunks === null) return null;
  let shift = 0;
  for (const hunk of file?.hunks ?? []) {
    if (hunk.line > line) break;
    if (line < hunk.line + hunk.added.length) return null;
    shift += hunk.removed.length - hunk.added.length;
  }
  return line + shift;
}

/** The files that a finding and its data flow lie in. */
export function pathsOf(finding: Finding): (string | null)[] {
  return [finding.path, ...finding.steps.map((step) => step.path)];
}
