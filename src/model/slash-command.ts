export const SLASH_COMMANDS = [
  "dismiss",
  "reopen",
  "reconfirm",
  "accept",
  "explain",
  "rerun",
  "help",
  "fp",
  "tp",
  "known",
  "judge",
] as const;
export type SlashName = (typeof SLASH_COMMANDS)[number];

/** One line of a pull request comment, such as `/dismiss 3f9a1c --force the input is a constant`. */
export interface SlashCommand {
  name: SlashName;
  /** Leading words that could be ids. In a thread, one that names no finding may be the reason's first word. */
  ids: string[];
  force: boolean;
  as: string | null;
  reviewBy: string | null;
  reason: string;
  /** What is wrong with the line, if it could not be understood. */
  mistake: string | null;
}

/** The name under which a pull request's findings file is uploaded. */
export function artifactName(pull: number | string): string {
  return `reprieve-findings-${pull}`;
}
