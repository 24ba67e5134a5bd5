import { matchBaseline } from "../anchor/baseline.ts";
import { type BaselineEntry, type Dismissal, standing } from "../model/decision.ts";
import type { Exception } from "../model/exception.ts";
import { DECISIONS_FOLDER } from "../model/policy.ts";
import { ranInFull } from "../model/scan.ts";
import { isOutside } from "../model/source.ts";
import { storagePath } from "../source/root.ts";
import { removeFile } from "../source/write-file.ts";
import { soundCheck, writeBaseline } from "./baseline.ts";
import type { ScanRequest } from "./read-scans.ts";
import type { Workspace } from "./workspace.ts";

export type PruneReason = "ended" | "code-gone" | "not-reported";

export interface Pruned {
  dismissals: { dismissal: Dismissal; because: PruneReason }[];
  baseline: { entry: BaselineEntry; because: PruneReason }[];
  /** Only listed: people wrote those files. */
  exceptions: Exception[];
  /** Records that matched nothing in a scan which is not declared full. */
  unseen: number;
}

/** Finds records that can never apply again, and with `write` removes them. Revocations stay, since their targets may live on elsewhere. */
export async function prune(workspace: Workspace, request: ScanRequest & { write?: boolean }): Promise<Pruned> {
  const { report, survey } = await soundCheck(workspace, request);
  const { policy, scans, outcomes } = report;
  const pruned: Pruned = {
    dismissals: [],
    baseline: [],
    exceptions: report.exceptions.filter(({ unused }) => unused).map(({ exception }) => exception),
    unseen: 0,
  };

  const whyUnneeded = async (
    tool: string,
    path: string | null,
    symbol: string,
    unchanged?: string,
  ): Promise<PruneReason | undefined> => {
    if (ranInFull(scans, tool)) return "not-reported";
    // A function that has moved is not gone, even though this scan did not see it.
    const gone =
      path !== null &&
      !isOutside(path) &&
      (await survey.isGone(path, symbol)) &&
      !(symbol !== "" && (await survey.isDefined(path, symbol, unchanged)));
    if (gone) return "code-gone";
    pruned.unseen++;
    return undefined;
  };

  const stands = new Set(standing(policy.decisions));
  const matched = new Set(outcomes.flatMap(({ dismissals }) => dismissals));
  for (const dismissal of policy.decisions) {
    if (
      dismissal.kind !== "dismissal" ||
      matched.has(dismissal) ||
      !dismissal.origin?.file.startsWith(`${DECISIONS_FOLDER}/`)
    )
      continue;
    const { finding, anchor } = dismissal;
    // A finding in an image never had a file here to lose.
    const path = anchor.reviewed.length > 0 ? finding.path : null;
    const because = stands.has(dismissal)
      ? await whyUnneeded(finding.tool, path, anchor.symbol, anchor.reviewed[0]?.digest)
      : "ended";
    if (because) pruned.dismissals.push({ dismissal, because });
  }
  const inUse = new Set((await matchBaseline(policy.baseline, survey, () => false)).values());
  for (const entry of policy.baseline) {
    const because = inUse.has(entry)
      ? undefined
      : await whyUnneeded(entry.tool, entry.inCheckout ? entry.path : null, entry.symbol);
    if (because) pruned.baseline.push({ entry, because });
  }

  if (request.write) {
    // Ended ones go first, so that an interruption cannot bring one back by removing only what replaced it.
    const inOrder = pruned.dismissals.toSorted(
      (a, b) =>
        Number(b.because === "ended") - Number(a.because === "ended") || (a.dismissal.at < b.dismissal.at ? -1 : 1),
    );
    for (const { dismissal } of inOrder) removeFile(storagePath(workspace.root, dismissal.origin?.file ?? ""));
    const dropped = new Set(pruned.baseline.map(({ entry }) => entry));
    if (dropped.size > 0)
      writeBaseline(
        workspace,
        policy.baseline.filter((entry) => !dropped.has(entry)),
      );
  }
  return pruned;
}
