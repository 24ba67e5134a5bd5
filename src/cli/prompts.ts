import { confirm, isCancel, select, text } from "@clack/prompts";
import { DAY_HELP, type Day, parseDay } from "../model/day.ts";
import { CRITICAL_REASON_LENGTH, justifiesCritical } from "../model/severity.ts";
import { hasWords } from "../model/wording.ts";
import { inline } from "../report/escape/log-text.ts";
import { clearProgress } from "./output.ts";

// Each of these gives undefined when the person presses Ctrl-C or Escape.

async function answer<T>(ask: () => Promise<T | symbol>): Promise<T | undefined> {
  clearProgress();
  const given = await ask();
  return isCancel(given) ? undefined : (given as T);
}

export function choose<T extends string>(
  message: string,
  choices: Partial<Record<T, string | false>>,
): Promise<T | undefined> {
  const options = Object.entries<string | false | undefined>(choices).flatMap(([value, label]) =>
    label ? { value, label: inline(label) } : [],
  );
  return answer(() => select({ message, options })) as Promise<T | undefined>;
}

/** `fault` says what is wrong with an answer, if anything. */
export function ask(
  message: string,
  fault: (answer: string) => string | undefined,
  initialValue?: string,
): Promise<string | undefined> {
  return answer<string>(() => text({ message, initialValue, validate: (typed) => fault(typed?.trim() ?? "") }));
}

/** Asks again until the answer would do as the reason to hide a finding, critical or not. */
export function askReason(message: string, critical: boolean, initialValue?: string): Promise<string | undefined> {
  const fault = (typed: string): string | undefined => {
    if (!hasWords(typed)) return "A reason is required.";
    const tooShort = critical && !justifiesCritical(typed);
    return tooShort ? `A critical finding needs ${CRITICAL_REASON_LENGTH} characters or more.` : undefined;
  };
  return ask(message, fault, initialValue);
}

export async function askDay(message: string, initial?: Day): Promise<Day | undefined> {
  const typed = await ask(message, (answer) => (parseDay(answer) ? undefined : DAY_HELP), initial);
  return typed === undefined ? undefined : parseDay(typed);
}

export function agree(message: string, initialValue = true): Promise<boolean | undefined> {
  return answer<boolean>(() => confirm({ message, initialValue }));
}
