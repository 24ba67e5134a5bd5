// Installs the locked dependencies unless they are already there, so that each command does its own set-up.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const read = (name) => JSON.parse(readFileSync(join(ROOT, name), "utf8"));

function isInstalled() {
  if (!existsSync(join(ROOT, "node_modules/.package-lock.json"))) return false;
  const installed = read("node_modules/.package-lock.json").packages;
  return Object.entries(read("package-lock.json").packages).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

export function install() {
  if (isInstalled()) return;
  const { status } = spawnSync("npm ci --include=dev", { cwd: ROOT, stdio: "inherit", shell: true });
  if (status !== 0) process.exit(status ?? 1);
}
