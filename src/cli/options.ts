import { type Command, Option } from "commander";
import { openWorkspace, type Workspace } from "../commands/workspace.ts";
import { showProgress } from "./output.ts";

export function workspaceOf(command: Command): Workspace {
  const { root, today } = command.optsWithGlobals<{ root?: string; today?: string }>();
  return openWorkspace({ root, today, progress: showProgress });
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  $ ${line}`).join("\n")}`;
}

/** The first of `formats` is the default. */
export function formatOption(...formats: string[]): Option {
  return new Option("--format <format>", "what to print").choices(formats).default(formats[0]);
}

/** For commands that take ids. Gives `sarif: string[] | undefined`. */
export function sarifOption(): Option {
  return new Option(
    "--sarif <file>",
    "a SARIF file, folder or glob; may be repeated (default: those of the last check)",
  ).argParser((value: string, earlier: string[] = []) => [...earlier, value]);
}

export function sourceRootOption(): Option {
  return new Option(
    "--source-root <dir>",
    "the folder that the scanner ran in, or where its container mounted the repository (default: inferred)",
  );
}

export function fullScanOption(): Option {
  return new Option("--full-scan", "the scans cover the whole repository, so what they do not report is gone");
}

export function byOption(): Option {
  return new Option("--by <name>", "who decides (default: git's user.name)");
}

export const SARIF_ARGUMENT = "SARIF files, folders or globs; the `scans` in .reprieve.yml are read too";
