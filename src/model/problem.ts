/** A place in one of the user's files. */
export interface Origin {
  file: string;
  line: number | null;
}

/** Something wrong with the input or the policy. An error makes the run exit 2. */
export interface Problem {
  level: "error" | "warning";
  /** Stable, for scripts. */
  code: string;
  file: string | null;
  line: number | null;
  message: string;
  /** What to do next. */
  help: string | null;
}

export function error(code: string, message: string, help?: string, at?: Partial<Origin>): Problem {
  return { level: "error", code, file: at?.file ?? null, line: at?.line ?? null, message, help: help ?? null };
}

export function warning(code: string, message: string, help?: string, at?: Partial<Origin>): Problem {
  return { ...error(code, message, help, at), level: "warning" };
}

export function isError(problem: Problem): boolean {
  return problem.level === "error";
}

/** Stops a command because of something the user can put right. Shown without a stack trace; exit 2. */
export class Refusal extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem | Problem[]) {
    const all = [problems].flat();
    super(all.map((problem) => problem.message).join("\n"));
    this.name = "Refusal";
    this.problems = all;
  }
}

export function refuse(code: string, message: string, help?: string, at?: Partial<Origin>): never {
  throw new Refusal(error(code, message, help, at));
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** The problems behind anything thrown, so that no entry point ever shows a stack trace. */
export function problemsOf(thrown: unknown): Problem[] {
  if (thrown instanceof Refusal) return thrown.problems;
  return [error("internal-error", messageOf(thrown), "this is a bug in reprieve; REPRIEVE_DEBUG=1 shows where")];
}

/** Runs one step, and turns its refusal into problems so that the other steps can go on. */
export function attempt<T>(problems: Problem[], step: () => T): T | undefined {
  try {
    return step();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    problems.push(...thrown.problems);
    return undefined;
  }
}

export const FAILED_SCAN = "failed-scan";

/** Of a problem with the scans: whether findings may be missing because of it. `--allow-incomplete` does not change that. */
export function isIncomplete(problem: Problem): boolean {
  return isError(problem) || problem.code === FAILED_SCAN;
}
