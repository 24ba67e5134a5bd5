import { confirm, isCancel, select, text } from "@clack/prompts";
import { DAY_HELP, type Day, parseDay } from "../model/day.ts";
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

export async function askDay(message: string, initial?: Day): Promise<Day | undefined> {
  const typed = await ask(message, (answer) => (parseDay(answer) ? undefined : DAY_HELP), initial);
  return typed === undefined ? undefined : parseDay(typed);
}

export function agree(message: string, initialValue = true): Promise<boolean | undefined> {
  return answer<boolean>(() => confirm({ message, initialValue }));
}
