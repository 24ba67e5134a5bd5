import { findById } from "../model/ids.ts";
import type { Outcome } from "../model/outcome.ts";
import { attempt, FAILED_SCAN, isError, type Problem, Refusal, refuse } from "../model/problem.ts";
import { shorten, some } from "../model/wording.ts";
import type { Subject } from "../triage/decide.ts";
import { subjectOf } from "../triage/subject.ts";
import { type Checked, check } from "./check.ts";
import { recallCheck, stampOf } from "./last-check.ts";
import type { Workspace } from "./workspace.ts";

export interface ReviewRequest {
  /** The last check's files when left out. */
  sarif?: readonly string[];
  sourceRoot?: string;
}

/** The findings that a person is looking at, for commands that take their ids. */
export class Review {
  readonly checked: Checked;
  /** Source files that have changed since a `check` of this very SARIF. */
  readonly #changed: ReadonlySet<string>;

  constructor(checked: Checked, changed: ReadonlySet<string>) {
    this.checked = checked;
    this.#changed = changed;
  }

  find(id: string): Outcome | undefined {
    return findById(id, this.checked.report.outcomes, ({ finding }) => finding.id);
  }

  /** Each finding once. Refuses with every id that is unknown or ambiguous. */
  select(ids: readonly string[]): Outcome[] {
    const problems: Problem[] = [];
    const found = ids.flatMap((id) => attempt(problems, () => this.find(id) ?? this.refuseUnknown(id)) ?? []);
    if (problems.length > 0) throw new Refusal(problems);
    return [...new Set(found)];
  }

  refuseUnknown(id: string): never {
    const stale = this.checked.report.outcomes.flatMap(({ finding }) => (finding.stale && finding.path) || []);
    const changed = [...new Set([...this.#changed, ...stale])];
    const why = changed.length > 0 ? `; the scan is stale, because ${some(changed)} changed since` : "";
    return refuse(
      "unknown-id",
      `no finding has the id ${shorten(id, 40)}${why}`,
      `${changed.length > 0 ? "scan again, then " : ""}run \`reprieve check\` to see the ids`,
    );
  }

  /** Refuses when the code is no longer what the person was shown. */
  async subjectOf(outcome: Outcome): Promise<Subject> {
    const { id, path, steps } = outcome.finding;
    const changed = [path, ...steps.map((step) => step.path)].find((each) => each !== null && this.#changed.has(each));
    if (changed)
      refuse(
        "changed-since-check",
        `${changed} has changed since \`check\`, so the scan of ${id} is stale`,
        "scan and check again",
      );
    return subjectOf(outcome, this.checked.survey);
  }
}

export async function openReview(workspace: Workspace, request: ReviewRequest): Promise<Review> {
  const last = recallCheck(workspace);
  const given = request.sarif?.length ? request.sarif : undefined;
  const sarif = given ?? last?.sarif.map(([path]) => path) ?? [];
  const checked = await check(workspace, {
    sarif,
    sourceRoot: request.sourceRoot ?? (given ? undefined : last?.sourceRoot),
  });
  const { files, problems } = checked.scans;
  if (sarif.length === 0 && files.length === 0)
    refuse("no-sarif", "there is no scan to take findings from", "pass --sarif FILE, or run `reprieve check` first");
  // A finding that one scan reports is no less real because another failed or is missing.
  const fatal = problems.filter(
    (problem) => isError(problem) && problem.code !== FAILED_SCAN && problem.code !== "missing-scan",
  );
  if (fatal.length > 0) throw new Refusal(fatal);
  const stamps = new Map(last?.sarif);
  const sameScans = files.every((path) => stamps.get(path) === stampOf(path));
  const present = new Set(
    checked.scans.findings.flatMap(({ path, steps }) => [path, ...steps.map((step) => step.path)]),
  );
  // A file's digest leaves out its secrets, so it compares only when the same scans say what they are.
  const comparable = (path: string): boolean =>
    present.has(path) &&
    (files.length === stamps.size || checked.scans.secrets.areIn(path) === last?.withSecrets.includes(path));
  const changed = sameScans
    ? (last?.sources ?? []).filter(([path, was]) => comparable(path) && checked.survey.fileDigest(path) !== was)
    : [];
  return new Review(checked, new Set(changed.map(([path]) => path)));
}

/** For commands that a scan only informs: one that was named must be there, and the last check's may have been deleted. */
export async function reviewIfAny(workspace: Workspace, request: ReviewRequest): Promise<Review | undefined> {
  try {
    return await openReview(workspace, request);
  } catch (thrown) {
    if (request.sarif?.length || !(thrown instanceof Refusal)) throw thrown;
    return undefined;
  }
}
