import { closeSync, constants, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { inMebibytes } from "../model/limits.ts";
import { messageOf, refuse } from "../model/problem.ts";
import { decode } from "./decode.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than the system allows",
  EROFS: "the file system is read-only",
  ESPIPE: "it is not a regular file",
  ELOOP: "its symbolic links form a loop",
};

export function codeOf(thrown: unknown): string | undefined {
  return (thrown as NodeJS.ErrnoException | undefined)?.code;
}

export function causeOf(thrown: unknown): string {
  return CAUSES[codeOf(thrown) ?? ""] ?? messageOf(thrown);
}

/** Most files fit in here, which spares asking for their size and a buffer for each. */
const scratch = Buffer.allocUnsafeSlow(1 << 17);

/** A regular file's bytes, or undefined when there are more than `maxBytes`. Valid until the next call. */
export function readBytes(path: string, maxBytes: number): Buffer | undefined {
  const descriptor = openSync(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
  try {
    // Reading at a position fails on a pipe, where it would otherwise wait.
    const start = readSync(descriptor, scratch, 0, scratch.length, 0);
    if (start < scratch.length) return start > maxBytes ? undefined : scratch.subarray(0, start);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Error(CAUSES.ESPIPE);
    if (stats.size > maxBytes) return undefined;
    const bytes = Buffer.allocUnsafe(stats.size);
    const read = readSync(descriptor, bytes, 0, stats.size, 0);
    return read === stats.size ? bytes : readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A file that the user supplied, as text. `name` is what messages call it. */
export function readText(path: string, name: string, maxBytes: number): string {
  let bytes: Buffer | undefined;
  try {
    bytes = readBytes(path, maxBytes);
  } catch (thrown) {
    refuse("unreadable-file", `cannot be read: ${causeOf(thrown)}`, "check its path and permissions", { file: name });
  }
  if (!bytes) {
    refuse("too-large", `is larger than the limit of ${inMebibytes(maxBytes)}`, "split it up", { file: name });
  }
  return decode(bytes);
}
