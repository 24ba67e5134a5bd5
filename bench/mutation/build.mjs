// Run by Stryker in its copy of the project: bundles one part's tests with the instrumented source.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { PARTS } from "./parts.mjs";

const files = PARTS[process.argv[2]].tests.flatMap((glob) => globSync(`__tests__/${glob}.test.ts`).sort());
const entry = [
  'import { register } from "./bench/mutation/globals.mjs";',
  ...files.map((file, index) => `import body${index} from "./${file}";`),
  `register({ ${files.map((file, index) => `"${file}": body${index}`)} });`,
];
const IMPORTS = /^import [^;]+;$/gm;

function setup(plugin) {
  plugin.onResolve({ filter: /^node:child_process$/ }, () => ({ path: resolve("bench/mutation/no-processes.mjs") }));
  plugin.onResolve({ filter: /^\.\/outline\.ts$/ }, ({ kind }) =>
    kind === "dynamic-import" ? { path: resolve("bench/mutation/outline-once.mjs") } : undefined,
  );
  plugin.onLoad({ filter: /\.test\.ts$/ }, ({ path }) => {
    const text = readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path)));
    const imports = text.match(IMPORTS) ?? [];
    const body = imports.reduce((rest, line) => rest.replace(line, ""), text);
    return { contents: `${imports.join("\n")}\nexport default () => {${body}};`, loader: "ts" };
  });
}

await build({
  stdin: { contents: entry.join("\n"), resolveDir: resolve() },
  outfile: "tests.mjs",
  bundle: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20",
  logLevel: "error",
  plugins: [{ name: "tests", setup }],
});
