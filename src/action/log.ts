import { error, notice, warning } from "@actions/core";
import type { Annotation } from "../report/annotations.ts";
import { withoutCommands } from "../report/escape/log-text.ts";

const EMITTERS = { error, warning, notice };

/** Text that is already printable, with its own line ends. */
export function log(text: string): void {
  process.stdout.write(withoutCommands(text));
}

export function annotate({ level, title, message, file, line }: Annotation): void {
  EMITTERS[level](message, { title, file, startLine: line });
}
