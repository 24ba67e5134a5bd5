import { type Dismissal, type Revocation, standing } from "../model/decision.ts";
import { findById } from "../model/ids.ts";
import type { Suppression } from "../model/outcome.ts";
import { BASELINE_FILE, type Policy } from "../model/policy.ts";
import { attempt, type Problem, Refusal, refuse } from "../model/problem.ts";
import { identityKey } from "../policy/baseline.ts";
import { nameOf, originOf } from "../report/phrases.ts";
import { revocationOf } from "../triage/decide.ts";
import { writeBaseline } from "./baseline.ts";
import { policyOf } from "./check.ts";
import { type Review, type ReviewRequest, reviewIfAny } from "./review.ts";
import { store } from "./store.ts";
import { occasionOf, type Workspace } from "./workspace.ts";

export interface ReopenRequest extends ReviewRequest {
  /** Ids of findings, or of dismissals. */
  ids: readonly string[];
  reason?: string;
  by?: string;
}

interface Target {
  findingId: string;
  dismissals: readonly Dismissal[];
  /** Where the finding is now, if a scan shows it. */
  path?: string | null;
  /** Another suppression that goes on hiding it. */
  stillHiddenBy: Suppression | undefined;
}

export interface Reopened extends Target {
  revocation: Revocation;
}

function targetOf(id: string, dismissals: readonly Dismissal[], review: Review | undefined): Target {
  const named = dismissals.find((dismissal) => dismissal.id.toLowerCase() === id.toLowerCase());
  const outcome = named
    ? review?.checked.report.outcomes.find((each) => each.dismissals.includes(named))
    : review?.find(id);
  const other = outcome?.considered.find(
    ({ result, suppression }) => result === "applies" && suppression.kind !== "dismissal",
  )?.suppression;
  if (outcome?.dismissals.length)
    return {
      findingId: outcome.finding.id,
      dismissals: outcome.dismissals,
      path: outcome.finding.path,
      stillHiddenBy: other,
    };
  if (outcome && other) {
    refuse(
      "not-dismissed",
      `${outcome.finding.id} is hidden by ${nameOf(other)}, not by a dismissal`,
      other.origin ? `edit ${originOf(other.origin)}` : "undo it in the scanner",
    );
  }
  if (outcome) refuse("not-dismissed", `${outcome.finding.id} is not dismissed`, "nothing is needed");
  // No scan shows it, so go by the id that it had when it was dismissed.
  const findingId = (named ?? findById(id, dismissals, ({ finding }) => finding.id))?.finding.id;
  if (findingId === undefined)
    refuse(
      "unknown-id",
      `no dismissed finding has the id ${id}`,
      "run `reprieve check --include-dismissed` to see the ids",
    );
  return {
    findingId,
    dismissals: dismissals.filter(({ finding }) => finding.id === findingId),
    stillHiddenBy: undefined,
  };
}

/** Or a finding that was baselined before it was dismissed would be reopened and still not block. */
function leaveBaseline(workspace: Workspace, { baseline, problems }: Policy, targets: readonly Target[]): void {
  const reopened = new Set(
    targets.flatMap(({ dismissals, path: now }) =>
      dismissals.flatMap(({ finding, anchor }) =>
        [finding.path, now ?? finding.path].map((path) => identityKey({ ...finding, ...anchor, path })),
      ),
    ),
  );
  const kept = baseline.filter((entry) => !reopened.has(identityKey(entry)));
  // Writing it again would drop the lines that could not be read.
  if (kept.length < baseline.length && !problems.some(({ file }) => file === BASELINE_FILE))
    writeBaseline(workspace, kept);
}

/** Ends dismissals with a revocation, which also wins against a copy on another branch or in the ledger. */
export async function reopen(workspace: Workspace, request: ReopenRequest): Promise<Reopened[]> {
  // Making a finding visible must not wait on a scan that has since been deleted.
  const review = await reviewIfAny(workspace, request);
  const report = review?.checked.report;
  const policy = report?.policy ?? (await policyOf(workspace));
  const dismissals = standing(policy.decisions);
  const problems: Problem[] = [];
  const targets = request.ids.flatMap((id) => attempt(problems, () => targetOf(id, dismissals, review)) ?? []);
  if (problems.length > 0) throw new Refusal(problems);
  const occasion = occasionOf(workspace, request.by);
  const reason = report?.secrets.mask(request.reason ?? "") ?? request.reason ?? "";
  const reopened = [...new Map(targets.map((target) => [target.findingId, target])).values()].map((target) => ({
    ...target,
    revocation: revocationOf(
      target.dismissals.map(({ id }) => id),
      reason,
      occasion,
    ),
  }));
  store(
    workspace,
    reopened.map(({ revocation }) => revocation),
    [],
    () => leaveBaseline(workspace, policy, reopened),
  );
  return reopened;
}
