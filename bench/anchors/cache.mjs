// Downloads and scans are kept in .cache/, which git ignores.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const HERE = dirname(fileURLToPath(import.meta.url));
export const CACHE = join(HERE, ".cache");

export function hash(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/** Resolves to the program's output, and rejects when it fails. */
export async function run(program, args, { input = "", ...options } = {}) {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 29, ...options });
  running.child.stdin.on("error", () => {}).end(input);
  return (await running).stdout;
}

export function writeFiles(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** A folder that `fill` fills once. */
export async function cachedFolder(name, fill) {
  const folder = join(CACHE, name);
  if (existsSync(join(folder, ".complete"))) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await fill(folder);
  writeFiles(folder, { ".complete": "" });
  return folder;
}

/** A JSON value that `make` computes once for each `key`. */
export async function cachedValue(shelf, key, make) {
  const path = `${shelf}/${hash(key)}.json`;
  if (!existsSync(join(CACHE, path))) writeFiles(CACHE, { [path]: JSON.stringify(await make()) });
  return JSON.parse(readFileSync(join(CACHE, path), "utf8"));
}
