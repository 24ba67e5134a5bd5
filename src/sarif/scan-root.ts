import { posix } from "node:path";
import { groupBy, memo } from "../model/grouping.ts";
import { isOutside, type Source } from "../model/source.ts";
import { isAbsolute, normalisePath, type ScannedPath } from "./uri.ts";

/** How a run's paths become the repository's: `strip` comes off the absolute ones, and `folder` goes in front. */
export interface Mapping {
  strip: string | null;
  folder: string;
}

/** A path that a run reports, with a test of whether a file of the checkout holds what the run says is there. */
export interface Sample {
  scanned: ScannedPath;
  agrees(path: string): boolean;
}

export interface ScanRoot {
  folder: string;
  /** The folders that fit equally well, when that stopped the inference. */
  rivals: string[];
  resolve(scanned: ScannedPath): string;
}

/** Enough to tell folders apart, and it bounds the work in a repository with thousands of `index.js`. */
const SAMPLES = 200;
const DEPENDENCY_FOLDER = /(^|\/)(node_modules|site-packages|\.venv|vendor)\//;

function below(folder: string, path: string): string | undefined {
  // Windows does not tell letter case apart.
  const [outer, inner] = /^[A-Z]:/.test(folder) ? [folder.toLowerCase(), path.toLowerCase()] : [folder, path];
  if (inner === outer) return "";
  const prefix = outer.endsWith("/") ? outer : `${outer}/`;
  return inner.startsWith(prefix) ? path.slice(prefix.length) : undefined;
}

function applyMapping(scanned: ScannedPath, mapping: Mapping, source: Source, followBase: boolean): string {
  const place = (path: string): string => {
    const absolute = isAbsolute(path) ? path : scanned.base === null ? null : posix.join(scanned.base, path);
    const local = absolute !== null && (followBase || isAbsolute(path)) ? below(source.root, absolute) : undefined;
    if (local !== undefined) return local || ".";
    const stripped = absolute === null || mapping.strip === null ? undefined : below(mapping.strip, absolute);
    const inner = stripped ?? (isAbsolute(path) ? undefined : path);
    if (inner === undefined || inner.includes("://")) return path;
    const joined = mapping.folder === "" ? inner : posix.join(mapping.folder, inner);
    return joined.startsWith("../") ? (below(source.root, posix.join(source.root, joined)) ?? joined) : joined;
  };
  const path = place(scanned.path);
  if (source.exists(path)) return path;
  const spellings = [place(scanned.raw), path.normalize("NFC"), path.normalize("NFD")];
  return spellings.find((other) => other !== path && source.exists(other)) ?? path;
}

/** A folder of the repository, or an absolute path on the scanning machine that stands for the repository. */
function givenMapping(given: string, source: Source): Mapping {
  const root = normalisePath(given);
  if (!isAbsolute(root)) return { strip: null, folder: root === "." ? "" : root };
  const folder = below(source.root, root);
  return folder === undefined ? { strip: root, folder: "" } : { strip: null, folder };
}

/** Every mapping under which some sample names a file of the repository. */
function candidates(samples: readonly Sample[], source: Source, fixedFolder: string | undefined): Mapping[] {
  const found = new Map<string, Mapping>();
  const add = (strip: string | null, folder: string): unknown => found.set(`${strip}\0${folder}`, { strip, folder });
  let byName: Map<string, string[]> | undefined;
  for (const { scanned } of samples) {
    const { path } = scanned;
    const ending = (tail: string): string[] => {
      if (fixedFolder !== undefined) return source.exists(posix.join(fixedFolder, tail)) ? [fixedFolder] : [];
      byName ??= groupBy(source.paths(), (each) => posix.basename(each));
      const deeper = (byName.get(posix.basename(tail)) ?? []).filter((each) => each.endsWith(`/${tail}`));
      return [...(source.exists(tail) ? [""] : []), ...deeper.map((each) => each.slice(0, -tail.length - 1))];
    };
    if (!isAbsolute(path)) {
      if (!isOutside(path)) for (const folder of ending(path)) add(null, folder);
      continue;
    }
    // The longest ending that the repository has; shorter ones only say the same in other words.
    for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1)) {
      const folders = ending(path.slice(slash + 1));
      for (const folder of folders) add(path.slice(0, slash + 1), folder);
      if (folders.length > 0) break;
    }
  }
  return [...found.values()];
}

/**
 * The folders of the repository that a declared base, such as `/src/services/api`, ends in. Its first folder is left
 * to be the mount, or `/src` would be taken for the repository's own `src`.
 */
function declaredFolders(samples: readonly Sample[], source: Source): string[] {
  return [...new Set(samples.flatMap(({ scanned }) => scanned.base ?? []))]
    .filter((base) => below(source.root, base) === undefined)
    .flatMap((base) => [...base.matchAll(/\//g)].slice(1).map(({ index }) => base.slice(index + 1)))
    .filter((folder) => source.exists(folder));
}

/** Works out where a scanner ran. Another folder than the top is taken only when it alone fits best. */
export function findScanRoot(all: readonly Sample[], source: Source, given: string | null): ScanRoot {
  const start = given === null ? { strip: null, folder: "" } : givenMapping(given, source);
  const rootOf = (mapping: Mapping, rivals: string[] = []): ScanRoot => {
    const resolved = new Map<ScannedPath, string>();
    const resolve = (scanned: ScannedPath): string =>
      resolved.get(scanned) ?? memo(resolved, scanned, () => applyMapping(scanned, mapping, source, given === null));
    return { folder: mapping.folder, rivals, resolve };
  };
  if (start.strip !== null) return rootOf(start);
  // A job that gates often has no dependencies installed, so their absence says nothing.
  const own = all.filter((sample) => !DEPENDENCY_FOLDER.test(sample.scanned.path));
  const sorted = (own.length > 0 ? own : [...all]).sort((a, b) => (a.scanned.path < b.scanned.path ? -1 : 1));
  const samples = sorted.filter((_sample, index) => index % Math.ceil(sorted.length / SAMPLES) === 0);
  const score = (mapping: Mapping): { present: number; agreeing: number } => {
    const placed = samples.map((sample) => ({
      sample,
      path: applyMapping(sample.scanned, mapping, source, given === null),
    }));
    const present = placed.filter(({ path }) => source.exists(path));
    return { present: present.length, agreeing: present.filter(({ sample, path }) => sample.agrees(path)).length };
  };
  const asItIs = score(start);
  const declared = given === null ? declaredFolders(samples, source) : [];
  if (asItIs.agreeing === samples.length) {
    // `/usr/src/app` may be where the whole repository was mounted, or its folder `app`.
    const rivals = declared.filter((folder) => score({ strip: null, folder }).agreeing === samples.length);
    return rootOf(start, rivals.length > 0 ? [".", ...rivals] : []);
  }

  const scored = candidates(samples, source, given === null ? undefined : start.folder)
    .slice(0, 2000)
    .map((mapping) => ({ mapping, ...score(mapping) }))
    .filter(
      ({ present, agreeing }) => present * 2 >= samples.length && (agreeing > asItIs.agreeing || asItIs.present === 0),
    )
    .sort((a, b) => b.agreeing - a.agreeing || b.present - a.present);
  const [best] = scored;
  if (!best) return rootOf(start);
  const tied = scored.filter(({ agreeing, present }) => agreeing === best.agreeing && present === best.present);
  if (tied.length === 1) return rootOf(best.mapping);
  // A mount of the whole repository needs no guess at a folder, and nor does one that the run declares.
  const [named, another] = tied.filter(({ mapping }) => mapping.folder === "" || declared.includes(mapping.folder));
  return named && !another
    ? rootOf(named.mapping)
    : rootOf(
        start,
        tied.map(({ mapping }) => mapping.folder || "."),
      );
}
