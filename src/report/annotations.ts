import { isVisible, type Outcome, type Report } from "../model/outcome.ts";
import { isError, type Problem } from "../model/problem.ts";
import { isOutside } from "../model/source.ts";
import { shorten } from "../model/wording.ts";
import { inline, printable, withoutCommands } from "./escape/log-text.ts";
import { historyOf, notesOf, severityLabel } from "./phrases.ts";

export interface Annotation {
  level: "error" | "warning" | "notice";
  title: string;
  message: string;
  file: string | undefined;
  line: number | undefined;
}

/** GitHub shows this many of each level for a step, and cuts a message at 4,096 characters. */
const PER_LEVEL = 10;
const MESSAGE_LENGTH = 4000;
/** Problems may take only part of a level, so that the worst findings always show. */
const MOST_PROBLEMS = 4;

function annotation(
  level: Annotation["level"],
  title: string,
  lines: readonly unknown[],
  file: string | null,
  line: number | null | undefined,
): Annotation {
  const message = withoutCommands(shorten(printable(lines.filter(Boolean).join("\n")), MESSAGE_LENGTH));
  return {
    level,
    title: withoutCommands(shorten(inline(title), 250)),
    message,
    file: file === null ? undefined : withoutCommands(inline(file)),
    line: line ?? undefined,
  };
}

/** GitHub wants a path from the top of the repository. `prefix` is the root's place in it. */
export function fromTop(prefix: string, annotation: Annotation): Annotation {
  const { file } = annotation;
  return file === undefined || isOutside(file) ? annotation : { ...annotation, file: prefix + file };
}

export function problemAnnotation({ level, code, message, help, file, line }: Problem): Annotation {
  return annotation(level, `reprieve: ${code}`, [file === null ? message : `${file}: ${message}`, help], file, line);
}

function findingAnnotation(level: Annotation["level"], outcome: Outcome): Annotation {
  const { finding } = outcome;
  const lines = [shorten(finding.message.trim(), 2000), historyOf(outcome), ...notesOf(outcome), `id ${finding.id}`];
  return annotation(
    level,
    `${severityLabel(finding.severity)}: ${finding.rule.key}`,
    lines,
    finding.path,
    finding.span?.line,
  );
}

/** As many as GitHub will show: errors for what blocks, then warnings, then notices, each worst first. */
export function annotationsOf(report: Report): Annotation[] {
  const errors = report.problems.filter(isError).slice(0, MOST_PROBLEMS).map(problemAnnotation);
  const warnings = report.problems
    .filter((problem) => !isError(problem))
    .slice(0, MOST_PROBLEMS)
    .map(problemAnnotation);
  const blocking = report.outcomes.filter((outcome) => outcome.blocking);
  const others = report.outcomes.filter(
    (outcome) => isVisible(outcome) && !outcome.blocking && !outcome.softDismissed && !outcome.baseline,
  );
  const take = (level: Annotation["level"], queue: Outcome[], taken: number): Annotation[] =>
    queue.splice(0, PER_LEVEL - taken).map((outcome) => findingAnnotation(level, outcome));
  const worst = take("error", blocking, errors.length);
  const rest = [...blocking, ...others];
  return [...errors, ...worst, ...take("warning", rest, warnings.length), ...warnings, ...take("notice", rest, 0)];
}
