import type { Range, SourceFile } from "./source.ts";

/** How a language without a grammar writes comments and strings. */
export interface Lexicon {
  /** Matches a comment in its first group, or else a string. Null when the language is unknown. */
  pattern: RegExp | null;
  /** Spacing and indentation carry no meaning. */
  freeForm: boolean;
}

// An unclosed comment or multi-line string runs to the end of the file, which keeps the scan linear.
const SLASHES = String.raw`(?<![:\\])//[^\n]*|(?<![\w\\*])/\*[^]*?(?:\*/|$)`;
const HASH = String.raw`(?<!\S)#(?![!\[{])[^\n]*`;
const DASHES = String.raw`--[^\n]*`;
const MARKUP = "<!--[^]*?(?:-->|$)";
const QUOTED = String.raw`"(?:[^"\\\n]|\\[^])*"?|(?<!\w)'(?:[^'\\\n]|\\[^])*'?|(?<=\b[bBfFrRuU]{1,2})'[^'\n]*'?`;
const LONG = `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|\`[^\`]*\`?`;
const HEREDOC = String.raw`<<[<~-]?['"]?(?<word>[A-Z][A-Z_]+)['"]?[^]*?(?:\n\s*\k<word>\b|$)`;
const SPANNING = String.raw`"(?:[^"\\]|\\[^])*"?|(?<!\w)'[^']*'?`;

function lexicon(comments: string, strings: string, freeForm: boolean): Lexicon {
  return { pattern: new RegExp(`(${comments})|${strings}`, "g"), freeForm };
}

const LEXICONS: [RegExp, Lexicon][] = [
  [
    /\.(c|h|cc|cpp|cxx|hpp|cs|java|kts?|scala|swift|dart|go|rs|sol|[cm]?[jt]sx?|groovy|gradle|proto|cls|move|cairo|m|jsonc)$/,
    lexicon(SLASHES, `${LONG}|${QUOTED}`, true),
  ],
  [/\.(php|tf|tfvars|hcl)$/, lexicon(`${SLASHES}|${HASH}`, `${HEREDOC}|${SPANNING}`, true)],
  [/\.(rb|rake|sh|bash|zsh|pl|ps1)$/, lexicon(HASH, `${HEREDOC}|${SPANNING}`, false)],
  [
    /(\.(pyi?|vy|ya?ml|toml|r|exs?|env|ini|cfg|conf|properties|mk|dockerfile)|(^|\/)(dockerfile[^/]*|makefile|gemfile|\.env[^/]*))$/,
    lexicon(HASH, `"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${QUOTED}`, false),
  ],
  [/\.(sql|lua|hs)$/, lexicon(DASHES, SPANNING, false)],
  [/\.(html?|xml|svg|vue|svelte|md|jsp|erb|csproj)$/, lexicon(MARKUP, String.raw`=\s*(?:"[^"]*"?|'[^']*'?)`, false)],
  [/\.json$/, lexicon("(?!)", QUOTED, true)],
];

export function lexiconOf(path: string): Lexicon {
  const name = path.toLowerCase();
  return LEXICONS.find(([pattern]) => pattern.test(name))?.[1] ?? { pattern: null, freeForm: false };
}

/** Comments and strings, as far as they can be told without a grammar. Anchors depend on this staying as it is. */
export function lex(file: SourceFile): { comments: Range[]; strings: Range[] } {
  const found = { comments: [] as Range[], strings: [] as Range[] };
  const { pattern } = lexiconOf(file.path);
  if (!pattern) return found;
  for (const match of file.text.matchAll(pattern)) {
    const range = { start: match.index, end: match.index + match[0].length };
    (match[1] === undefined ? found.strings : found.comments).push(range);
  }
  return found;
}
