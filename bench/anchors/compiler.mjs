// Slither needs code that compiles, and every file that the code imports.
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import { cachedValue } from "./cache.mjs";
import { TOOLS } from "./programs.mjs";
import { solcInput } from "./scanners.mjs";

/** These files and all that they import. A missing import is left for the compiler to refuse. */
export function withImports(paths, files) {
  const needed = new Set(paths);
  for (const path of needed) {
    for (const [, target] of files[path].matchAll(/^import\b[^"']*["']([^"']+)/gm)) {
      const imported = posix.join(posix.dirname(path), target);
      if (imported in files) needed.add(imported);
    }
  }
  return Object.fromEntries([...needed].sort().map((path) => [path, files[path]]));
}

export function compiles(files) {
  return cachedValue("compiles", files, () => {
    const solc = createRequire(join(TOOLS, "index.js"))("solc");
    const settings = { outputSelection: { "*": { "*": ["evm.bytecode.object"] } } };
    const { errors = [] } = JSON.parse(solc.compile(JSON.stringify({ ...solcInput(files), settings })));
    return errors.every((error) => error.severity !== "error");
  });
}
