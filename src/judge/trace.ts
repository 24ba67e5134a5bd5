import type { Check, Research, Ruling } from "../model/ruling.ts";
import type { Answer } from "./answer.ts";

/** What one examination has found so far. */
export class Trace {
  readonly steps: Ruling["steps"] = [];
  readonly flags: string[] = [];
  readonly gaps: string[] = [];
  research: Research[] = [];
  checks: Check[] = [];

  note(step: string, note: string): void {
    this.steps.push({ step, note });
  }

  /** The answer's value. A failure is recorded, and leaves its step uncertain. */
  take<T>(step: string, { value, failure }: Answer<T>): T | undefined {
    if (failure !== undefined) {
      this.note(step, `UNCERTAIN: ${failure}.`);
      this.gaps.push(`${step}: ${failure}`);
    }
    return value;
  }
}
