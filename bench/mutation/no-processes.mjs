// Stands in for node:child_process. Another process cannot see a mutant, so a test that starts one is skipped.
export class NeedsProcess extends Error {}

export function spawn() {
  throw new NeedsProcess();
}

export const execFileSync = spawn;

/** What git answers outside a repository, which is where the remaining tests run. */
export const spawnSync = () => ({ status: 128, stdout: "" });
