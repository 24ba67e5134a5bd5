import type { Node } from "web-tree-sitter";
import type { Range, SourceFile } from "../../model/source.ts";
import type { Language, Outline } from "../../model/syntax.ts";
import { readDefinitions } from "./definitions.ts";
import type { Grammar } from "./grammars.ts";
import { GO } from "./languages/go.ts";
import { JAVA } from "./languages/java.ts";
import { JAVASCRIPT } from "./languages/javascript.ts";
import { PYTHON } from "./languages/python.ts";
import { RUST } from "./languages/rust.ts";
import { SOLIDITY } from "./languages/solidity.ts";
import { withTree } from "./parser.ts";
import { type Draft, rangeOf, type Shapes } from "./shapes.ts";

const SHAPES: Record<Language, Shapes> = {
  solidity: SOLIDITY,
  python: PYTHON,
  javascript: JAVASCRIPT,
  go: GO,
  java: JAVA,
  rust: RUST,
};

/** Finding a node's parent takes time in its depth, so a tree past this is left to the line-based anchors. */
const MAX_DEPTH = 1000;

export function readOutline(file: SourceFile, grammar: Grammar, folder?: URL): Promise<Outline | undefined> {
  const shapes = SHAPES[grammar.language];
  const read = (root: Node): Outline => {
    const draft: Draft = {
      comments: [],
      optional: [],
      literals: [],
      groups: new Set(),
      statementEnds: [],
      indentedBlocks: [],
      imports: [],
    };
    for (const node of root.descendantsOfType(Object.keys(shapes.visitors))) {
      // Keywords such as TypeScript's `string` share their type with nodes.
      if (node.isNamed) shapes.visitors[node.type]?.(node, draft);
    }
    for (const ranges of [draft.optional, draft.literals]) ranges.sort((a, b) => a.start - b.start || b.end - a.end);
    draft.statementEnds.sort((a, b) => a - b);
    return { ...draft, language: grammar.language, errors: errorsIn(root), definitions: readDefinitions(root, shapes) };
  };
  return nestsTooDeeply(file.text) ? Promise.resolve(undefined) : withTree(file.text, grammar.name, read, folder);
}

function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[([{}\])]/g)) {
    depth = "([{".includes(bracket) ? depth + 1 : Math.max(depth - 1, 0);
    if (depth > MAX_DEPTH) return true;
  }
  return false;
}

function errorsIn(root: Node): Range[] {
  const errors: Range[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const below = node.isError ? [] : node.children.filter((child) => child.hasError);
    // A missing token has no width, and a hidden one is no child at all.
    if (below.length === 0)
      errors.push({ start: Math.max(node.startIndex - Number(node.isMissing), 0), end: rangeOf(node).end });
    for (const child of below) pending.push(child);
  }
  return errors.sort((a, b) => a.start - b.start);
}
