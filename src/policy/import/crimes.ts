import * as z from "zod/mini";
import type { Finding } from "../../model/finding.ts";
import { oneOf, words } from "../fields.ts";
import { isMapping } from "../validation.ts";
import { jsonDocument, jsonList } from "./documents.ts";
import { type Context, type Entry, type FindingScope, fieldsOf, leftOut, onlyOne } from "./entry.ts";
import { pathUnder } from "./paths.ts";

const suppressionSchema = z.object({
  fingerprint: words(),
  reason: z.nullish(z.string()),
  created_by: z.nullish(z.string()),
  source: z.optional(oneOf(["manual", "feedback"])),
  crimes_version_pinned: z.optional(words()),
});

function selecting(rule: string, symbol: string, discriminator: string): FindingScope["select"] {
  return async (findings, symbolOf) => {
    const fitting: Finding[] = [];
    for (const finding of findings) {
      if (finding.rule.id !== rule || !finding.message.includes(discriminator)) continue;
      if (symbol === "" || `.${await symbolOf(finding)}`.endsWith(`.${symbol}`)) fitting.push(finding);
    }
    return onlyOne(fitting);
  };
}

export function readCrimes(text: string, { file, folder }: Context): Entry[] {
  const top = jsonDocument(text, file);
  return jsonList(isMapping(top) && top.suppressions, file, "suppressions").map((value, index) => {
    const fields = fieldsOf(suppressionSchema, value);
    if (typeof fields === "string") return leftOut(null, `suppression ${index + 1}`, fields);
    const { fingerprint: label, reason, source, crimes_version_pinned: pinnedTo } = fields;
    // crimes matches by the fingerprint alone; the fields beside it are for people.
    const [rule, path, symbol, ...discriminator] = label.split("::");
    if (!rule || !path || symbol === undefined) return leftOut(null, label, "it is not type::file::symbol");
    if (source === "feedback" && !pinnedTo) return leftOut(null, label, "it came from feedback, but names no version");
    const select = selecting(rule, symbol, discriminator.join("::"));
    return {
      line: null,
      label,
      reason,
      by: fields.created_by,
      ...(source !== "manual" && pinnedTo && { pinnedTo, as: "false-positive" }),
      scope: { kind: "findings", tool: "crimes", path: pathUnder(folder, path), select },
    };
  });
}
