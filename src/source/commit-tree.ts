import { memo } from "../model/grouping.ts";
import { inMebibytes, LIMITS } from "../model/limits.ts";
import { refuse } from "../model/problem.ts";
import { isOutside, type Tree } from "../model/source.ts";
import { decode } from "./decode.ts";
import type { Repository } from "./repository.ts";

interface Entry {
  /** `blob`, `tree`, or what git says of a name that leads to neither. */
  type: string;
  id: string;
  bytes: Buffer;
}

/** Policy files as a commit has them. `prefix` is the root's place in the repository: empty, or ending in a slash. */
export class CommitTree implements Tree {
  readonly #repository: Repository;
  readonly #start: string;
  readonly #entries = new Map<string, Entry>();

  constructor(repository: Repository, commit: string, prefix = "") {
    this.#repository = repository;
    this.#start = `${commit}:${prefix}`;
  }

  list(folder: string): string[] {
    const { type, id } = this.#entry(folder);
    if (type !== "tree") return [];
    const files = this.#repository
      .text(["ls-tree", "-r", "-l", "-z", "--full-tree", id])
      .split("\0")
      .flatMap((line) => {
        const [, mode, blob = "", size, name] = /^(\d+) blob (\w+) +(\d+)\t(.*)$/s.exec(line) ?? [];
        const plain = mode !== "120000" && Number(size) <= LIMITS.policyFileBytes;
        return name === undefined ? [] : [{ path: `${folder}/${name}`, blob, plain }];
      });
    // Whoever lists a folder reads its files next, and one git process serves them all.
    const plain = files.filter((file) => file.plain);
    this.#batch(plain.map((file) => file.blob)).forEach((entry, at) => {
      this.#entries.set(plain[at]?.path ?? "", entry);
    });
    return files.map((file) => file.path).sort();
  }

  read(path: string, maxBytes: number = LIMITS.policyFileBytes): string | undefined {
    const { type, bytes } = this.#entry(path);
    if (type === "missing" || type === "notdir") return undefined;
    const at = { file: path };
    if (type !== "blob")
      refuse("unreadable-file", "is a folder, or a link that leads to no file", "replace it with the real file", at);
    if (bytes.length > maxBytes)
      refuse("too-large", `is larger than the limit of ${inMebibytes(maxBytes)}`, "split it up", at);
    return decode(bytes);
  }

  #entry(path: string): Entry {
    return memo(this.#entries, path, () => {
      const [entry] = isOutside(path) || /[\r\n]/.test(path) ? [] : this.#batch([`${this.#start}${path}`]);
      return entry ?? { type: "missing", id: "", bytes: Buffer.alloc(0) };
    });
  }

  #batch(names: readonly string[]): Entry[] {
    if (names.length === 0) return [];
    const output = this.#repository.bytes(["cat-file", "--batch", "--follow-symlinks"], {
      input: `${names.join("\n")}\n`,
    });
    let at = 0;
    return names.map(() => {
      const end = output.indexOf("\n", at);
      const [, id = "", type = "missing", size] =
        /^(?:(\w+) )?(\w+) (\d+)$/.exec(output.toString("utf8", at, end)) ?? [];
      at = end + 1 + (size === undefined ? 0 : Number(size) + 1);
      return { id, type, bytes: output.subarray(end + 1, end + 1 + Number(size ?? 0)) };
    });
  }
}
