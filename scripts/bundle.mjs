// Builds dist/: the entry points, the chunks that they load on demand, the grammars and the licences.
import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { ROOT } from "./install.mjs";
import { licences } from "./licences.mjs";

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
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { cli: "src/cli/main.ts", action: "src/action/main.ts" },
    outdir: folder,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    preserveSymlinks: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: 'import { createRequire as __require_from } from "node:module";\nconst require = __require_from(import.meta.url);',
    },
  });
  mkdirSync(join(folder, "grammars"));
  for (const path of WASM) {
    const copy = join(folder, "grammars", basename(path));
    copyFileSync(join(ROOT, path), copy);
    chmodSync(copy, 0o644);
  }
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }\n');
  writeFileSync(join(folder, "LICENSES.txt"), licences([...Object.keys(metafile.inputs), ...WASM]));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(process.argv[2] ?? join(ROOT, "dist"));
