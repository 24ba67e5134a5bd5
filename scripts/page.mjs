import { basename } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./install.mjs";

const PAGE_NOTICE =
  "/*! Includes Preact (c) Jason Miller and Prism (c) Lea Verou, under the MIT licence: https://opensource.org/license/mit */";

/** The script and the styles of report.html, as the module `reprieve:page`, and the files that went into them. */
export async function buildPage() {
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
