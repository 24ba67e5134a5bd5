import type { Reason } from "./library/reason.ts";
import type { Models } from "./models.ts";
import type { Repository } from "./repository.ts";

/** Keeps answers between runs. What comes back is validated like any other answer. */
export interface Memory {
  recall(key: string): unknown;
  keep(key: string, value: unknown): void;
}

/** What every step of every examination in a run shares. */
export interface Court {
  models: Models;
  repository: Repository;
  memory: Memory;
  /** Readable files that describe the project. */
  docs: readonly string[];
  inScope(path: string): boolean;
  trustedRoles: readonly string[];
  flaggedRoles: readonly string[];
  library: readonly Reason[];
  webSearch: boolean;
  /** Takes the known secrets out of any text. */
  mask(text: string): string;
}
