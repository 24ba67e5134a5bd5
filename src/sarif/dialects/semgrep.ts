import type { Confidence } from "../../model/severity.ts";
import type { Dialect } from "./dialect.ts";

export const SEMGREP: Dialect = {
  rawPaths: true,
  byteColumns: true,
  fillerPrecision: true,
  // The prefix is the rule's place in the registry or on disk, and the bare id is stored nowhere.
  names: (id) => ({ key: id, shortNames: [...id.slice(-500).matchAll(/\.(?=(.+))/g)].map((match) => match[1] ?? "") }),
  confidence: (_id, tags) =>
    tags
      .map((tag) => /^(high|medium|low) confidence$/.exec(tag.toLowerCase())?.[1] as Confidence | undefined)
      .find(Boolean),
};
