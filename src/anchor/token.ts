/** A piece of normalised code, and where it stands in its file. */
export interface Token {
  /** `virtual` tokens have no text in the file: they mark where a statement or an indented block ends or begins. */
  kind: "word" | "literal" | "mark" | "virtual";
  text: string;
  start: number;
  end: number;
}

/** Replaces the secrets in a piece of one file. */
export type Seal = (text: string) => string;

export const OPENERS = new Set(["(", "[", "{"]);
export const CLOSERS = new Set([")", "]", "}"]);

const KEYWORDS = new Set(
  "return in if elif else while for and or not is yield await lambda assert del raise case as match mut from except with".split(
    " ",
  ),
);

/** Whether an expression can end with this token. A bracket after it is then a call or an index. */
export function endsOperand(token: Token | undefined): boolean {
  if (!token) return false;
  return token.kind === "word"
    ? !KEYWORDS.has(token.text)
    : token.kind === "literal" || (token.kind === "mark" && CLOSERS.has(token.text));
}
