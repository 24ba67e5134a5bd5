import type { Dismissal } from "../../model/decision.ts";
import type { Imported } from "../../model/import.ts";
import type { Policy } from "../../model/policy.ts";
import { error, isError, type Problem, Refusal, refuse } from "../../model/problem.ts";
import { toolKey } from "../../model/tool.ts";
import type { Verdict } from "../../model/verdict.ts";
import { count, hasWords, shorten } from "../../model/wording.ts";
import type { Entry } from "../../policy/import/entry.ts";
import { storagePath } from "../../source/root.ts";
import { removeFile } from "../../source/write-file.ts";
import { checkReviewDate, horizonOf } from "../../triage/terms.ts";
import { policyOf } from "../check.ts";
import { type Draft, planExceptions, writeExceptions } from "../exception/write.ts";
import { type Review, type ReviewRequest, reviewIfAny } from "../review.ts";
import { store } from "../store.ts";
import { occasionOf, type Workspace } from "../workspace.ts";
import { DismissalPlan } from "./dismissals.ts";
import { ExceptionPlan } from "./exceptions.ts";
import type { List } from "./read.ts";
import { type Answers, type Lack, lacking, type Part, skipped } from "./terms.ts";

export interface ImportRequest extends ReviewRequest {
  /** The scanner whose findings the entries are about, in place of the one that the format implies. */
  tool?: string;
}

/** All that an import would write. */
export interface Plan {
  parts: [Entry, Part][];
  drafts: { draft: Draft; parts: Part[] }[];
  dismissals: Dismissal[];
  verdicts: Verdict[];
}

const LONGEST_LABEL = 200;

/** How many entries wait for this answer. */
export function waitingFor({ parts }: Plan, lack: Lack): number {
  return new Set(parts.flatMap(([entry, { lacks }]) => (lacks?.includes(lack) ? entry : []))).size;
}

/** Another tool's list beside the policy and the scan that it is to join. */
export class Import {
  readonly #workspace: Workspace;
  readonly #list: List;
  readonly #tool: string | undefined;
  readonly #policy: Policy;
  readonly #review: Review | undefined;

  private constructor(workspace: Workspace, list: List, tool: string | undefined, policy: Policy, review?: Review) {
    this.#workspace = workspace;
    this.#list = list;
    this.#tool = tool;
    this.#policy = policy;
    this.#review = review;
  }

  static async open(workspace: Workspace, list: List, request: ImportRequest): Promise<Import> {
    const review = await reviewIfAny(workspace, request);
    const policy = review?.checked.report.policy ?? (await policyOf(workspace));
    // What cannot be read may be an earlier import, or the revocation of one.
    const broken = policy.problems.filter(isError);
    if (broken.length > 0) throw new Refusal(broken);
    return new Import(workspace, list, request.tool?.trim() && toolKey(request.tool), policy, review);
  }

  /** Decides what becomes of each entry. Writes nothing. */
  async plan(answers: Answers): Promise<Plan> {
    const { today, progress } = this.#workspace;
    const { name, entries } = this.#list;
    if (answers.reason !== undefined && !hasWords(answers.reason))
      refuse("reason-required", "--reason says nothing", "say why these findings are safe to hide");
    if (answers.reviewBy !== undefined) checkReviewDate(answers.reviewBy, today);
    const horizon = horizonOf(today, this.#policy.settings.maxReviewDays);
    const exceptions = new ExceptionPlan(name, this.#policy, this.#review?.checked.report, answers, horizon);
    const dismissals =
      this.#review && new DismissalPlan(this.#review, answers, horizon, occasionOf(this.#workspace, answers.by));
    const partsOf = async (entry: Entry): Promise<Part[]> => {
      const { scope, lastDay } = entry;
      if (scope.kind === "none") return [skipped(scope.why)];
      if (lastDay !== undefined && lastDay < today)
        return [skipped(`it has expired: its last whole day was ${lastDay}`)];
      const tool = this.#tool || scope.tool;
      if (scope.kind === "rule") return exceptions.add(entry, { ...scope, tool });
      return (await dismissals?.add(entry, { ...scope, tool })) ?? [lacking(["scan"])];
    };
    const parts: Plan["parts"] = [];
    for (const [index, entry] of entries.entries()) {
      progress(`matching ${index + 1} of ${entries.length}`);
      for (const part of await partsOf(entry)) parts.push([entry, part]);
    }
    return {
      parts,
      drafts: [...exceptions.drafts.values()],
      dismissals: [...(dismissals?.dismissals.values() ?? [])],
      verdicts: dismissals?.verdicts ?? [],
    };
  }

  /** Writes all of the plan or none of it. Refuses while an answer is missing, which a dry run only lists. */
  async carryOut(plan: Plan, { dryRun = false } = {}): Promise<Imported> {
    const { source, format } = this.#list;
    const missing = dryRun ? [] : missingAnswers(plan, source);
    if (missing.length > 0) throw new Refusal(missing);
    const drafts = plan.drafts.map(({ draft }) => ({ ...draft, paths: [...new Set(draft.paths)] }));
    const files = await (dryRun ? planExceptions : writeExceptions)(this.#workspace, this.#policy.settings, drafts);
    try {
      if (!dryRun) store(this.#workspace, plan.dismissals, plan.verdicts);
    } catch (thrown) {
      for (const { exception } of files) removeFile(storagePath(this.#workspace.root, exception.origin.file));
      throw thrown;
    }
    const ids = new Map(
      plan.drafts.flatMap(({ parts }, index) => parts.map((part) => [part, files[index]?.exception.id])),
    );
    const mask = (text: string): string => this.#review?.checked.report.secrets.mask(text) ?? text;
    const entries = plan.parts.map(([{ line, label }, part]) => ({
      line,
      entry: shorten(mask(label), LONGEST_LABEL),
      result: part.result,
      kind: part.kind ?? null,
      id: part.id ?? ids.get(part) ?? null,
      covers: part.covers ? mask(part.covers) : null,
      reviewBy: part.reviewBy ?? null,
      note: part.note ? mask(part.note) : null,
    }));
    return { source, format, written: !dryRun, entries };
  }
}

function missingAnswers(plan: Plan, file: string): Problem[] {
  const problem = (lack: Lack, code: string, what: string, help: string): Problem[] => {
    const waiting = waitingFor(plan, lack);
    return waiting === 0
      ? []
      : [error(code, `${count(waiting, "entry needs", "entries need")} ${what}`, help, { file })];
  };
  // A list that also has entries for whole rules is worth importing without a scan.
  const isAllScan =
    plan.parts.every(([, { result }]) => result === "skipped") &&
    plan.parts.every(([, { lacks }]) => !lacks || lacks.includes("scan"));
  return [
    ...problem("reason", "reason-required", "a reason", 'add --reason "why this is safe"; --dry-run lists them'),
    ...problem("date", "review-date-required", "a review date", "add --review-by YYYY-MM-DD; --dry-run lists them"),
    ...(isAllScan
      ? problem("scan", "no-sarif", "a scan to be found in", "scan without this list, and pass --sarif FILE")
      : []),
  ];
}
