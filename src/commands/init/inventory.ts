import { posix } from "node:path";
import type { Source } from "../../model/source.ts";
import { git } from "../../source/git.ts";
import { originAddress, parseOrigin } from "../../source/origin.ts";

export interface Solidity {
  build: "foundry" | "hardhat" | "solc";
  /** What to point Slither at. */
  folders: string[];
  /** How a Hardhat project installs its packages. */
  install: string;
  /** The solc release for a project with no build tool. */
  compiler: string;
}

/** What `init` learns from a repository. */
export interface Inventory {
  languages: string[];
  semgrep: boolean;
  solidity: Solidity | null;
  defaultBranch: string;
  /** The account that holds `origin`. */
  owner: string | null;
}

const LANGUAGES: Record<string, RegExp> = {
  Solidity: /\.sol$/,
  Python: /\.py$/,
  JavaScript: /\.[cm]?jsx?$/,
  TypeScript: /\.[cm]?tsx?$/,
  Go: /\.go$/,
  Java: /\.java$/,
  Kotlin: /\.kt$/,
  Rust: /\.rs$/,
  Ruby: /\.rb$/,
  PHP: /\.php$/,
  "C#": /\.cs$/,
  "C and C++": /\.(c|cc|cpp)$/,
  Swift: /\.swift$/,
  Scala: /\.scala$/,
  Terraform: /\.tf$/,
};

/** A name with `${{` would be run as an expression once it is in a workflow. */
const SKIPPED = /(^|\/)(node_modules|vendor)\/|\$\{\{|[\r\n]/;

export function takeInventory(source: Source): Inventory {
  const paths = source.paths().filter((path) => !SKIPPED.test(path));
  const languages = Object.keys(LANGUAGES).filter((name) => paths.some((path) => LANGUAGES[name]?.test(path)));
  const ask = (...args: string[]) => git(source.root, args)?.trim() || undefined;
  const branches = ask("for-each-ref", "--format=%(refname:short)", "refs/heads/main", "refs/heads/master");
  return {
    languages,
    semgrep: languages.length !== 1 || languages[0] !== "Solidity",
    solidity: languages.includes("Solidity") ? solidityIn(source, paths) : null,
    defaultBranch:
      ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ??
      branches?.split("\n")[0] ??
      ask("symbolic-ref", "--short", "HEAD") ??
      "main",
    owner: /^([\w-]+)\/[^/]+$/.exec(parseOrigin(originAddress(source.root))?.path ?? "")?.[1] ?? null,
  };
}

function solidityIn(source: Source, paths: readonly string[]): Solidity {
  const shallowest = (name: RegExp) =>
    paths
      .filter((path) => name.test(posix.basename(path)))
      .sort((a, b) => a.split("/").length - b.split("/").length)[0];
  const foundry = shallowest(/^foundry\.toml$/);
  const project = foundry ?? shallowest(/^hardhat\.config\.[cm]?[jt]s$/);
  const contracts = paths.filter((path) => path.endsWith(".sol"));
  const folders = [...new Set((project ? [project] : contracts).map((path) => posix.dirname(path)))];
  const has = (name: string) => source.exists(name) || source.exists(posix.join(folders[0] ?? ".", name));
  const pragmas = contracts.flatMap(
    (path) => /pragma solidity\D*(0\.\d+\.\d+)/.exec(source.file(path)?.text ?? "")?.[1] ?? [],
  );
  const rank = (version: string) => version.split(".").reduce((sum, part) => sum * 1000 + Number(part), 0);
  const installers = [
    ["pnpm-lock.yaml", "corepack enable && pnpm install --frozen-lockfile"],
    ["yarn.lock", "corepack enable && yarn install --frozen-lockfile"],
    ["package-lock.json", "npm ci"],
  ] as const;
  return {
    build: foundry ? "foundry" : project ? "hardhat" : "solc",
    folders,
    install: installers.find(([lock]) => has(lock))?.[1] ?? "npm install",
    compiler: pragmas.sort((a, b) => rank(b) - rank(a))[0] ?? "latest",
  };
}
