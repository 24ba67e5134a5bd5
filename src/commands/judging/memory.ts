import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import type { Memory } from "../../judge/court.ts";
import { digest } from "../../model/digest.ts";
import { attempt } from "../../model/problem.ts";
import { stateFolder } from "../../source/git.ts";
import { replaceFile } from "../../source/write-file.ts";

const entry = z.object({ version: z.literal(1), value: z.unknown() });

/** Losing it costs only calls. */
export function memoryOf(root: string): Memory {
  const pathOf = (key: string) => join(stateFolder(root), `judge-${digest(root, 12)}`, `${key}.json`);
  return {
    recall(key) {
      try {
        return entry.parse(JSON.parse(readFileSync(pathOf(key), "utf8"))).value;
      } catch {
        return undefined;
      }
    },
    keep(key, value) {
      attempt([], () => replaceFile(pathOf(key), JSON.stringify({ version: 1, value }), { durable: false }));
    },
  };
}
