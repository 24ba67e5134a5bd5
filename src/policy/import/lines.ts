import { hasWords } from "../../model/wording.ts";

export interface Line {
  line: number;
  text: string;
  /** The last paragraph of the comment above it, which holds down to the next blank line or comment. */
  comment: string;
}

const MOST_COMMENT_LINES = 20;

/** The lines that are neither blank nor comments. A comment that `isNoReason` accepts ends a paragraph. */
export function linesOf(text: string, isNoReason: (comment: string) => boolean = () => false): Line[] {
  const lines: Line[] = [];
  let paragraph: string[] = [];
  let ended = true;
  text.split("\n").forEach((row, index) => {
    const trimmed = row.trim();
    const words = trimmed.replace(/^#+/, "").trim();
    if (trimmed === "" || (trimmed.startsWith("#") && isNoReason(words))) {
      paragraph = [];
    } else if (!trimmed.startsWith("#")) {
      lines.push({ line: index + 1, text: row, comment: paragraph.join(" ") });
      ended = true;
    } else if (hasWords(words)) {
      paragraph = [...(ended ? [] : paragraph.slice(1 - MOST_COMMENT_LINES)), words];
      ended = false;
    } else ended = true;
  });
  return lines;
}
