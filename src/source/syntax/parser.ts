import { readFileSync } from "node:fs";
import { Language, type Node, Parser } from "web-tree-sitter";
import { memo } from "../../model/grouping.ts";

/** Beside the bundle. */
const GRAMMAR_FOLDER = new URL("./grammars/", import.meta.url);

/** Only error recovery on hostile input comes near this. The file then gets line-based anchors. */
const PARSE_TIMEOUT_MS = 10_000;

let runtime: Promise<void> | undefined;
const parsers = new Map<string, Promise<Parser>>();

async function loadParser(grammar: string, folder: URL): Promise<Parser> {
  const wasm = (name: string): Buffer => readFileSync(new URL(`${name}.wasm`, folder));
  runtime ??= Parser.init({ wasmBinary: wasm("web-tree-sitter") });
  await runtime;
  return new Parser().setLanguage(await Language.load(wasm(`tree-sitter-${grammar}`)));
}

/** Hands a file's syntax tree to `read`, and frees it afterwards: no node may be kept. */
export async function withTree<T>(
  text: string,
  grammar: string,
  read: (root: Node) => T,
  folder = GRAMMAR_FOLDER,
): Promise<T | undefined> {
  const parser = await memo(parsers, grammar, () => loadParser(grammar, folder));
  const deadline = performance.now() + PARSE_TIMEOUT_MS;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  if (!tree) {
    parser.reset();
    return undefined;
  }
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
