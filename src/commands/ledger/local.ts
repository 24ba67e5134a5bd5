import { LEDGER_BRANCH, type Policy } from "../../model/policy.ts";
import { type Ledger, type LedgerRecord, loadLedger, NO_LEDGER, withRecords } from "../../policy/ledger.ts";
import { CommitTree } from "../../source/commit-tree.ts";
import { git } from "../../source/git.ts";
import { Repository } from "../../source/repository.ts";
import { gitTop } from "../../source/root.ts";
import { prefixOf } from "../prefix.ts";

/** In a fork's clone, `upstream` holds the ledger that counts. */
const LEDGER_REFS = ["remotes/upstream", "remotes/origin", "heads"].map((place) => `refs/${place}/${LEDGER_BRANCH}`);

/** The ledger as git last fetched it. */
export function fetchedLedger(root: string): Ledger {
  const listed = gitTop(root) && git(root, ["for-each-ref", "--format=%(refname) %(objectname)", ...LEDGER_REFS]);
  const tips = new Map((listed ?? "").split("\n").map((line) => line.split(" ") as [string, string]));
  const commit = LEDGER_REFS.map((ref) => tips.get(ref)).find(Boolean);
  return commit ? loadLedger(new CommitTree(new Repository(root), commit), commit, prefixOf(root)) : NO_LEDGER;
}

/**
 * The pull requests whose work a commit's history shows: by their own commits, or by the subject that GitHub gives a
 * squash or a merge. A rebase merge leaves neither.
 */
export function pullsInHistory(root: string, records: readonly LedgerRecord[], commit: string): Set<number> {
  const history = records.length > 0 ? (git(root, ["log", "--format=%H %s", commit, "--"]) ?? "") : "";
  const commits = new Set(history.match(/^\w+/gm));
  const named = [...history.matchAll(/^\w+ Merge pull request #(\d+) | \(#(\d+)\)$/gm)].map((match) =>
    Number(match[1] ?? match[2]),
  );
  return new Set([...named, ...records.flatMap(({ pull, head }) => (pull && head && commits.has(head) ? [pull] : []))]);
}

/** The records that apply to the work tree, going by git alone. Doubt leaves a finding visible, so every revocation does. */
export function recordsByHistory(root: string, ledger: Ledger, own?: number): LedgerRecord[] {
  const records = [...ledger.records.values()];
  const merged = pullsInHistory(root, records, "HEAD");
  return records.map((record) => {
    if (record.pull === null || record.pull === own || merged.has(record.pull)) return record;
    return {
      ...record,
      decisions: record.decisions.filter(({ kind }) => kind === "revocation"),
      verdicts: [],
      acceptances: [],
    };
  });
}

export function withLedger(policy: Policy, ledger: Ledger, records: readonly LedgerRecord[]): Policy {
  return { ...withRecords(policy, records), problems: [...policy.problems, ...ledger.problems] };
}
