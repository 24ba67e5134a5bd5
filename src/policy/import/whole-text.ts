import { refuse } from "../../model/problem.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds
const DAMAGE = /[\x00-\x08\x0b\x0e-\x1f]|^(?:<{7}|={7}|>{7})(?: |$)/m;

/** The text with LF line ends. Damage refuses all of it, since the line that was lost may have narrowed another. */
export function wholeText(saved: string, file: string): string {
  // DOS editors end a file with Ctrl-Z, and files that are joined keep their byte-order marks.
  const text = (saved.endsWith("\x1a") ? saved.slice(0, -1) : saved)
    .replace(/\r\r?\n|\r/g, "\n")
    .replace(/^\ufeff+/gm, "");
  const damage = DAMAGE.exec(text);
  if (!damage) return text;
  const at = { file, line: text.slice(0, damage.index).split("\n").length };
  if (damage[0].length > 1) refuse("merge-conflict", "holds an unresolved merge conflict", "resolve it", at);
  return refuse(
    "invalid-import",
    "holds a control character, so it is damaged or is not text",
    "restore it from git",
    at,
  );
}
