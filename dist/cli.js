#!/usr/bin/env node
"use strict";

// src/cli/chunk-loader.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_vm = require("node:vm");
var ChunkLoader = class {
  #folder;
  #cache;
  #modules = /* @__PURE__ */ new Map();
  #uncached = [];
  constructor(folder, cache) {
    this.#folder = folder;
    this.#cache = cache;
  }
  /** `specifier` is `./` and a chunk's name, or one of Node's own modules. */
  load = (specifier) => {
    if (!specifier.startsWith("./")) return require(specifier);
    const name = specifier.slice(2);
    const known = this.#modules.get(name);
    if (known) return known.exports;
    const module2 = { exports: {} };
    this.#modules.set(name, module2);
    const filename = (0, import_node_path.join)(this.#folder, name);
    const source = (0, import_node_fs.readFileSync)(filename);
    const cachedData = this.#cache?.read(name, source);
    const script = new import_node_vm.Script(`(function (exports, require, module, __filename, __dirname) {${source}
})`, {
      filename,
      cachedData
    });
    if (!cachedData || script.cachedDataRejected) this.#uncached.push({ name, source, script });
    script.runInThisContext().call(module2.exports, module2.exports, this.load, module2, filename, this.#folder);
    return module2.exports;
  };
  /** V8 compiles a function when it is first called, so this belongs at the end of a run. */
  keepCompiled() {
    for (const { name, source, script } of this.#uncached) this.#cache?.write(name, source, script.createCachedData());
  }
};

// src/cli/code-cache.ts
var import_node_crypto = require("node:crypto");
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path2 = require("node:path");
var SEAL_BYTES = 32;
function sealOf(source, compiled) {
  return (0, import_node_crypto.createHash)("sha256").update(source).update(compiled).digest();
}
var CodeCache = class {
  #folder;
  constructor(folder) {
    this.#folder = folder;
  }
  #pathOf(name) {
    return (0, import_node_path2.join)(this.#folder, `${process.version}-${process.arch}-${name}.v8`);
  }
  read(name, source) {
    try {
      const stored = (0, import_node_fs2.readFileSync)(this.#pathOf(name));
      const compiled = stored.subarray(SEAL_BYTES);
      return sealOf(source, compiled).equals(stored.subarray(0, SEAL_BYTES)) ? compiled : void 0;
    } catch {
      return void 0;
    }
  }
  write(name, source, compiled) {
    try {
      (0, import_node_fs2.writeFileSync)(this.#pathOf(name), Buffer.concat([sealOf(source, compiled), compiled]));
    } catch {
    }
  }
};
function openCodeCache() {
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return void 0;
  const user = process.getuid?.();
  const folder = (0, import_node_path2.join)((0, import_node_os.tmpdir)(), `reprieve-code-${user ?? "cache"}`);
  try {
    if (!(0, import_node_fs2.lstatSync)(folder, { throwIfNoEntry: false })) (0, import_node_fs2.mkdirSync)(folder, { mode: 448 });
    const stats = (0, import_node_fs2.lstatSync)(folder);
    const isPrivate = user === void 0 || stats.uid === user && (stats.mode & 63) === 0;
    return stats.isDirectory() && isPrivate ? new CodeCache(folder) : void 0;
  } catch {
    return void 0;
  }
}

// src/cli/launch.ts
var isCheck = process.argv.includes("check") && !process.argv.some((word) => word === "--help" || word === "-h");
var loader = new ChunkLoader(__dirname, isCheck ? openCodeCache() : void 0);
process.on("exit", () => {
  if (process.exitCode === 0 || process.exitCode === 1) loader.keepCompiled();
});
loader.load("./command-line.js");
