import { spawnSync } from "node:child_process";
import { messageOf, refuse } from "../model/problem.ts";
import { oneLine, shorten } from "../model/wording.ts";

const TIMEOUT_MS = 600_000;

export interface GitOptions {
  input?: string;
  /** Settings for this one run. They pass through the environment, where no process list shows them. */
  config?: readonly (readonly [key: string, value: string])[];
}

/** A git repository, read through git's plumbing. Unlike `git()`, it refuses when git fails. */
export class Repository {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  bytes(args: readonly string[], { input, config = [] }: GitOptions = {}): Buffer {
    const env: NodeJS.ProcessEnv = { ...process.env, GIT_TERMINAL_PROMPT: "0", GIT_LFS_SKIP_SMUDGE: "1" };
    // In a container job the checkout belongs to another user.
    for (const [key, value] of [["safe.directory", "*"], ...config]) {
      const at = Number(env.GIT_CONFIG_COUNT ?? 0);
      Object.assign(env, {
        GIT_CONFIG_COUNT: String(at + 1),
        [`GIT_CONFIG_KEY_${at}`]: key,
        [`GIT_CONFIG_VALUE_${at}`]: value,
      });
    }
    const ran = spawnSync("git", args, { cwd: this.folder, env, input, maxBuffer: 1 << 29, timeout: TIMEOUT_MS });
    if (ran.status === 0) return ran.stdout;
    const cause = ran.error ? messageOf(ran.error) : ran.stderr.toString();
    return refuse("git-failed", `git ${args[0]} failed: ${shorten(oneLine(cause), 300)}`);
  }

  text(args: readonly string[], options?: GitOptions): string {
    return this.bytes(args, options).toString().trimEnd();
  }

  /** The commit that a name stands for, if this repository has it. */
  commit(name: string): string | undefined {
    return /^([0-9a-f]+) commit /.exec(this.text(["cat-file", "--batch-check"], { input: `${name}^{commit}\n` }))?.[1];
  }

  /** From the commit's own text, which names its parents even in a shallow clone. */
  parentsOf(commit: string): string[] {
    const [header = ""] = this.text(["cat-file", "commit", commit]).split("\n\n", 1);
    return [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1] ?? "");
  }
}
