import * as z from "zod/mini";
import type { Finding } from "../../model/finding.ts";
import { wholeNumber, words } from "../fields.ts";
import { isMapping } from "../validation.ts";
import { yamlDocument } from "./documents.ts";
import { type Context, type Entry, fieldsOf, leftOut, onlyOne } from "./entry.ts";
import { excludedGlobs } from "./exclusions.ts";
import { pathUnder } from "./paths.ts";

const ignoreSchema = z.strictObject({
  id: words(),
  path: z.optional(words()),
  line: z.optional(wholeNumber(1, 999_999_999)),
  reason: z.nullish(z.string()),
  dismissed_by: z.nullish(z.string()),
  dismissed_at: z.optional(z.unknown()),
  fingerprint: z.optional(z.unknown()),
});

/** Settings that keep findings from failing a build, and what to do about each. */
const SETTINGS = new Map([
  ["severity_threshold", "it is a setting; write it as fail-on in .reprieve.yml"],
  ["include", "it is a setting; tell the scanner what to read"],
]);

function ignoreEntry(value: unknown, line: number, { folder }: Context): Entry {
  const label = isMapping(value) && typeof value.id === "string" ? value.id : "an entry of ignore";
  const fields = fieldsOf(ignoreSchema, value);
  if (typeof fields === "string") return leftOut(line, label, fields);
  const { id, path, line: flagged, reason, dismissed_by: by } = fields;
  if (!path) return leftOut(line, label, "its id numbers a finding within one audit, and it has no path to find it by");
  const covers = ({ rule, message, span }: Finding): boolean =>
    (rule.id === id || message.split(/[^\w-]+/).includes(id)) && (flagged === undefined || span?.line === flagged);
  const select = (findings: readonly Finding[]) => onlyOne(findings.filter(covers));
  return {
    line,
    label,
    reason,
    by,
    scope: { kind: "findings", tool: "rugproof", path: pathUnder(folder, path), select },
  };
}

export function readRugproof(text: string, context: Context): Entry[] {
  const { top, lineOf, itemsOf } = yamlDocument(text, context.file, Object.keys(ignoreSchema.shape));
  const excluded = itemsOf(top.exclude, "exclude").map((glob, index) => ({
    line: lineOf("exclude", index),
    label: typeof glob === "string" ? glob : "",
  }));
  return [
    ...itemsOf(top.ignore, "ignore").map((value, index) => ignoreEntry(value, lineOf("ignore", index), context)),
    ...excludedGlobs("rugproof", excluded, context),
    ...[...SETTINGS].flatMap(([key, why]) => (Object.hasOwn(top, key) ? leftOut(lineOf(key), key, why) : [])),
  ];
}
