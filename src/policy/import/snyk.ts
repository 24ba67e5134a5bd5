import * as z from "zod/mini";
import type { Ground } from "../../model/decision.ts";
import type { Finding, Rule } from "../../model/finding.ts";
import { day, flag } from "../fields.ts";
import { literalGlob } from "../literal-glob.ts";
import { isMapping } from "../validation.ts";
import { type YamlDocument, yamlDocument } from "./documents.ts";
import { type Context, dayBefore, type Entry, fieldsOf, leftOut } from "./entry.ts";
import { type Exclusion, excludedGlobs } from "./exclusions.ts";
import { isAbout, parsePackage } from "./packages.ts";
import { globUnder, isIn, pathUnder } from "./paths.ts";

const termsSchema = z.strictObject({
  reason: z.nullish(z.string()),
  expires: z.optional(day()),
  disregardIfFixable: z.optional(flag()),
  reasonType: z.nullish(z.string()),
  created: z.optional(z.unknown()),
  ignoredBy: z.optional(z.unknown()),
  source: z.optional(z.unknown()),
});

const GROUNDS = new Map<unknown, Ground>([
  ["not-vulnerable", "false-positive"],
  ["wont-fix", "accepted-risk"],
  ["temporary-ignore", "accepted-risk"],
]);

const DISTRIBUTION =
  /^SNYK-(ALMALINUX|ALPINE|AMZN|CENTOS|CHAINGUARD|DEBIAN|MINIMOS|ORACLE|RHEL|ROCKY|SLES|UBUNTU|WOLFI)/i;

/** An item is a bare path, or one key with its terms. Snyk's own manual also puts the terms beside the key. */
function itemOf(item: unknown): [key: string, terms: Omit<Exclusion, "line" | "label"> | string] {
  if (typeof item === "string") return [item, {}];
  const [[key, inside] = ["", ""], ...beside] = isMapping(item) ? Object.entries(item) : [];
  if (inside === null && beside.length === 0) return [key, "it has nothing under it"];
  const terms = fieldsOf(
    termsSchema,
    inside === null || isMapping(inside) ? { ...inside, ...Object.fromEntries(beside) } : inside,
  );
  if (typeof terms === "string") return [key, terms];
  if (terms.disregardIfFixable) return [key, "it holds only while there is no fix, which SARIF does not record"];
  const reason = /^none given$/i.test(terms.reason?.trim() ?? "") ? null : terms.reason;
  return [key, { reason, lastDay: dayBefore(terms.expires), as: GROUNDS.get(terms.reasonType) }];
}

function scopeOf(id: string, chain: string, folder: string): Entry["scope"] {
  const fits = (rule: Rule): boolean => rule.id.toUpperCase() === id.toUpperCase();
  const [first = "", second, ...deeper] = chain.split(" > ");
  if (/^SNYK-CC-/i.test(id)) {
    if (chain === "*") return { kind: "rule", tool: "snykiac", rule: id, paths: [globUnder(folder, "**")], fits };
    if (second !== "*" || deeper.length > 0 || /^[/\\]|^\.?\/?$|[/\\]$|\.\./.test(first))
      return { kind: "none", why: "it names something other than a whole file, which SARIF does not record" };
    return { kind: "rule", tool: "snykiac", rule: id, paths: [literalGlob(pathUnder(folder, first))], fits };
  }
  // A policy file governs the manifests beside it, and not those of projects further down.
  const tool = DISTRIBUTION.test(id) ? "snykcontainer" : "snykopensource";
  if (chain === "*") return { kind: "rule", tool, rule: id, paths: [globUnder(folder, "*")], fits };
  if (first !== "*" || !second || deeper.length > 0)
    return { kind: "none", why: "it holds for one chain of dependencies, and SARIF does not record chains" };
  const covers = (finding: Finding): boolean =>
    fits(finding.rule) && isIn(folder, finding.path) && isAbout(finding, parsePackage(second));
  return { kind: "findings", tool, select: (findings) => findings.filter(covers) };
}

function ignores({ top, lineOf, itemsOf, pairsOf }: YamlDocument, { folder }: Context): Entry[] {
  return pairsOf(top.ignore, "ignore").flatMap(([id, list]) => {
    const items = itemsOf(list, "ignore", id);
    if (items.length === 0) return leftOut(lineOf("ignore", id), id, "it names no path, so Snyk ignores nothing");
    return items.map((item, index) => {
      const [chain, terms] = itemOf(item);
      const [line, label] = [lineOf("ignore", id, index), chain === "*" ? id : `${id} in ${chain}`];
      if (typeof item === "string") return leftOut(line, label, "it has nothing under it");
      return typeof terms === "string"
        ? leftOut(line, label, terms)
        : { line, label, ...terms, scope: scopeOf(id, chain, folder) };
    });
  });
}

function exclusions({ top, lineOf, itemsOf, pairsOf }: YamlDocument, context: Context): Entry[] {
  const unusable: Entry[] = [];
  const usable: Exclusion[] = [];
  for (const [group, list] of pairsOf(top.exclude, "exclude")) {
    itemsOf(list, "exclude", group).forEach((item, index) => {
      const [label, terms] = itemOf(item);
      const line = lineOf("exclude", group, index);
      if (group !== "code" && group !== "global")
        unusable.push(leftOut(line, label, `exclude.${group} is not about Snyk Code's findings`));
      else if (typeof terms === "string") unusable.push(leftOut(line, label, terms));
      // An ending, such as *.spec.js, counts in any folder.
      else usable.push({ line, label: /^\*[^*/][^/]*$/.test(label) ? `**/${label}` : label, ...terms });
    });
  }
  return [...excludedGlobs("snykcode", usable, context), ...unusable];
}

export function readSnyk(text: string, context: Context): Entry[] {
  const document = yamlDocument(text, context.file, Object.keys(termsSchema.shape));
  const patches = document
    .pairsOf(document.top.patch, "patch")
    .map(([id]) => leftOut(document.lineOf("patch", id), id, "a patch changes the package, and is not a suppression"));
  return [...ignores(document, context), ...exclusions(document, context), ...patches];
}
