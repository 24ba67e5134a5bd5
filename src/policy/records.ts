// Validators for the pieces that the stored formats share.
import * as z from "zod/mini";
import { ANCHOR_VERSION } from "../model/anchor.ts";
import { parseDay } from "../model/day.ts";
import { error, type Origin, type Problem } from "../model/problem.ts";
import { isMapping } from "./validation.ts";

export const hex = z.string().check(z.regex(/^[0-9a-f]{4,64}$/));
export const name = z.string().check(z.minLength(1));
export const natural = z.int().check(z.gte(0));
export const storedSeverity = z.int().check(z.gte(1), z.lte(10));
export const storedDay = z.string().check(z.refine((text) => parseDay(text) === text));
export const instant = z
  .string()
  .check(z.refine((text) => /^\d{4}-\d\d-\d\dT/.test(text) && !Number.isNaN(Date.parse(text))));

export const authorSchema = z.strictObject({ name, source: z.enum(["github", "git", "claimed"]) });

export const recordedSchema = z.strictObject({
  id: hex,
  tool: name,
  rule: name,
  path: z.nullable(name),
  line: z.nullable(natural),
  severity: storedSeverity,
});

const parts = z.array(z.strictObject({ what: name, digest: hex }));

export const anchorSchema = z
  .strictObject({
    version: z.literal([1, ANCHOR_VERSION]),
    symbol: z.string(),
    flagged: hex,
    snapshot: hex,
    reviewed: parts,
    further: z.optional(parts),
    position: natural,
    twin: z.tuple([natural, natural]),
    sibling: z.optional(hex),
    peers: natural,
    copies: z.array(name),
    movable: z.boolean(),
  })
  // One that has lost its further parts must not pass for an older one.
  .check(z.refine(({ version, further }) => (version === 1) === (further === undefined)));

/** The problem with a record that states a format version other than 1 to `newest`. */
export function unknownVersion(record: unknown, at: Origin, newest = 1): Problem | undefined {
  if (!isMapping(record) || record.version === undefined) return undefined;
  const stated = typeof record.version === "string" ? Number(record.version) : record.version;
  if (Number.isInteger(stated) && Number(stated) >= 1 && Number(stated) <= newest) return undefined;
  return error(
    "unknown-version",
    `has format version ${JSON.stringify(record.version)}, which this release does not know`,
    "upgrade reprieve",
    at,
  );
}
