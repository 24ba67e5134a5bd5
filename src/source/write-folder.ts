import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate as pause } from "node:timers/promises";
import { codeOf } from "./read-file.ts";
import { type Content, writing } from "./write-file.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const WRITE_LENGTH = 1 << 16;
const WRITES_BETWEEN_PAUSES = 100;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return codeOf(thrown) === "EPERM";
  }
}

/** Removes the drafts of runs that were killed outright. */
function sweep(parent: string, prefix: string, ownDraft: string): void {
  for (const name of fs.readdirSync(parent)) {
    const pid = name.startsWith(prefix) ? /^(\d+)\.\w{6}$/.exec(name.slice(prefix.length))?.[1] : undefined;
    if (pid === undefined || isRunning(Number(pid))) continue;
    try {
      // Moved first: a writer in another container then fails, where it would have published what was left.
      fs.renameSync(join(parent, name), join(ownDraft, name));
    } catch {
      continue;
    }
    fs.rmSync(join(ownDraft, name), { recursive: true, force: true });
  }
}

function* batches(content: Content): Iterable<string> {
  let batch = "";
  for (const piece of typeof content === "string" ? [content] : content) {
    batch += piece;
    if (batch.length < WRITE_LENGTH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

async function fill(draft: string, files: Iterable<[string, Content]>, shownAs: string): Promise<void> {
  const folders = new Set(["."]);
  let writes = 0;
  for (const [name, content] of files) {
    if (!folders.has(dirname(name))) writing(shownAs, () => fs.mkdirSync(join(draft, dirname(name))));
    folders.add(dirname(name));
    for (const batch of batches(content)) {
      writing(shownAs, () => fs.appendFileSync(join(draft, name), batch));
      // A signal is only heard between turns of the event loop.
      if (++writes % WRITES_BETWEEN_PAUSES === 0) await pause();
    }
  }
  await pause();
}

/**
 * Creates a folder with all of its files, or nothing. False when the name is taken. `prefix` starts the name of the
 * draft, which lies beside the folder until it is whole.
 */
export async function createFolder(path: string, prefix: string, files: Iterable<[string, Content]>): Promise<boolean> {
  const parent = dirname(path);
  let holder: string | undefined;
  const discard = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupted);
    if (holder !== undefined) fs.rmSync(holder, { recursive: true, force: true });
  };
  const interrupted = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupted);
  try {
    // A temporary folder is private to its user, so the draft is an ordinary one inside it.
    const draft = writing(path, () => {
      fs.mkdirSync(parent, { recursive: true });
      holder = fs.mkdtempSync(join(parent, `${prefix}${process.pid}.`));
      sweep(parent, prefix, holder);
      fs.mkdirSync(join(holder, basename(path)));
      return join(holder, basename(path));
    });
    await fill(draft, files, path);
    return writing(path, () => publish(draft, path));
  } finally {
    discard();
  }
}

function publish(draft: string, path: string): boolean {
  try {
    // Fails on a file or on a folder that holds anything, so nothing is ever lost.
    fs.renameSync(draft, path);
    return true;
  } catch (thrown) {
    if (fs.lstatSync(path, { throwIfNoEntry: false })) return false;
    throw thrown;
  }
}
