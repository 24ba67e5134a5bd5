import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { refuse } from "../model/problem.ts";
import { causeOf, codeOf } from "./read-file.ts";

/** Text, or its pieces in order when it is too large to hold twice or is not UTF-8. */
export type Content = string | Iterable<string | Uint8Array>;

/** Runs a step that writes to `path`, and turns a full disk or the like into a refusal. */
export function writing<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (thrown) {
    if (codeOf(thrown) === undefined) throw thrown;
    return refuse("write-failed", `could not be written: ${causeOf(thrown)}`, "put that right and run again", {
      file: path,
    });
  }
}

/** A name beside `path` that no reader of policy or SARIF picks up. */
function draftPath(path: string): string {
  return join(dirname(path), `.${basename(path).slice(0, 100)}.${randomBytes(6).toString("hex")}.tmp`);
}

function writePieces(descriptor: number, content: Content): void {
  for (const piece of typeof content === "string" ? [content] : content) fs.writeFileSync(descriptor, piece);
}

function writeDraft(path: string, content: Content, durable: boolean, mode?: number): string {
  fs.mkdirSync(dirname(path), { recursive: true });
  const draft = draftPath(path);
  const descriptor = fs.openSync(draft, "wx", mode);
  try {
    try {
      writePieces(descriptor, content);
      if (durable) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (thrown) {
    fs.rmSync(draft, { force: true });
    throw thrown;
  }
  return draft;
}

/**
 * Replaces a file, or leaves it as it was. `durable` also survives a power cut, at a cost that outputs which the next
 * run makes again need not pay.
 */
export function replaceFile(path: string, content: Content, { durable = true } = {}): void {
  writing(path, () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      // A pipe or a device such as /dev/stdout is written to, never replaced.
      const descriptor = fs.openSync(path, "w");
      try {
        return writePieces(descriptor, content);
      } finally {
        fs.closeSync(descriptor);
      }
    }
    const draft = writeDraft(path, content, durable, existing?.mode);
    try {
      fs.renameSync(draft, path);
    } catch (thrown) {
      fs.rmSync(draft, { force: true });
      throw thrown;
    }
  });
}

/** Gives a finished draft its name unless that is taken. */
function publish(draft: string, path: string): boolean {
  try {
    fs.linkSync(draft, path);
    return true;
  } catch (thrown) {
    if (codeOf(thrown) === "EEXIST" || fs.existsSync(path)) return false;
    // Some file systems have no hard links.
    fs.renameSync(draft, path);
    return true;
  }
}

/** Creates all of these files or none, and never overwrites. False when one of them exists already. */
export function createFiles(files: ReadonlyMap<string, Content>): boolean {
  const drafts = new Map<string, string>();
  const created: string[] = [];
  try {
    for (const [path, content] of files)
      drafts.set(
        path,
        writing(path, () => writeDraft(path, content, true)),
      );
    for (const [path, draft] of drafts) {
      if (!writing(path, () => publish(draft, path))) return false;
      created.push(path);
    }
    return true;
  } finally {
    const undo = created.length < files.size ? created : [];
    for (const path of [...drafts.values(), ...undo]) fs.rmSync(path, { force: true });
  }
}

/** Adds whole lines to a log in one write, which concurrent writers cannot interleave. */
export function appendLines(path: string, lines: readonly string[]): void {
  if (lines.length === 0) return;
  writing(path, () => {
    fs.mkdirSync(dirname(path), { recursive: true });
    const descriptor = fs.openSync(path, "a+");
    try {
      const { size } = fs.fstatSync(descriptor);
      const head = Buffer.alloc(2);
      fs.readSync(descriptor, head, 0, 2, 0);
      // A log that PowerShell has saved again stays in its encoding.
      const encoding = head[0] === 0xff && head[1] === 0xfe ? "utf16le" : "utf8";
      const lineEnd = Buffer.from("\n", encoding);
      const tail = Buffer.from(lineEnd);
      if (size >= tail.length) fs.readSync(descriptor, tail, 0, tail.length, size - tail.length);
      // A torn last line must not swallow the first new one.
      const bytes = Buffer.from(`${tail.equals(lineEnd) ? "" : "\n"}${lines.join("\n")}\n`, encoding);
      try {
        fs.writeFileSync(descriptor, bytes);
        fs.fsyncSync(descriptor);
      } catch (thrown) {
        takeBack(descriptor, size, bytes);
        throw thrown;
      }
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/** Removes the start of a failed append, unless someone else has written since. */
function takeBack(descriptor: number, size: number, bytes: Buffer): void {
  const added = Buffer.alloc(fs.fstatSync(descriptor).size - size);
  fs.readSync(descriptor, added, 0, added.length, size);
  if (added.equals(bytes.subarray(0, added.length))) fs.ftruncateSync(descriptor, size);
}

export function removeFile(path: string): void {
  writing(path, () => fs.rmSync(path, { force: true }));
}
