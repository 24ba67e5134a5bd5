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

const PAGE_NOTICE =
  "/*! Includes Preact (c) Jason Miller and Prism (c) Lea Verou, under the MIT licence: https://opensource.org/license/mit */";

/** The script and the styles of report.html, as the module `reprieve:page`, and the files that went into them. */
async function buildPage() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: { script: "src/report/html/browser/main.tsx", styles: "src/report/html/styles/page.css" },
    outdir: "page",
    write: false,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    preserveSymlinks: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
    banner: { js: PAGE_NOTICE },
  });
  const text = (name) => outputFiles.find(({ path }) => basename(path) === name).text;
  const contents = JSON.stringify({ script: text("script.js"), styles: text("styles.css") });
  const setup = (plugin) => {
    plugin.onResolve({ filter: /^reprieve:page$/ }, () => ({ path: "page", namespace: "reprieve" }));
    plugin.onLoad({ filter: /^page$/, namespace: "reprieve" }, () => ({ contents, loader: "json" }));
  };
  return { plugin: { name: "page", setup }, inputs: Object.keys(metafile.inputs) };
}

export async function bundle(folder) {
  rmSync(folder, { recursive: true, force: true });
  const page = await buildPage();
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
    plugins: [page.plugin],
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
  writeFileSync(join(folder, "LICENSES.txt"), licences([...Object.keys(metafile.inputs), ...page.inputs, ...WASM]));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(process.argv[2] ?? join(ROOT, "dist"));
