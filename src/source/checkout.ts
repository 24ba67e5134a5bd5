import { type Dirent, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { memo } from "../model/grouping.ts";
import { LIMITS } from "../model/limits.ts";
import { refuse } from "../model/problem.ts";
import { isOutside, type Source, SourceFile, type Tree } from "../model/source.ts";
import type { Outline } from "../model/syntax.ts";
import { decodeExactly } from "./decode.ts";
import { git } from "./git.ts";
import { causeOf, readBytes, readText } from "./read-file.ts";
import { toPosix, within } from "./root.ts";
import { outlineOf } from "./syntax/grammars.ts";

/** Undefined for a binary file. */
function toSourceFile(path: string, bytes: Buffer): SourceFile | undefined {
  const { text, encoding } = decodeExactly(bytes);
  return text.slice(0, 8000).includes("\0") ? undefined : new SourceFile(path, text, encoding);
}

/** The work tree, read lazily and each file once. */
export class Checkout implements Source, Tree {
  readonly root: string;
  readonly #nativeRoot: string;
  readonly #located = new Map<string, string | undefined>();
  readonly #plainFiles = new Map<string, ReadonlySet<string>>();
  readonly #files = new Map<string, SourceFile | undefined>();
  readonly #outlines = new Map<string, Promise<Outline | undefined>>();
  #paths: string[] | undefined;

  /** `root` has its symbolic links resolved. */
  constructor(root: string) {
    this.#nativeRoot = root;
    this.root = toPosix(root);
  }

  /** Where a path really is; undefined when it is missing, or a link leads out of the root or into git's own folder. */
  #locate(path: string): string | undefined {
    if (path === "" || path === ".") return this.#nativeRoot;
    return memo(this.#located, path, () => {
      const slash = path.lastIndexOf("/");
      const name = path.slice(slash + 1);
      if (isOutside(path) || name === ".." || name.toLowerCase() === ".git") return undefined;
      const folder = this.#locate(path.slice(0, Math.max(slash, 0)));
      if (folder === undefined) return undefined;
      try {
        const place = `${folder}/${name}`;
        if (this.#plainFilesIn(folder).has(name)) return place;
        const stats = lstatSync(place, { throwIfNoEntry: false });
        if (!stats) return undefined;
        if (!stats.isSymbolicLink() && !name.includes("\\")) return place;
        const inner = within(this.#nativeRoot, realpathSync.native(place));
        return inner === undefined || /(^|\/)\.git(\/|$)/i.test(inner) ? undefined : join(this.#nativeRoot, inner);
      } catch {
        return undefined;
      }
    });
  }

  /** One listing costs less than asking after each of a folder's files. */
  #plainFilesIn(folder: string): ReadonlySet<string> {
    return memo(this.#plainFiles, folder, () => {
      try {
        return new Set(
          readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? entry.name : [])),
        );
      } catch {
        return new Set();
      }
    });
  }

  exists(path: string): boolean {
    return path.length < 4096 && this.#locate(path) !== undefined;
  }

  file(path: string): SourceFile | undefined {
    return (
      this.#files.get(path) ??
      memo(this.#files, path, () => {
        const place = this.exists(path) ? this.#locate(path) : undefined;
        try {
          const bytes = place === undefined ? undefined : readBytes(place, LIMITS.sourceBytes);
          return bytes && toSourceFile(path, bytes);
        } catch {
          return undefined;
        }
      })
    );
  }

  paths(): readonly string[] {
    if (!this.#paths) {
      const listed = git(this.#nativeRoot, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
      const known = listed?.split("\0").filter(Boolean) ?? [];
      // Git lists a submodule as one entry, and nothing of a folder that it ignores whole.
      const submodules = new Set(this.#submodules());
      const all =
        known.length > 0 ? known.flatMap((path) => (submodules.has(path) ? this.#walk(path) : path)) : this.#walk("");
      this.#paths = [...new Set(all)].sort();
    }
    return this.#paths;
  }

  #submodules(): string[] {
    const declared = this.file(".gitmodules")?.text.matchAll(/^\s*path\s*=\s*(.+)$/gm) ?? [];
    return [...declared].map((match) => match[1] ?? "");
  }

  outline(path: string): Promise<Outline | undefined> {
    return memo(this.#outlines, path, async () => {
      const file = this.file(path);
      return file && outlineOf(file);
    });
  }

  list(folder: string): string[] {
    this.#refuseEscape(folder);
    return this.#walk(folder).sort();
  }

  #walk(folder: string, visited = new Set<string>()): string[] {
    const place = this.#locate(folder);
    if (place === undefined || visited.has(place) || !statSync(place).isDirectory()) return [];
    visited.add(place);
    let entries: Dirent[];
    try {
      entries = readdirSync(place, { withFileTypes: true });
    } catch (thrown) {
      refuse("unreadable-file", `cannot be listed: ${causeOf(thrown)}`, "check its permissions", { file: folder });
    }
    return entries.flatMap((entry) => {
      if (entry.name === ".git" || entry.name === "node_modules") return [];
      const path = folder === "" ? entry.name : `${folder}/${entry.name}`;
      if (entry.isFile()) {
        this.#located.set(path, `${place}/${entry.name}`);
        return path;
      }
      const target = this.#locate(path);
      return target !== undefined && statSync(target).isDirectory() ? this.#walk(path, visited) : path;
    });
  }

  read(path: string, maxBytes: number = LIMITS.policyFileBytes): string | undefined {
    this.#refuseEscape(path);
    const place = this.#locate(path);
    return place === undefined ? undefined : readText(place, path, maxBytes);
  }

  /** Policy that is there and cannot be followed must not pass for policy that is absent. */
  #refuseEscape(path: string): void {
    if (this.#locate(path) !== undefined || isOutside(path)) return;
    const slash = path.lastIndexOf("/");
    const folder = this.#locate(path.slice(0, Math.max(slash, 0)));
    if (folder === undefined) {
      this.#refuseEscape(path.slice(0, slash));
    } else if (
      statSync(folder).isDirectory() &&
      lstatSync(join(folder, path.slice(slash + 1)), { throwIfNoEntry: false })
    ) {
      refuse("outside-root", "is a link that is broken or leaves the repository", "replace it with the real file", {
        file: path,
      });
    }
  }
}
