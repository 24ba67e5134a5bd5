import type { Problem } from "../model/problem.ts";
import { inline, safeJson, withoutCommands } from "../report/escape/log-text.ts";
import { type Paint, paint, renderProblems } from "../report/terminal.ts";

const PROGRESS_INTERVAL_MS = 100;
let progressShownAt: number | undefined;

// A reader such as `head` may close the pipe early. The exit code still stands.
process.stdout.on("error", (thrown: NodeJS.ErrnoException) => {
  if (thrown.code !== "EPIPE") process.exitCode = 2;
});

function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

export function paintFor(stream: NodeJS.WriteStream = process.stdout): Paint {
  return paint(isTerminal(stream) && !process.env.NO_COLOR);
}

/** Whether there is a person to ask. */
export function isInteractive(): boolean {
  return isTerminal(process.stdout) && process.stdin.isTTY === true;
}

/** One line on a terminal's stderr, replaced by the next and gone before anything else is printed. */
export function showProgress(status: string): void {
  if (!isTerminal(process.stderr)) return;
  const now = performance.now();
  // Counters change faster than anyone reads; a new stage always shows.
  if (/\d of \d/.test(status) && now - (progressShownAt ?? 0) < PROGRESS_INTERVAL_MS) return;
  progressShownAt = now;
  process.stderr.write(`\r\x1b[K${inline(status).slice(0, (process.stderr.columns || 80) - 2)}…`);
}

export function clearProgress(): void {
  if (progressShownAt !== undefined) process.stderr.write("\r\x1b[K");
  progressShownAt = undefined;
}

/** Text that is already printable, with its own line ends. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  clearProgress();
  stream.write(withoutCommands(text));
}

/** One line that may hold anyone's text. */
export function say(line: string, stream: NodeJS.WriteStream = process.stdout): void {
  print(`${/^ */.exec(line)?.[0]}${inline(line)}\n`, stream);
}

export function printJson(value: unknown): void {
  clearProgress();
  process.stdout.write(`${safeJson(value, isTerminal(process.stdout) ? 2 : undefined)}\n`);
}

export function printProblems(problems: readonly Problem[]): void {
  if (problems.length > 0) print(renderProblems(problems, paintFor(process.stderr)), process.stderr);
}
