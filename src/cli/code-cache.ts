import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SEAL_BYTES = 32;

/** V8 checks only the source's length before it trusts compiled code, and a damaged byte can crash it. */
function sealOf(source: Buffer, compiled: Buffer): Buffer {
  return createHash("sha256").update(source).update(compiled).digest();
}

/** What V8 compiled from each chunk. Only a saving: whatever goes wrong here, the chunk is compiled afresh. */
export class CodeCache {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  #pathOf(name: string): string {
    return join(this.#folder, `${process.version}-${process.arch}-${name}.v8`);
  }

  read(name: string, source: Buffer): Buffer | undefined {
    try {
      const stored = readFileSync(this.#pathOf(name));
      const compiled = stored.subarray(SEAL_BYTES);
      return sealOf(source, compiled).equals(stored.subarray(0, SEAL_BYTES)) ? compiled : undefined;
    } catch {
      return undefined;
    }
  }

  write(name: string, source: Buffer, compiled: Buffer): void {
    try {
      // A write that is torn, or races another, fails its seal and is made again.
      writeFileSync(this.#pathOf(name), Buffer.concat([sealOf(source, compiled), compiled]));
    } catch {}
  }
}

/** Undefined when it is switched off, or when another user could put code into its folder. */
export function openCodeCache(): CodeCache | undefined {
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return undefined;
  // Windows has no user ids, and a temporary folder for each user.
  const user = process.getuid?.();
  const folder = join(tmpdir(), `reprieve-code-${user ?? "cache"}`);
  try {
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { mode: 0o700 });
    const stats = lstatSync(folder);
    const isPrivate = user === undefined || (stats.uid === user && (stats.mode & 0o077) === 0);
    return stats.isDirectory() && isPrivate ? new CodeCache(folder) : undefined;
  } catch {
    return undefined;
  }
}
