// biome-ignore-all assist/source/organizeImports: each grammar needs the core, and some need an earlier grammar
import Prism from "prismjs/components/prism-core.js";
import "prismjs/components/prism-clike.js";
import "prismjs/components/prism-javascript.js";
import "prismjs/components/prism-typescript.js";
import "prismjs/components/prism-c.js";
import "prismjs/components/prism-csharp.js";
import "prismjs/components/prism-go.js";
import "prismjs/components/prism-java.js";
import "prismjs/components/prism-python.js";
import "prismjs/components/prism-ruby.js";
import "prismjs/components/prism-rust.js";
import "prismjs/components/prism-solidity.js";
import "prismjs/components/prism-bash.js";
import "prismjs/components/prism-json.js";
import "prismjs/components/prism-yaml.js";
import type { ComponentChild } from "preact";
import type { TokenStream } from "prismjs";

// Only its tokens are used. Left alone, it would rewrite the page's code elements itself.
Prism.manual = true;

const GRAMMARS = new Map([
  ["C#", "csharp"],
  ["C++", "c"],
  ["Shell", "bash"],
]);

function spans(tokens: TokenStream): ComponentChild {
  if (typeof tokens === "string") return tokens;
  if (Array.isArray(tokens)) return tokens.map(spans);
  return <span class={`t-${tokens.type}`}>{spans(tokens.content)}</span>;
}

/** One line at a time, as an excerpt may skip lines. Other languages get the strings, numbers and comments of C. */
export function highlighted(line: string, language: string | null): ComponentChild {
  if (language === null) return line;
  const grammar = Prism.languages[GRAMMARS.get(language) ?? language.toLowerCase()] ?? Prism.languages.clike;
  return grammar ? spans(Prism.tokenize(line, grammar)) : line;
}
