// Builds the code in dist/ for a quick start. esbuild splits only ES modules, and Node loads CommonJS several times
// faster, so the chunks are split as the one and converted to the other.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { ROOT } from "./install.mjs";

/** What every check runs. It is kept in one chunk, where esbuild would cut it by which commands share each file. */
const CORE = ["src/commands/check.ts", "src/commands/write-outputs.ts", "src/report/terminal.ts"];

const OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  preserveSymlinks: true,
  legalComments: "none",
  metafile: true,
  write: false,
  logLevel: "warning",
};

/** Makes each of these files import the core, so that all of the core is shared by the same entry points. */
function reachingCore(files) {
  const imports = CORE.map((file) => `\nimport ${JSON.stringify(join(ROOT, file))};`).join("");
  const paths = new Set(files.map((file) => join(ROOT, file)));
  const load = ({ path }) =>
    paths.has(path) ? { contents: readFileSync(path, "utf8") + imports, loader: "ts" } : undefined;
  return { name: "core", setup: (plugin) => plugin.onLoad({ filter: /\.ts$/ }, load) };
}

/** Lets the parts of @actions/core that are not used, such as its HTTP client, be left out. */
const unusedToolkit = {
  name: "toolkit",
  setup: (plugin) =>
    plugin.onResolve({ filter: /^\.\/(oidc-utils|platform|summary)\.js$/ }, ({ path, resolveDir }) =>
      /@actions[\\/]core/.test(resolveDir) ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    ),
};

/** It brings Node's networking with it, and a check seldom starts a process. */
function deferChildProcess(code) {
  return code.replaceAll(
    /(?<!__toESM\()\b(?:__)?require\("(?:node:)?child_process"\)/g,
    'new Proxy({}, { get: (_, name) => require("node:child_process")[name] })',
  );
}

async function toCommonJs(chunk) {
  const banner = ['"use strict";', "const __loadChunk = async (path) => require(path);"];
  // From Node 22, the command's later runs reuse what its first one compiled.
  if (chunk.startsWith("#!")) banner.push('require("node:module").enableCompileCache?.();');
  if (chunk.includes("import.meta.url"))
    banner.push('const __url = require("node:url").pathToFileURL(__filename).href;');
  const { code } = await transform(chunk.replaceAll(/\bimport\((?="\.\/[\w.-]+\.js")/g, "__loadChunk("), {
    format: "cjs",
    platform: "node",
    target: "node20",
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    define: { "import.meta.url": "__url" },
    banner: banner.join("\n"),
  });
  return code;
}

/** Returns the files that went into them. */
export async function buildChunks(entryPoints, folder, plugins = []) {
  const options = { ...OPTIONS, entryPoints, outdir: folder };
  const survey = await build({ ...options, plugins: [unusedToolkit, ...plugins] });
  const entries = Object.values(survey.metafile.outputs).flatMap(({ entryPoint }) =>
    entryPoint?.startsWith("src/") ? entryPoint : [],
  );
  const { outputFiles, metafile } = await build({
    ...options,
    plugins: [reachingCore(entries), unusedToolkit, ...plugins],
  });
  mkdirSync(folder, { recursive: true });
  for (const { path, text } of outputFiles) {
    const code = await toCommonJs(text);
    writeFileSync(join(folder, basename(path)), deferChildProcess(code), {
      mode: text.startsWith("#!") ? 0o755 : 0o644,
    });
  }
  writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }\n');
  return Object.keys(metafile.inputs);
}
