import * as z from "zod/mini";
import { LIMITS } from "../model/limits.ts";
import { messageOf, type Problem, warning } from "../model/problem.ts";
import {
  type CachedRuling,
  CHECK_RESULTS,
  CLAIM_STATUSES,
  EXIT_STEPS,
  RULING_WORDS,
  RULINGS_FOLDER,
  type Ruling,
} from "../model/ruling.ts";
import type { Tree } from "../model/source.ts";
import { anchorSchema, recordedSchema, storedSeverity } from "./records.ts";

const VERSION = 1;

const texts = z.array(z.string());
const citations = z.array(z.object({ path: z.string(), line: z.int(), quote: z.string(), verified: z.boolean() }));

export const rulingSchema: z.ZodMiniType<Ruling> = z.object({
  word: z.enum(RULING_WORDS),
  severity: z.nullable(storedSeverity),
  claimed: z.nullable(storedSeverity),
  exitStep: z.enum(EXIT_STEPS),
  reasoning: z.string(),
  flags: texts,
  gaps: texts,
  steps: z.array(z.object({ step: z.string(), note: z.string() })),
  research: z.array(
    z.object({
      protocol: z.string(),
      claim: z.string(),
      status: z.enum(CLAIM_STATUSES),
      explanation: z.string(),
      citations,
      urls: texts,
    }),
  ),
  checks: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(["generic", "specific"]),
      reason: z.string(),
      result: z.enum(CHECK_RESULTS),
      explanation: z.string(),
      citations,
      overruled: z.nullable(z.string()),
    }),
  ),
  model: z.string(),
  at: z.iso.datetime(),
});

const stored = z.object({
  version: z.literal(VERSION),
  finding: recordedSchema,
  anchor: anchorSchema,
  ruling: rulingSchema,
});

/** Rulings are advice, so a file that cannot be read is only a warning. */
export function readRulings(tree: Tree): { rulings: CachedRuling[]; problems: Problem[] } {
  const rulings: CachedRuling[] = [];
  const problems: Problem[] = [];
  for (const file of tree.list(RULINGS_FOLDER).filter((path) => path.endsWith(".json"))) {
    try {
      rulings.push(parseRuling(tree.read(file, LIMITS.policyFileBytes) ?? ""));
    } catch (thrown) {
      const help = "delete the file, or run `reprieve judge` on its finding again";
      problems.push(warning("unreadable-ruling", `this ruling is left out: ${messageOf(thrown)}`, help, { file }));
    }
  }
  return { rulings, problems };
}

function parseRuling(text: string): CachedRuling {
  const parsed = stored.safeParse(JSON.parse(text.replace(/^\ufeff/, "")));
  if (parsed.success) {
    const { finding, anchor, ruling } = parsed.data;
    return { finding, anchor, ruling };
  }
  const path = parsed.error.issues[0]?.path ?? [];
  if (path.at(-1) === "version") throw new Error("it is in a format that this release does not know");
  throw new Error(`${path.join(".") || "its content"} is missing or wrong`);
}

/** One file a finding, so that a new ruling replaces the old. The name is only a slot: the anchor says what it is for. */
export function serialiseRuling({ finding, anchor, ruling }: CachedRuling): { path: string; text: string } {
  return {
    path: `${RULINGS_FOLDER}/${finding.id}.json`,
    text: `${JSON.stringify({ version: VERSION, finding, anchor, ruling }, null, 2)}\n`,
  };
}
