import { dirname } from "node:path";
import type { Decision } from "../model/decision.ts";
import { VERDICTS_FILE } from "../model/policy.ts";
import { refuse } from "../model/problem.ts";
import type { Verdict } from "../model/verdict.ts";
import { decisionPath, serialiseDecision } from "../policy/decisions.ts";
import { serialiseVerdict } from "../policy/verdicts.ts";
import { storagePath } from "../source/root.ts";
import { appendLines, createFiles, removeFile } from "../source/write-file.ts";
import type { Workspace } from "./workspace.ts";

const ATTRIBUTES_FILE = `${dirname(VERDICTS_FILE)}/.gitattributes`;
const ATTRIBUTES = "# Lines are only ever added, so a merge keeps both sides.\nfeedback.jsonl merge=union\n";

/** Stores decisions and their verdicts in the work tree: all of them, or none. They are taken back if `lastStep` fails. */
export function store(
  { root, checkout }: Workspace,
  decisions: readonly Decision[],
  verdicts: readonly Verdict[] = [],
  lastStep?: () => void,
): void {
  const files = new Map(
    decisions.map((decision) => [storagePath(root, decisionPath(decision)), serialiseDecision(decision)]),
  );
  const log = storagePath(root, VERDICTS_FILE);
  if (!createFiles(files))
    refuse("already-recorded", "the very same decision has just been recorded", "nothing more is needed");
  try {
    if (verdicts.length > 0 && !checkout.exists(ATTRIBUTES_FILE))
      createFiles(new Map([[storagePath(root, ATTRIBUTES_FILE), ATTRIBUTES]]));
    appendLines(log, verdicts.map(serialiseVerdict));
    lastStep?.();
  } catch (thrown) {
    for (const path of files.keys()) removeFile(path);
    throw thrown;
  }
}
