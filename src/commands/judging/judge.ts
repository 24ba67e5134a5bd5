import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { judgeAll } from "../../judge/batch.ts";
import { type Problem, refuse } from "../../model/problem.ts";
import { isExamined, JUDGE_FILES, type Ruled, type Usage } from "../../model/ruling.ts";
import { Secrets } from "../../model/secrets.ts";
import type { Severity } from "../../model/severity.ts";
import { renderNotes, renderTrace } from "../../report/rulings/trace.ts";
import { storagePath, within } from "../../source/root.ts";
import { createFiles, replaceFile } from "../../source/write-file.ts";
import { policyOf } from "../check.ts";
import { openReview, type ReviewRequest, reviewIfAny } from "../review.ts";
import type { Workspace } from "../workspace.ts";
import { convene, type JudgeOptions } from "./convene.ts";
import { csvDocket, findingsDocket, textDocket } from "./dockets.ts";
import { memoryOf } from "./memory.ts";

export interface JudgeRequest extends JudgeOptions, ReviewRequest {
  ids: readonly string[];
  text?: string;
  csv?: string;
  minSeverity?: Severity;
  /** Ignores cached rulings. */
  fresh?: boolean;
}

export interface Listener {
  announce(notice: string): void;
  warn(problems: readonly Problem[]): void;
  ruled(ruled: Ruled, done: number, total: number): void;
}

export interface Judged {
  /** In the order of the input. */
  rulings: Ruled[];
  usage: Usage;
  warnings: Problem[];
  halted: Problem | null;
}

/** Judges findings or written reports, and saves each ruling and its trace as it comes. */
export async function judge(workspace: Workspace, request: JudgeRequest, listener: Listener): Promise<Judged> {
  const { root, cwd, checkout } = workspace;
  const { ids, text, csv, minSeverity, fresh } = request;
  if ([ids.length > 0, text !== undefined, csv !== undefined, minSeverity !== undefined].filter(Boolean).length > 1) {
    refuse("invalid-option", "judge takes one kind of input", "give ids, --min-severity, --text or --csv");
  }
  const isWritten = text !== undefined || csv !== undefined;
  // A written report needs no scan, but one that is at hand says which values are secrets.
  const review = await (isWritten ? reviewIfAny : openReview)(workspace, request);
  const inputs = [...(review?.checked.scans.files ?? []), ...(csv === undefined ? [] : [csv])];
  const court = convene(
    {
      source: checkout,
      secrets: review?.checked.report.secrets ?? new Secrets(),
      policy: review?.checked.report.policy ?? (await policyOf(workspace)),
      options: request,
      withheld: inputs.flatMap((path) => insideRoot(root, resolve(cwd, path)) ?? []),
      announce: listener.announce,
    },
    memoryOf(root),
  );
  const docket =
    review && !isWritten
      ? await findingsDocket(workspace, review, ids, minSeverity)
      : csv === undefined
        ? textDocket(court, text ?? "")
        : csvDocket(court, workspace, csv);
  listener.warn(docket.problems);

  const { subjects } = docket;
  const isBatch = text === undefined && ids.length !== 1;
  const write = (path: string, content: string) => {
    replaceFile(storagePath(root, path), content, { durable: false });
    return path;
  };
  // A folder that cannot be written is better found before the calls are paid for.
  storagePath(root, isBatch ? JUDGE_FILES.results : JUDGE_FILES.traces);
  const done = new Map<string, Ruled>();
  await judgeAll(court, {
    subjects,
    known(subject) {
      const ruling = fresh ? undefined : docket.recall(subject);
      return ruling?.gaps.length === 0 && ruling.model === court.models.endpoint.model ? ruling : undefined;
    },
    ruled(subject, ruling, cached) {
      if (!cached && isExamined(ruling)) docket.keep(subject, ruling);
      const trace = renderTrace({ ...subject, ruling });
      const file = isBatch
        ? write(`${JUDGE_FILES.results}/ISSUE-${subject.id}.md`, trace)
        : fileTrace(workspace, trace);
      const ruled = { ...subject, ruling, cached, file };
      done.set(subject.id, ruled);
      listener.ruled(ruled, done.size, subjects.length);
    },
    noted(notes) {
      if (isBatch && notes.length > 0) write(JUDGE_FILES.notes, renderNotes(notes));
    },
  });
  const { usage, halted } = court.models;
  return { rulings: subjects.flatMap(({ id }) => done.get(id) ?? []), usage, warnings: docket.problems, halted };
}

function insideRoot(root: string, path: string): string | undefined {
  try {
    return within(root, realpathSync.native(path));
  } catch {
    return undefined;
  }
}

/** Under the next free number, unless this very trace is filed already. */
function fileTrace({ root, checkout }: Workspace, trace: string): string {
  const filed = checkout.list(JUDGE_FILES.traces);
  const same = filed.find((path) => checkout.file(path)?.text === trace);
  if (same) return same;
  const highest = Math.max(0, ...filed.map((path) => Number(/\/ISSUE-(\d{1,9})\.md$/.exec(path)?.[1] ?? 0)));
  for (let number = highest + 1; ; number++) {
    const path = `${JUDGE_FILES.traces}/ISSUE-${number}.md`;
    if (createFiles(new Map([[storagePath(root, path), trace]]))) return path;
  }
}
