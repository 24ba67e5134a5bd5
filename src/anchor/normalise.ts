// The frozen normaliser: a change here changes stored digests.
// It reads the source text itself, and takes from the grammar only where comments, literals and statements lie.
import type { Range } from "../model/source.ts";
import type { Language, Literal, Outline } from "../model/syntax.ts";
import { withoutTrailingCommas } from "./commas.ts";
import { normaliseLiteral, normaliseNumber } from "./literals.ts";
import { withoutNeedlessParentheses } from "./parentheses.ts";
import { CLOSERS, OPENERS, type Seal, type Token } from "./token.ts";

const NUMBER = String.raw`0[xX]\w+|(?:\d[\d_]*(?:\.(?![.A-DF-Za-df-z_])[\d_]*)?|(?<![\w.)\]])\.\d[\d_]*)(?:[eE][+-]?\d+)?\w*`;
const WORD = String.raw`(?:[\w$]|[^\s\0-\x7f])+`;
const OPERATOR = String.raw`>>>=?|\.\.[.=]?|[=!]==?|(?:\*\*|//|<<|>>|&&|\|\||\?\?|[-+*/%&|^<>:])=|\*\*|//|<<|>>|&&|\|\||\?\?|\?\.(?!\d)|\+\+|--|=>|->|::`;
const LEXEME = new RegExp(`(${NUMBER})|(${WORD})|${OPERATOR}|\\S`, "g");

const OPTIONAL_SEMICOLONS = new Set<Language>(["python", "javascript", "go"]);
const SOLIDITY_ALIASES = new Map([
  ["uint", "uint256"],
  ["int", "int256"],
]);

/** Where the plain reading of the text is interrupted. Without a `literal` or `virtual`, the range is skipped. */
interface Interruption extends Range {
  literal?: Literal["kind"];
  virtual?: ";" | "{" | "}";
}

/** At one offset a statement ends, then its block, and then the next begins. */
const RANK = { ";": 0, "}": 1, "{": 2 };

function interruptionsOf(outline: Outline): Interruption[] {
  const at = (offset: number, virtual: Interruption["virtual"]): Interruption => ({
    start: offset,
    end: offset,
    virtual,
  });
  const rank = ({ virtual }: Interruption): number => (virtual ? RANK[virtual] : 3);
  const all: Interruption[] = [
    ...outline.comments,
    ...outline.optional,
    ...outline.literals.map(({ start, end, kind }) => ({ start, end, literal: kind })),
    ...outline.statementEnds.map((offset) => at(offset, ";")),
    ...outline.indentedBlocks.flatMap(({ start, end }) => (start < end ? [at(start, "{"), at(end, "}")] : [])),
  ];
  return all.sort((a, b) => a.start - b.start || rank(a) - rank(b) || b.end - a.end);
}

/** The file as tokens that comments, layout and formatters do not change. */
export function normalise(text: string, outline: Outline, seal: Seal): readonly Token[] {
  const { language } = outline;
  const tokens: Token[] = [];
  const brackets: string[] = [];

  const addCode = (from: number, to: number): void => {
    for (const match of text.slice(from, to).matchAll(LEXEME)) {
      const [lexeme, number, word] = match;
      // The grammar reports no node for a line continuation between two strings.
      if (lexeme === "\\" && language === "python") continue;
      const start = from + match.index;
      const end = start + lexeme.length;
      if (number) tokens.push({ kind: "literal", text: normaliseNumber(seal(number), language), start, end });
      else if (word)
        tokens.push({
          kind: "word",
          text: (language === "solidity" && SOLIDITY_ALIASES.get(word)) || seal(word),
          start,
          end,
        });
      else if (
        lexeme !== ";" ||
        !OPTIONAL_SEMICOLONS.has(language) ||
        (language === "javascript" && brackets.at(-1) === "(")
      ) {
        if (OPENERS.has(lexeme)) brackets.push(lexeme);
        else if (CLOSERS.has(lexeme)) brackets.pop();
        tokens.push({ kind: "mark", text: lexeme, start, end });
      }
    }
  };

  const addLiteral = ({ start, end }: Range, kind: Literal["kind"]): void => {
    const literal = normaliseLiteral(seal(text.slice(start, end)), kind);
    if (literal === "") return;
    const last = tokens.at(-1);
    const opening = literal.indexOf('"') + 1;
    const continues =
      language === "python" &&
      kind === "quoted" &&
      last?.kind === "literal" &&
      last.text.startsWith(literal.slice(0, opening));
    // Formatters join and split adjacent strings, and wrap JSX text around `{" "}`.
    if (last && continues && opening > 0)
      Object.assign(last, { text: last.text.slice(0, -1) + literal.slice(opening), end });
    else if (kind === "markup")
      for (const word of literal.split(" ")) tokens.push({ kind: "literal", text: word, start, end });
    else tokens.push({ kind: kind === "key" ? "word" : "literal", text: literal, start, end });
  };

  let position = 0;
  for (const each of interruptionsOf(outline)) {
    if (each.start < position) continue;
    addCode(position, each.start);
    position = each.end;
    if (each.literal) addLiteral(each, each.literal);
    else if (each.virtual && !(each.virtual === ";" && tokens.at(-1)?.text === ";")) {
      tokens.push({ kind: "virtual", text: each.virtual, start: each.start, end: each.end });
    }
  }
  addCode(position, text.length);
  const plain = withoutNeedlessParentheses(withoutTrailingCommas(tokens, language), outline.groups, language);
  return plain.flatMap(splitAngles);
}

/** Wrapping a generic type turns `>>` into `> >`. No language reads the two as different programs. */
function splitAngles(token: Token): Token | Token[] {
  if (token.kind !== "mark" || token.text[0] !== ">" || token.text === ">") return token;
  return [...token.text].map((text, at) => ({
    kind: "mark",
    text,
    start: token.start + at,
    end: token.start + at + 1,
  }));
}
