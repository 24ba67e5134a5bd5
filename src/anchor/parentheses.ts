// Part of the frozen normaliser: a change here changes stored digests.
// Precedence comes from the tables below and not from a grammar, whose trees can be wrong about it or can change.
import type { Language } from "../model/syntax.ts";
import { CLOSERS, endsOperand, OPENERS, type Token } from "./token.ts";

const ASSIGNMENTS = "= += -= *= /= %= **= //= &= |= ^= <<= >>= >>>= &&= ||= ??= := =>";

/** From the loosest to the tightest. `PREFIX` stands for the unary operators. */
const LEVELS: Record<Language, string[]> = {
  python: [
    "lambda yield",
    "if else",
    "or",
    "and",
    "not",
    "in is < <= > >= != ==",
    "|",
    "^",
    "&",
    "<< >>",
    "+ -",
    "* @ / // %",
    "PREFIX",
    "**",
    "await",
  ],
  javascript: [
    "yield",
    "? :",
    "??",
    "||",
    "&&",
    "|",
    "^",
    "&",
    "== != === !==",
    "< <= > >= in instanceof as satisfies",
    "<< >> >>>",
    "+ -",
    "* / %",
    "**",
    "PREFIX await typeof void delete ++ --",
    "new ?.",
  ],
  java: [
    "->",
    "? :",
    "||",
    "&&",
    "|",
    "^",
    "&",
    "== !=",
    "< <= > >= instanceof",
    "<< >> >>>",
    "+ -",
    "* / %",
    "PREFIX ++ --",
    "new",
  ],
  solidity: [
    "? :",
    "||",
    "&&",
    "== !=",
    "< <= > >=",
    "|",
    "^",
    "&",
    "<< >>",
    "+ -",
    "* / %",
    "**",
    "PREFIX delete ++ --",
    "new",
  ],
  go: ["||", "&&", "== != < <= > >=", "+ - | ^", "* / % << >> & &^", "PREFIX"],
  rust: [".. ..=", "||", "&&", "== != < <= > >=", "|", "^", "&", "<< >>", "+ -", "* / %", "as", "PREFIX"],
};

const PREFIXES = new Set(["-", "+", "!", "~", "*", "&", "<-"]);
const POSTFIXES = new Set(["++", "--"]);
const BEFORE_EXPRESSION = new Set(
  `( [ { } , ; : ? return throw raise assert elif while if else case del except with -> ${ASSIGNMENTS}`.split(" "),
);
const AFTER_EXPRESSION = new Set([")", "]", "}", ",", ";", ":", "{", "else", "for"]);
const LEFT_TO_RIGHT = new Set("or and ?? || && | ^ & << >> >>> + - * / // % @".split(" "));
/** Left to right too, except in Python, where they chain. */
const EQUALITIES = new Set(["==", "!=", "===", "!=="]);
const REGROUPABLE = new Set(["&&", "||", "??"]);

const COMMA = -1;
const LOOSEST = 0;
const ATOM = Number.POSITIVE_INFINITY;
/** Member access, calls and whatever is unknown: only an atom needs no parentheses beside them. */
const TIGHTEST = 1000;

function isMember(tokens: readonly Token[], index: number): boolean {
  return tokens[index]?.kind === "word" && [".", "?."].includes(tokens[index - 1]?.text ?? "");
}

class Precedence {
  readonly #levels = new Map<string, number>();

  constructor(language: Language) {
    [ASSIGNMENTS, ...LEVELS[language]].forEach((operators, index) => {
      for (const operator of operators.split(" ")) this.#levels.set(operator, index + 1);
    });
  }

  get prefix(): number {
    return this.#levels.get("PREFIX") ?? TIGHTEST;
  }

  /** Undefined when the token is no operator. */
  of(tokens: readonly Token[], index: number): number | undefined {
    const [before, token] = [tokens[index - 1], tokens[index]];
    if (!token || token.kind === "literal" || isMember(tokens, index)) return undefined;
    if (PREFIXES.has(token.text) && !this.#followsOperand(tokens, index)) return this.prefix;
    // In `a not in b` and `a is not b`, `not` is part of the comparison.
    const compares = token.text === "not" && (this.#followsOperand(tokens, index) || before?.text === "is");
    return this.#levels.get(compares ? "in" : token.text);
  }

  /** Goes by this language's operators, since a keyword of one language is a variable in another: `from - to`. */
  #followsOperand(tokens: readonly Token[], index: number): boolean {
    const before = tokens[index - 1];
    if (before?.kind === "word") return isMember(tokens, index - 1) || !this.#opensExpression(before.text);
    return endsOperand(before) || (before?.kind === "mark" && POSTFIXES.has(before.text));
  }

  #opensExpression(word: string): boolean {
    return this.#levels.has(word) || word === "return";
  }
}

interface Frame {
  opener: number;
  /** Of the loosest operator directly inside. */
  loosest: number;
}

/** Drops the grouping parentheses without which the code means the same. */
export function withoutNeedlessParentheses(
  tokens: readonly Token[],
  groups: ReadonlySet<number>,
  language: Language,
): readonly Token[] {
  if (groups.size === 0) return tokens;
  const precedence = new Precedence(language);
  const dropped = new Set<number>();
  const frames: Frame[] = [];
  const lower = (to: number): void => {
    const frame = frames.at(-1);
    if (frame && to < frame.loosest) frame.loosest = to;
  };

  const isNeedless = ({ opener, loosest }: Frame, closer: number): boolean => {
    const [left, right] = [tokens[opener - 1], tokens[closer + 1]];
    if (loosest === COMMA || left?.text === "new" || right?.text === "(") return false;
    if (left?.text === "=>" && tokens[opener + 1]?.text === "{") return false;
    // Python's `yield a, b` yields both.
    if (language === "python" && tokens[opener + 1]?.text === "yield" && right?.text === ",") return false;
    const opens = !left || (left.kind !== "literal" && BEFORE_EXPRESSION.has(left.text));
    const closes = !right || (right.kind !== "literal" && AFTER_EXPRESSION.has(right.text));
    if (opens && closes) return true;
    const leftLevel = left && (precedence.of(tokens, opener - 1) ?? (opens ? LOOSEST : TIGHTEST));
    const rightLevel = closes || !right ? LOOSEST : (precedence.of(tokens, closer + 1) ?? TIGHTEST);
    const clearsLeft = loosest > (leftLevel ?? LOOSEST) || (loosest === leftLevel && REGROUPABLE.has(left?.text ?? ""));
    const next = right?.text ?? "";
    const leftToRight = LEFT_TO_RIGHT.has(next) || (language !== "python" && EQUALITIES.has(next));
    return clearsLeft && (loosest > rightLevel || (loosest === rightLevel && leftToRight));
  };

  tokens.forEach((token, index) => {
    const before = tokens[index - 1];
    const isMark = token.kind === "mark";
    if (isMark && CLOSERS.has(token.text)) {
      const frame = frames.pop();
      const opener = frame && tokens[frame.opener];
      if (frame && opener?.text === "(" && groups.has(opener.start) && isNeedless(frame, index)) {
        dropped.add(frame.opener).add(index);
        lower(frame.loosest);
      }
    } else if (isMark && OPENERS.has(token.text)) {
      // A group straight after an operand is what a cast applies to.
      if (groups.has(token.start) && endsOperand(before)) lower(precedence.prefix);
      frames.push({ opener: index, loosest: token.text === "{" ? LOOSEST : ATOM });
    } else if (isMark && token.text === ",") lower(COMMA);
    else if (isMark && token.text !== "." && token.text !== "::") lower(precedence.of(tokens, index) ?? LOOSEST);
    else if (!isMark) {
      // Elsewhere a literal follows an operand as a string follows its prefix.
      const isCast = endsOperand(before) && (token.kind === "word" || language === "java");
      lower(precedence.of(tokens, index) ?? (isCast ? precedence.prefix : ATOM));
    }
  });
  return tokens.filter((_token, index) => !dropped.has(index));
}
