import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

const SARIF_NAME = /\.sarif(\.json)?$/i;

function sarifBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === ".git" || entry.name === "node_modules") return [];
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return sarifBelow(path);
    return SARIF_NAME.test(entry.name) ? path : [];
  });
}

/** The real paths of the files that one argument names: a file, every SARIF file below a folder, or a glob's matches. */
export async function findSarifFiles(argument: string, cwd: string): Promise<{ files: string[]; literal: boolean }> {
  const real = (paths: string[]): string[] =>
    paths.map((path) => (existsSync(path) && statSync(path).isFile() ? realpathSync.native(path) : path)).sort();
  const path = [argument, argument.replaceAll("\\", "/")].map((each) => resolve(cwd, each)).find(existsSync);
  if (path !== undefined) {
    const folder = statSync(path).isDirectory();
    return { files: real(folder ? sarifBelow(path) : [path]), literal: !folder };
  }
  if (!/[*?[{]/.test(argument)) return { files: [], literal: true };
  const { globSync } = await import("tinyglobby");
  const options = {
    cwd,
    absolute: true,
    dot: true,
    expandDirectories: false,
    ignore: ["**/node_modules/**", "**/.git/**"],
  };
  return { files: real(globSync(argument.replaceAll("\\", "/"), options)), literal: false };
}
