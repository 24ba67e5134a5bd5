import { describeFailure, isForbidden } from "../../github/failure.ts";
import { type Problem, warning } from "../../model/problem.ts";

/** What went wrong while telling GitHub the result. None of it changes the gate. */
export class Notices {
  readonly #notes: Problem[] = [];
  readonly #lacking = new Set<string>();
  readonly #fork: boolean;

  constructor(fork = false) {
    this.#fork = fork;
  }

  note(code: string, message: string, help?: string): void {
    this.#notes.push(warning(code, message, help));
  }

  lacks(permission: string): boolean {
    return this.#lacking.has(permission);
  }

  /** Runs a step, unless the token is known to lack the permission that it needs. */
  async attempt<T>(what: string, permission: string, step: () => Promise<T>): Promise<T | undefined> {
    if (this.lacks(permission)) return undefined;
    try {
      return await step();
    } catch (thrown) {
      if (isForbidden(thrown)) this.#lacking.add(permission);
      else this.note("github-failed", `could not ${what}: ${describeFailure(thrown)}`, "the next run tries again");
      return undefined;
    }
  }

  get all(): Problem[] {
    if (this.#lacking.size === 0) return this.#notes;
    const permissions = [...this.#lacking].map((permission) => `\`${permission}\``).join(" and ");
    const help = this.#fork
      ? "a fork's token is read-only; `reprieve init --forks` adds a second stage that can write"
      : "add that to this job's `permissions`";
    return [
      warning("read-only-token", `the token lacks ${permissions}, so it could not write to GitHub`, help),
      ...this.#notes,
    ];
  }
}
