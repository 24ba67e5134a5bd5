import type { Trigger } from "../../github/event.ts";
import type { Change } from "../../model/change.ts";
import { DECISIONS_FOLDER, EXCEPTIONS_FOLDER, type Policy } from "../../model/policy.ts";
import { attempt, refuse } from "../../model/problem.ts";
import type { Tree } from "../../model/source.ts";
import { loadPolicy } from "../../policy/load.ts";
import { CommitTree } from "../../source/commit-tree.ts";
import { changeBetween } from "../../source/diff.ts";
import type { Mirror } from "../../source/mirror.ts";
import { withFolders } from "../../triage/trust/touched.ts";

export type PullTrigger = Extract<Trigger, { kind: "pull-request" }>;

/** The commits that a pull request's check compares. */
export interface Commits {
  /** What the pull request is merged onto. */
  base: string;
  /** With the pull request merged. */
  offered: string;
  /** What the pull request changes, in the lines of the scanned commit, from the top of the repository. */
  change: Change;
}

/**
 * The test merge's first parent tells exactly what a pull request changes. `testMerge` is the runner's, for a job that
 * has checked out the head instead. With neither, all that differs from the default branch counts as changed.
 */
export function compareCommits(
  mirror: Mirror,
  { head }: PullTrigger,
  scanned: string,
  tip: string,
  testMerge: string | undefined,
): Commits {
  const baseOf = (commit: string) => {
    const [base, merged, third] = mirror.parentsOf(commit);
    return merged === head && third === undefined ? base : undefined;
  };
  const base = baseOf(scanned);
  if (base) {
    mirror.fetch({ commits: [base, head] });
    return { base, offered: scanned, change: changeBetween(mirror, base, scanned) };
  }
  if (scanned !== head && !mirror.parentsOf(scanned).includes(head) && scanned === testMerge) {
    refuse(
      "wrong-checkout",
      "the checkout does not hold this pull request's code",
      "run the check on `pull_request`, with the default checkout",
    );
  }
  const onto = attempt([], () => {
    mirror.fetch({ commits: [head] });
    if (!testMerge || !/^[0-9a-f]{40,64}$/.test(testMerge)) return undefined;
    mirror.fetch({ commits: [testMerge] });
    const parent = baseOf(testMerge);
    if (parent) mirror.fetch({ commits: [parent] });
    return parent;
  });
  if (!onto || !testMerge) return { base: tip, offered: scanned, change: changeBetween(mirror, tip, scanned) };
  const lines = changeBetween(mirror, onto, scanned);
  const files = [...changeBetween(mirror, onto, testMerge)].map(
    ([path, file]) => [path, lines.get(path) ?? file] as const,
  );
  return { base: onto, offered: testMerge, change: new Map(files) };
}

/** The part of a change that lies below a folder, with paths relative to it. */
export function below(change: Change, prefix: string): Change {
  if (prefix === "") return change;
  const inner = (path: string | null) => (path?.startsWith(prefix) ? path.slice(prefix.length) : null);
  return new Map(
    [...change.values()].flatMap((file) => {
      const [path, from] = [inner(file.path), inner(file.from)];
      // A file that comes from outside is new here, in every line.
      return path === null
        ? []
        : [[path, { ...file, path, from, hunks: from === null && file.from !== null ? null : file.hunks }] as const];
    }),
  );
}

/**
 * A commit's policy. An exception folder that git does not track, such as a shared policy that the workflow checks
 * out, is read from the work tree unless the change reaches into it.
 */
export function policyAt(
  mirror: Mirror,
  commit: string,
  prefix: string,
  change: Change,
  workTree: Tree,
): Promise<Policy> {
  const committed = new CommitTree(mirror, commit, prefix);
  const outside = new Set<string>();
  const isChanged = (folder: string) =>
    withFolders(folder).some((path) => change.has(path)) ||
    [...change.keys()].some((path) => path.startsWith(`${folder}/`));
  return loadPolicy({
    list(folder) {
      const files = committed.list(folder);
      if (files.length > 0 || folder === EXCEPTIONS_FOLDER || folder === DECISIONS_FOLDER || isChanged(folder))
        return files;
      const shared = workTree.list(folder);
      for (const path of shared) outside.add(path);
      return shared;
    },
    read: (path, maxBytes) => (outside.has(path) ? workTree : committed).read(path, maxBytes),
  });
}

export function trackedIn(mirror: Mirror, commit: string, prefix: string): Set<string> {
  return new Set(mirror.text(["ls-tree", "-r", "-z", "--name-only", `${commit}:${prefix}`]).split("\0"));
}
