// Part of the frozen normaliser: a change here changes stored digests.
import type { Language } from "../model/syntax.ts";
import { CLOSERS, endsOperand, OPENERS, type Token } from "./token.ts";

interface Bracket {
  text: string;
  /** A call or an index, not a tuple or a list. */
  applied: boolean;
  commas: number;
}

/** `(a,)` is a tuple and `x[a,]` indexes by one; `[a,,]` has a hole; Solidity's `(ok,)` skips a value. */
function matters(bracket: Bracket | undefined, before: Token | undefined, language: Language): boolean {
  if (language === "solidity" || before?.text === "," || before?.text === "[") return true;
  if (bracket?.commas !== 1 || (language !== "python" && language !== "rust")) return false;
  return bracket.text === "(" ? !bracket.applied : bracket.text === "[" && bracket.applied && language === "python";
}

export function withoutTrailingCommas(tokens: readonly Token[], language: Language): Token[] {
  const kept: Token[] = [];
  const open: Bracket[] = [];
  for (const token of tokens) {
    if (token.kind === "mark") {
      const closes = CLOSERS.has(token.text);
      const last = kept.at(-1);
      if (OPENERS.has(token.text))
        open.push({
          text: token.text,
          applied: endsOperand(last) || last?.text === ">" || last?.text === "!",
          commas: 0,
        });
      else if (token.text === "," && open.length > 0) (open.at(-1) as Bracket).commas++;
      else if ((closes || token.text[0] === ">") && last?.kind === "mark" && last.text === ",") {
        if (!matters(closes ? open.at(-1) : undefined, kept.at(-2), language)) kept.pop();
      }
      if (closes) open.pop();
    }
    kept.push(token);
  }
  return kept;
}
