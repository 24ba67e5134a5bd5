import { LIMITS } from "../../model/limits.ts";
import type { SourceFile } from "../../model/source.ts";
import type { Language, Outline } from "../../model/syntax.ts";

export interface Grammar {
  /** As in `tree-sitter-NAME.wasm`. */
  name: string;
  language: Language;
}

const GRAMMARS: [RegExp, Grammar][] = [
  [/\.sol$/i, { name: "solidity", language: "solidity" }],
  [/\.py[iw]?$/i, { name: "python", language: "python" }],
  [/\.([cm]?js|jsx)$/i, { name: "javascript", language: "javascript" }],
  [/\.[cm]?ts$/i, { name: "typescript", language: "javascript" }],
  [/\.tsx$/i, { name: "tsx", language: "javascript" }],
  [/\.go$/i, { name: "go", language: "go" }],
  [/\.java$/i, { name: "java", language: "java" }],
  [/\.rs$/i, { name: "rust", language: "rust" }],
];

/** The grammar to parse this file with, unless it has none or is too large. */
function grammarFor(file: SourceFile): Grammar | undefined {
  if (file.text.length > LIMITS.parsedSourceBytes) return undefined;
  return GRAMMARS.find(([pattern]) => pattern.test(file.path))?.[1];
}

/** tree-sitter itself is loaded by the first file that needs it. */
export async function outlineOf(file: SourceFile, grammarFolder?: URL): Promise<Outline | undefined> {
  const grammar = grammarFor(file);
  if (!grammar) return undefined;
  const { readOutline } = await import("./outline.ts");
  return readOutline(file, grammar, grammarFolder);
}
