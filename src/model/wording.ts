/** "1 finding", "1,200 findings". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${figure(amount)} ${amount === 1 ? noun : plural}`;
}

/** Groups thousands without Intl, whose first use costs more than a small check does. */
export function figure(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Cuts text to at most `length` characters, and shows that it did. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** "a, b, c and 4 more". */
export function some(names: readonly string[], most = 3): string {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${figure(rest)} more` : "");
}

/** Whether a text holds a letter or a digit, and so is more than a dash or a blank. */
export function hasWords(text: string | null | undefined): text is string {
  return /[a-z0-9]/i.test(text ?? "") || lettersOf(text ?? "") !== "";
}

/** Not a literal, whose Unicode classes would cost every run a millisecond as it loads. */
const NO_LETTERS = String.raw`[^\p{L}\p{N}]+`;

/** Without spaces and punctuation, for comparing two wordings. */
export function lettersOf(text: string): string {
  return text.replace(new RegExp(NO_LETTERS, "gu"), "");
}
