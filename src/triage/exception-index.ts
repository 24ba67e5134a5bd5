import type { Exception } from "../model/exception.ts";
import { addTo, memo } from "../model/grouping.ts";
import { composed } from "../model/source.ts";

const FEW_SEGMENTS = 8;

/** Finds the exceptions whose paths cover a file without trying them all. */
export class PathIndex {
  /** Each glob is filed under its rarest literal segment, or under "" when it has none. */
  readonly #bySegment = new Map<string, Exception[]>();
  /** The first exception with a glob at or below each folder. */
  readonly #byFolder = new Map<string, Exception>();
  readonly #covering = new Map<string | null, readonly Exception[]>();
  readonly #rank: Map<Exception, number>;
  /** A few segments are quicker to look for than a path is to split. */
  readonly #fewSegments: string[] | undefined;

  constructor(exceptions: readonly Exception[]) {
    this.#rank = new Map(exceptions.map((exception, index) => [exception, index]));
    const uses = new Map<string, number>();
    for (const { paths } of exceptions)
      for (const { literals } of paths) for (const each of literals) uses.set(each, (uses.get(each) ?? 0) + 1);
    for (const exception of exceptions) {
      for (const { literals, folder } of exception.paths) {
        const rarest = literals.reduce(
          (best, each) => ((uses.get(each) ?? 0) <= (uses.get(best) ?? Number.POSITIVE_INFINITY) ? each : best),
          "",
        );
        addTo(this.#bySegment, rarest, exception);
        for (
          let above: string | undefined = folder;
          above !== undefined && !this.#byFolder.has(above);
          above = parentOf(above)
        ) {
          this.#byFolder.set(above, exception);
        }
      }
    }
    this.#fewSegments = this.#bySegment.size > FEW_SEGMENTS ? undefined : [...this.#bySegment.keys()];
  }

  /** In the order that they were given. */
  covering(path: string | null): readonly Exception[] {
    return this.#covering.get(path) ?? memo(this.#covering, path, () => this.#search(path));
  }

  #search(path: string | null): readonly Exception[] {
    const spelling = composed(path ?? "");
    const found: Exception[] = [];
    for (const segment of this.#fewSegments ?? ["", ...spelling.split("/")]) {
      if (!spelling.includes(segment)) continue;
      for (const exception of this.#bySegment.get(segment) ?? [])
        if (exception.paths.some((glob) => glob.matches(path))) found.push(exception);
    }
    if (found.length < 2) return found;
    return [...new Set(found)].sort((a, b) => (this.#rank.get(a) ?? 0) - (this.#rank.get(b) ?? 0));
  }

  /** The exception whose paths come closest to this file. */
  nearest(path: string | null): Exception | undefined {
    for (let above: string | undefined = path ?? ""; above !== undefined; above = parentOf(above)) {
      const found = this.#byFolder.get(above);
      if (found) return found;
    }
    return undefined;
  }
}

function parentOf(path: string): string | undefined {
  return path === "" ? undefined : path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}
