import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { CodeCache } from "./code-cache.ts";

/** Runs the CommonJS chunks of dist/ as `require` would, but from the code that an earlier run compiled. */
export class ChunkLoader {
  readonly #folder: string;
  readonly #cache: CodeCache | undefined;
  readonly #modules = new Map<string, { exports: unknown }>();
  readonly #uncached: { name: string; source: Buffer; script: Script }[] = [];

  constructor(folder: string, cache: CodeCache | undefined) {
    this.#folder = folder;
    this.#cache = cache;
  }

  /** `specifier` is `./` and a chunk's name, or one of Node's own modules. */
  readonly load = (specifier: string): unknown => {
    if (!specifier.startsWith("./")) return require(specifier);
    const name = specifier.slice(2);
    const known = this.#modules.get(name);
    if (known) return known.exports;
    const module = { exports: {} };
    this.#modules.set(name, module);
    const filename = join(this.#folder, name);
    const source = readFileSync(filename);
    const cachedData = this.#cache?.read(name, source);
    const script = new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
      filename,
      cachedData,
    });
    if (!cachedData || script.cachedDataRejected) this.#uncached.push({ name, source, script });
    script.runInThisContext().call(module.exports, module.exports, this.load, module, filename, this.#folder);
    return module.exports;
  };

  /** V8 compiles a function when it is first called, so this belongs at the end of a run. */
  keepCompiled(): void {
    for (const { name, source, script } of this.#uncached) this.#cache?.write(name, source, script.createCachedData());
  }
}
