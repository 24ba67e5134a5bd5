// Installs the locked dependencies unless they are already there, so that each command does its own set-up.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export function install() {
  const stamp = join(ROOT, "node_modules/.package-lock.json");
  if (existsSync(stamp) && statSync(stamp).mtimeMs + 5000 >= statSync(join(ROOT, "package-lock.json")).mtimeMs) return;
  const { status } = spawnSync("npm ci", { cwd: ROOT, stdio: "inherit", shell: true });
  if (status !== 0) process.exit(status ?? 1);
}
