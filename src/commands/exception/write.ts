import { dump } from "js-yaml";
import type { Day } from "../../model/day.ts";
import type { Ground } from "../../model/decision.ts";
import type { Exception } from "../../model/exception.ts";
import { EXCEPTIONS_FOLDER } from "../../model/policy.ts";
import { attempt, isError, type Problem, Refusal, refuse } from "../../model/problem.ts";
import type { Settings } from "../../model/settings.ts";
import { isYaml, parseExceptions } from "../../policy/exceptions.ts";
import { Checkout } from "../../source/checkout.ts";
import { storagePath } from "../../source/root.ts";
import { createFiles } from "../../source/write-file.ts";
import { reviewDateProblems } from "../../triage/exception-uses.ts";
import type { Workspace } from "../workspace.ts";

/** An exception that has no id yet. Its text is already free of secrets. */
export interface Draft {
  name?: string;
  /** `active` when left out. */
  status?: string;
  rule: string;
  tool?: string;
  justification: string;
  as?: Ground;
  /** Globs. */
  paths: readonly string[];
  pattern?: string;
  reviewBy: Day;
  owner?: string;
  approvedBy?: string;
  ticket?: string;
}

export interface ExceptionFile {
  /** As the parser reads it back. `origin.file` is where it goes. */
  exception: Exception;
  text: string;
}

const NUMBERED_FILE = /(?:^|\/)EXC-(\d{1,9})(?!\d)[^/]*$/i;
/** Read from the text, so that an exception which is invalid today keeps its id. */
const NUMBERED_ID = /\bid["']?\s*:\s*["']?EXC-(\d{1,9})\b/gi;
const MOST_RACES = 200;

function numbersIn(checkout: Checkout, folder: string): number[] {
  return checkout
    .list(folder)
    .filter(isYaml)
    .flatMap((file) => [
      NUMBERED_FILE.exec(file),
      ...(attempt([], () => checkout.read(file)) ?? "").matchAll(NUMBERED_ID),
    ])
    .flatMap((match) => (match ? Number(match[1]) : []));
}

/** Counts on from the repository's highest number, past those that a shared folder uses. */
function* freeIds(root: string, { exceptionFolders }: Settings): Generator<string, never> {
  // A checkout remembers what it saw, and another run may have written since.
  const checkout = new Checkout(root);
  const shared = new Set(exceptionFolders.flatMap((folder) => attempt([], () => numbersIn(checkout, folder)) ?? []));
  const highest = numbersIn(checkout, EXCEPTIONS_FOLDER).reduce((a, b) => Math.max(a, b), 0);
  for (let number = highest + 1; ; number++) {
    const id = `EXC-${String(number).padStart(3, "0")}`;
    if (!shared.has(number) && !checkout.exists(fileOf(id))) yield id;
  }
}

function fileOf(id: string): string {
  return `${EXCEPTIONS_FOLDER}/${id}.yml`;
}

function serialise(id: string, draft: Draft): string {
  const { name, status = "active", rule, tool, justification, as, paths, pattern, owner, ticket } = draft;
  const fields = {
    version: 1,
    id,
    name,
    status,
    check_id: rule,
    tool,
    justification,
    as,
    scope: { paths, code_pattern: pattern },
    review_by: draft.reviewBy,
    owner,
    approved_by: draft.approvedBy,
    ticket,
  };
  return dump(fields, { lineWidth: -1, skipInvalid: true }).replace(/^(review_by: )'([\d-]+)'$/m, "$1$2");
}

/** The files that `writeExceptions` would write now. Refuses with all that `validate` would call an error. */
export async function planExceptions(
  { root, today }: Workspace,
  settings: Settings,
  drafts: readonly Draft[],
): Promise<ExceptionFile[]> {
  const ids = freeIds(root, settings);
  const problems: Problem[] = [];
  const files: ExceptionFile[] = [];
  for (const draft of drafts) {
    const id = ids.next().value;
    const text = serialise(id, draft);
    for (const exception of await parseExceptions(text, fileOf(id), problems)) {
      problems.push(...reviewDateProblems(exception, today, settings.maxReviewDays));
      files.push({ exception, text });
    }
  }
  const errors = problems.filter(isError);
  // The file does not exist, so a line of it would point at nothing.
  if (errors.length > 0) throw new Refusal(errors.map((problem) => ({ ...problem, file: null, line: null })));
  return files;
}

/** Writes each draft to the next free `exceptions/EXC-NNN.yml`: all of them or none, and over no other file. */
export async function writeExceptions(
  workspace: Workspace,
  settings: Settings,
  drafts: readonly Draft[],
): Promise<ExceptionFile[]> {
  for (let races = 0; races < MOST_RACES; races++) {
    const files = await planExceptions(workspace, settings, drafts);
    const contents = files.map(
      ({ exception, text }) => [storagePath(workspace.root, exception.origin.file), text] as const,
    );
    if (createFiles(new Map(contents))) return files;
  }
  return refuse("write-failed", "other runs keep taking the next free id", "run this again once they have finished", {
    file: EXCEPTIONS_FOLDER,
  });
}
