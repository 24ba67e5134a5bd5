// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it removes
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Without the characters that move a cursor, change colours or reorder a line. Keeps tabs and line ends. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(CONTROLS, "\ufffd");
}

/** One printable line. */
export function inline(text: string): string {
  return printable(text.replace(/\s+/g, (space) => (/[\r\n]/.test(space) ? " " : space)).trim());
}

/** GitHub's runner obeys `::` at the start of a line and `##[` anywhere in one. Everything printed passes through here. */
export function withoutCommands(output: string): string {
  return output.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replace(/##(?=(?:vso)?\[)/g, "## ");
}

/** JSON that parses to the same value, and that neither a terminal nor a runner acts on. */
export function safeJson(value: unknown, indent?: number): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, indent).replace(
    /[\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)/g,
    escaped,
  );
}
