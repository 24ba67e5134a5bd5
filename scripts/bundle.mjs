// Builds dist/: the entry points, the chunks that they load on demand, the grammars, the types and the licences.
import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildChunks, buildLauncher } from "./chunks.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { ROOT } from "./install.mjs";
import { licences } from "./licences.mjs";
import { buildPage } from "./page.mjs";

const ENTRY_POINTS = { "command-line": "src/cli/main.ts", action: "src/action/main.ts", index: "src/index.ts" };

const WASM = [
  "web-tree-sitter/web-tree-sitter.wasm",
  "tree-sitter-go/tree-sitter-go.wasm",
  "tree-sitter-java/tree-sitter-java.wasm",
  "tree-sitter-javascript/tree-sitter-javascript.wasm",
  "tree-sitter-python/tree-sitter-python.wasm",
  "tree-sitter-rust/tree-sitter-rust.wasm",
  "tree-sitter-solidity/tree-sitter-solidity.wasm",
  "tree-sitter-typescript/tree-sitter-tsx.wasm",
  "tree-sitter-typescript/tree-sitter-typescript.wasm",
].map((path) => `node_modules/${path}`);

export async function bundle(folder) {
  rmSync(folder, { recursive: true, force: true });
  const page = await buildPage();
  const inputs = await buildChunks(ENTRY_POINTS, folder, [page.plugin]);
  await buildLauncher("src/cli/launch.ts", join(folder, "cli.js"));
  mkdirSync(join(folder, "grammars"));
  for (const path of WASM) {
    const copy = join(folder, "grammars", basename(path));
    copyFileSync(join(ROOT, path), copy);
    chmodSync(copy, 0o644);
  }
  writeDeclarations(join(folder, "types"));
  writeFileSync(join(folder, "LICENSES.txt"), licences([...inputs, ...page.inputs, ...WASM]));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(resolve(process.argv[2] ?? join(ROOT, "dist")));
