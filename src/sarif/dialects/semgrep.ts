import type { Confidence } from "../../model/severity.ts";
import type { Dialect } from "./dialect.ts";

/** What follows each dot. */
function tailsOf(id: string): string[] {
  const tails: string[] = [];
  for (let dot = id.indexOf("."); dot >= 0 && dot < id.length - 1; dot = id.indexOf(".", dot + 1))
    tails.push(id.slice(dot + 1));
  return tails;
}

export const SEMGREP: Dialect = {
  rawPaths: true,
  byteColumns: true,
  fillerPrecision: true,
  // The prefix is the rule's place in the registry or on disk, and the bare id is stored nowhere.
  names: (id) => ({ key: id, shortNames: tailsOf(id.slice(-500)) }),
  confidence: (_id, tags) =>
    tags
      .map((tag) => /^(high|medium|low) confidence$/.exec(tag.toLowerCase())?.[1] as Confidence | undefined)
      .find(Boolean),
};
