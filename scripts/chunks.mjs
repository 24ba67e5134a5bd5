// Builds the code in dist/ for a quick start. esbuild splits only ES modules, and Node loads CommonJS several times
// faster, so the chunks are split as the one and converted to the other.
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { ROOT } from "./install.mjs";

/** What every check runs. It is kept in one chunk, where esbuild would cut it by which commands share each file. */
const CORE = [
  "src/commands/check.ts",
  "src/commands/last-check.ts",
  "src/commands/workflow/blob-url.ts",
  "src/commands/workspace.ts",
  "src/commands/write-outputs.ts",
  "src/report/terminal.ts",
];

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
function deferChildProcess(chunk) {
  const deferred = 'new Proxy({}, { get: (_, name) => require("node:child_process")[name] })';
  return chunk
    .replaceAll('__require("node:child_process")', deferred)
    .replaceAll(
      /^import \{ (?:spawnSync as )?(spawnSync\d*) \} from "node:child_process";$/gm,
      'const $1 = (...args) => require("node:child_process").spawnSync(...args);',
    );
}

async function toCommonJs(chunk) {
  // The command's own loader has no `import()`.
  const banner = ['"use strict";', "const __load = async (path) => require(path);"];
  if (chunk.includes("import.meta.url"))
    banner.push('const __url = require("node:url").pathToFileURL(__filename).href;');
  const { code } = await transform(deferChildProcess(chunk).replaceAll(/\bimport\((?="[\w.:/-]+"\))/g, "__load("), {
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

/** The command's first file. It shares no chunk, since it is what loads them. */
export async function buildLauncher(entryPoint, outfile) {
  await build({ ...OPTIONS, entryPoints: [entryPoint], outfile, splitting: false, format: "cjs", write: true });
  chmodSync(outfile, 0o755);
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
    writeFileSync(join(folder, basename(path)), code);
  }
  writeFileSync(join(folder, "package.json"), '{ "type": "commonjs" }\n');
  return Object.keys(metafile.inputs);
}
