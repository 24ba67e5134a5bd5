import parseDiff from "parse-diff";
import type { Change, FileChange, Hunk } from "../model/change.ts";
import type { Repository } from "./repository.ts";

/** What differs between two commits below `prefix`, with paths relative to it. */
export function changeBetween(repository: Repository, from: string, to: string, prefix = ""): Change {
  const diff = (...format: string[]) =>
    repository.text(["diff-tree", "-r", "-M", ...(prefix ? [`--relative=${prefix}`] : []), ...format, from, to]);
  // A patch quotes odd file names in its own way, so its hunks are found by the ids of the two contents instead.
  const hunks = new Map<string | undefined, Hunk[]>();
  for (const file of parseDiff(diff("--patch", "--unified=0", "--full-index"))) {
    if (file.chunks.length > 0) hunks.set(file.index?.[0], file.chunks.map(hunkOf));
  }
  const change = new Map<string, FileChange>();
  const fields = diff("--raw", "-z").split("\0");
  for (let at = 0; at + 1 < fields.length; ) {
    const [, , before, blob = "", status = ""] = (fields[at++] ?? "").split(" ");
    const old = fields[at++] ?? "";
    const path = status.startsWith("R") ? (fields[at++] ?? "") : old;
    change.set(path, {
      path,
      from: status === "A" ? null : old,
      deleted: status === "D",
      blob,
      hunks: before === blob ? [] : (hunks.get(`${before}..${blob}`) ?? null),
    });
  }
  return change;
}

function hunkOf(chunk: parseDiff.Chunk): Hunk {
  const lines = (sign: string) =>
    chunk.changes.filter(({ content }) => content.startsWith(sign)).map(({ content }) => content.slice(1));
  const added = lines("+");
  return { line: chunk.newStart + (added.length === 0 ? 1 : 0), added, removed: lines("-") };
}
