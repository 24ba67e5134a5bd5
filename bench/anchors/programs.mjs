// The parsers and formatters. None of them is tree-sitter, on which reprieve's own view of code rests.
import { createRequire } from "node:module";
import { join } from "node:path";
import { cachedFolder, HERE, hash, run } from "./cache.mjs";

const NPM = [
  "@babel/parser@7.26.2",
  "@solidity-parser/parser@0.19.0",
  "prettier@3.3.3",
  "prettier-plugin-java@2.6.5",
  "prettier-plugin-solidity@1.4.1",
];
const BLACK = "black==24.10.0";

export const TOOLS = join(HERE, "../../.tools");

const npm = await cachedFolder(`npm-${hash(NPM)}`, (folder) =>
  run("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", ...NPM]),
);
export const load = createRequire(join(npm, "index.js"));

const python = await cachedFolder(`python-${hash(BLACK)}`, async (folder) => {
  await run("python3", ["-m", "venv", folder]);
  await run(join(folder, "bin/pip"), ["install", "--quiet", BLACK]);
});
export const PYTHON = join(python, "bin/python");

export async function prettier(text, filepath, options, plugin) {
  const plugins = plugin ? [load.resolve(plugin)] : [];
  // Formatting the CSS or Markdown inside a template literal changes a string, which is a change.
  return load("prettier").format(text, { filepath, plugins, embeddedLanguageFormatting: "off", ...options });
}
