import { posix } from "node:path";
import { type Json, list, object, text, whole } from "./json.ts";

/** A path as the scanning machine saw it. */
export interface ScannedPath {
  /** Decoded and normalised. Relative to `base` when there is one. */
  path: string;
  /** The absolute folder that the run says the path is relative to. */
  base: string | null;
  /** Not decoded, for scanners that do not encode. */
  raw: string;
}

/** Scanners also list a file's folder as its parent. */
const ARCHIVE = /\.(zip|[jwe]ar|aar|apk|ipa|whl|egg|nupkg|gem|tar|t?gz|bz2|xz|deb|rpm|cab|msi|appx|docx|xlsx)$/i;
/** Archives within archives. It also ends a loop. */
const MOST_NESTED = 10;

export function isAbsolute(path: string): boolean {
  return /^(\/|[A-Za-z]:\/)/.test(path);
}

function decode(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** Forward slashes, no `file:` scheme, no `.` or needless `..`, and `C:/x` for every spelling of a drive. */
export function normalisePath(uri: string): string {
  const slashed = uri.replaceAll("\\", "/");
  const local = /^file:/i.test(slashed)
    ? slashed.replace(/^file:(\/\/localhost(?=\/)|\/\/(?=[A-Za-z]:|\.))?/i, "")
    : slashed;
  if (/^[a-z][a-z0-9+.-]+:\/\//i.test(local)) return local;
  const path = local.replace(/^\/*([A-Za-z]):(?=\/)/, (_all, drive: string) => `${drive.toUpperCase()}:`);
  return /(^|\/)\.\.?(\/|$)|\/\/|.\/$/.test(path) ? posix.normalize(path).replace(/(?<=.)\/$/, "") : path;
}

/** Reads the artifact locations of one run. Equal locations give the same object. */
export class UriReader {
  readonly #artifacts: readonly unknown[];
  readonly #bases: Json;
  readonly #rawPaths: boolean;
  readonly #known = new Map<string | undefined, Map<string, ScannedPath>>();

  constructor(run: Json, rawPaths: boolean) {
    this.#artifacts = list(run.artifacts);
    this.#bases = object(run.originalUriBaseIds);
    this.#rawPaths = rawPaths;
  }

  read(artifactLocation: unknown): ScannedPath | null {
    const given = object(artifactLocation);
    const index = whole(given.index, 0);
    const nested = index === undefined ? undefined : this.#nested(index);
    const location = nested ?? (text(given.uri) === undefined ? object(this.#artifactAt(index).location) : given);
    const uri = text(location.uri);
    if (uri === undefined) return null;
    const baseId = text(location.uriBaseId);
    let byUri = this.#known.get(baseId);
    if (!byUri) {
      byUri = new Map();
      this.#known.set(baseId, byUri);
    }
    let path = byUri.get(uri);
    if (!path) {
      path = this.#resolve(uri, baseId);
      byUri.set(uri, path);
    }
    return path;
  }

  artifacts(): ScannedPath[] {
    return this.#artifacts.flatMap((_artifact, index) => this.read({ index }) ?? []);
  }

  #artifactAt(index: number | undefined): Json {
    return object(this.#artifacts[index ?? -1]);
  }

  /** A member of an archive is named from inside it, and is not the repository's file of that name. */
  #nested(index: number): Json | undefined {
    let artifact = this.#artifactAt(index);
    let location: Json | undefined;
    for (let depth = 0; depth < MOST_NESTED; depth++) {
      const inner = text((location ?? object(artifact.location)).uri);
      artifact = this.#artifactAt(whole(artifact.parentIndex, 0));
      const outer = object(artifact.location);
      const archive = text(outer.uri) ?? "";
      if (inner === undefined || inner.includes("://") || inner.startsWith(archive) || !ARCHIVE.test(archive)) break;
      location = { ...outer, uri: `${archive}/${inner}` };
    }
    return location;
  }

  #resolve(uri: string, firstBaseId: string | undefined): ScannedPath {
    const readable = (part: string): string => (this.#rawPaths && !/^file:/i.test(part) ? part : decode(part));
    let path = normalisePath(readable(uri));
    let raw = normalisePath(uri);
    let base: string | null = null;
    const seen = new Set<string>();
    let baseId = isAbsolute(path) || path.includes("://") ? undefined : firstBaseId;
    while (baseId !== undefined && base === null && !seen.has(baseId)) {
      seen.add(baseId);
      const declared = Object.hasOwn(this.#bases, baseId) ? object(this.#bases[baseId]) : undefined;
      // One scanner puts the folder itself where the base's name belongs.
      const folder = normalisePath(
        declared ? decode(text(declared.uri) ?? "") : isAbsolute(normalisePath(baseId)) ? baseId : "",
      );
      if (isAbsolute(folder)) base = folder;
      else if (folder !== "" && !folder.includes("://"))
        [path, raw] = [posix.join(folder, path), posix.join(folder, raw)];
      baseId = text(declared?.uriBaseId);
    }
    return { path, base, raw };
  }
}
