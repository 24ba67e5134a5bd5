import { inline } from "./log-text.ts";

/** A `reprieve` command to paste into a POSIX shell, in which no argument is anything but text. */
export function commandLine(args: readonly string[]): string {
  const quoted = args
    .map(inline)
    .map((arg) => (/^[\w@%+:,./-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`));
  return ["reprieve", ...quoted].join(" ");
}
