import * as z from "zod/mini";
import { parseDay, whyNotDay } from "../../model/day.ts";
import type { Finding, Rule } from "../../model/finding.ts";
import { refuse } from "../../model/problem.ts";
import { shorten } from "../../model/wording.ts";
import { day, Invalid, words } from "../fields.ts";
import { parseGlob } from "../glob.ts";
import { isMapping } from "../validation.ts";
import { yamlDocument } from "./documents.ts";
import { type Context, dayBefore, type Entry, fieldsOf, leftOut } from "./entry.ts";
import { type Line, linesOf } from "./lines.ts";
import { ecosystemOf, isAbout, isKnownEcosystem, parsePackage } from "./packages.ts";
import { globUnder, readsWider } from "./paths.ts";

/** Each list of the YAML form, with the tag that Trivy's SARIF gives to the rules it covers. */
const SECTIONS = new Map([
  ["vulnerabilities", "vulnerability"],
  ["misconfigurations", "misconfiguration"],
  ["secrets", "secret"],
  ["licenses", "license"],
]);

const ADVISORY = /^(CVE|GHSA|GO|RUSTSEC|PYSEC|NSWG|DLA|DSA|TEMP|ALAS\d*|RHSA|ELSA|(open)?SUSE)-\w/;
const CHECK = /^(AVD-|(KSV|KCV|DS|AWS|GCP|AZU)-?\d)/;

export function isTrivyId(text: string): boolean {
  return ADVISORY.test(text) || CHECK.test(text);
}

/** In SARIF, a licence's rule is `package:licence`. */
function fitting(id: string, tag?: string): (rule: Rule) => boolean {
  return (rule) => {
    const own = [...SECTIONS.values()].find((each) => rule.tags.includes(each));
    if (tag && own && own !== tag) return false;
    return rule.id === id || (own === "license" && rule.id.endsWith(`:${id}`));
  };
}

/** A heading, or an entry that has been commented out. */
function isNoReason(comment: string): boolean {
  const [first = "", ...rest] = comment.split(/\s+/);
  const isHeading = /^(vulnerabilit(y|ies)|misconfigurations?|secrets?|licen[cs]es?):?$/i.test(comment);
  return isHeading || (isTrivyId(first) && rest.every((word) => word.startsWith("exp:")));
}

function lineEntry({ line, text, comment }: Line, { folder }: Context): Entry {
  const [id = "", ...rest] = text.trim().split(/\s+/);
  const hash = rest.findIndex((word) => word.startsWith("#"));
  if (!/^\w[\w.+:/-]*$/.test(id) || /exp:|:$/.test(id)) return leftOut(line, id, "it is not an id");
  // Trivy looks for the date in every word, those of a trailing comment too.
  const expiry = rest.find((word) => word.startsWith("exp:"))?.slice("exp:".length);
  if (
    expiry === undefined &&
    rest.slice(0, hash < 0 ? undefined : hash).some((word) => /^exp|\d[-/.]\d+[-/.]\d/i.test(word))
  )
    return leftOut(line, id, "it seems to have an expiry, but not as exp:YYYY-MM-DD");
  if (expiry !== undefined && !(/^\d{4}-\d\d-\d\d$/.test(expiry) && parseDay(expiry))) {
    const why = parseDay(expiry) ? "which Trivy reads only as YYYY-MM-DD" : whyNotDay(expiry);
    return leftOut(line, id, `its expiry is "${shorten(expiry, 40)}", ${why}`);
  }
  const trailing = hash < 0 ? "" : rest.slice(hash).join(" ").replace(/^#+/, "");
  return {
    line,
    label: id,
    reason: trailing.trim() || comment,
    lastDay: dayBefore(expiry),
    scope: { kind: "rule", tool: "trivy", rule: id, paths: [globUnder(folder, "**")], fits: fitting(id) },
  };
}

export function readTrivyignore(text: string, context: Context): Entry[] {
  return linesOf(text, isNoReason).map((line) => lineEntry(line, context));
}

const texts = () => z.optional(z.array(z.string()).check(z.minLength(1)));
const entrySchema = z.strictObject({
  id: words(),
  paths: texts(),
  purls: texts(),
  statement: z.nullish(z.string()),
  expired_at: z.optional(day()),
});

/** Undefined for a package URL that says more than SARIF does: a qualifier, or a distribution's package. */
function purlTest(purl: string): ((finding: Finding) => boolean) | undefined {
  const [, type = "", rest = ""] = /^pkg:([a-z]+)\/([^?#]+)$/.exec(purl) ?? [];
  if (!isKnownEcosystem(type) || rest.endsWith("@")) return undefined;
  const { name, version } = parsePackage(rest.replace(/%40/g, "@").replace(/%2B/gi, "+"));
  const wanted = { name: type === "maven" ? name.replace("/", ":") : name, version };
  return (finding) => ecosystemOf(finding)?.purl === type && isAbout(finding, wanted);
}

function yamlEntry(value: unknown, section: string, line: number, { folder }: Context): Entry {
  const label = isMapping(value) && typeof value.id === "string" ? value.id : `an entry of ${section}`;
  const fields = fieldsOf(entrySchema, value);
  if (typeof fields === "string") return leftOut(line, label, fields);
  const { id, paths: typed = ["**"], purls } = fields;
  if (isTrivyId(id) && section !== (ADVISORY.test(id) ? "vulnerabilities" : "misconfigurations"))
    return leftOut(line, label, `Trivy does not look for such an id under ${section}`);
  const odd = typed.find(readsWider);
  if (odd !== undefined)
    return leftOut(line, label, `the path "${shorten(odd, 80)}" would match more here than it does in Trivy`);
  const paths = typed.map((glob) => globUnder(folder, glob));
  const fits = fitting(id, SECTIONS.get(section));
  const common = { line, label, reason: fields.statement, lastDay: dayBefore(fields.expired_at) };
  if (!purls) return { ...common, scope: { kind: "rule", tool: "trivy", rule: id, paths, fits } };

  const tests = purls.flatMap((purl) => purlTest(purl) ?? []);
  if (tests.length < purls.length)
    return leftOut(line, label, "one of its purls names a distribution or a qualifier, which SARIF does not record");
  const globs = paths.map(parseGlob);
  const covers = (finding: Finding): boolean =>
    fits(finding.rule) &&
    tests.some((test) => test(finding)) &&
    globs.some((glob) => !(glob instanceof Invalid) && glob.matches(finding.path));
  return { ...common, scope: { kind: "findings", tool: "trivy", select: (findings) => findings.filter(covers) } };
}

export function readTrivyYaml(text: string, context: Context): Entry[] {
  const { top, lineOf, itemsOf } = yamlDocument(text, context.file, Object.keys(entrySchema.shape));
  return Object.entries(top).flatMap(([section, list]) => {
    if (!SECTIONS.has(section)) {
      refuse(
        "unknown-key",
        `unknown key \`${shorten(section, 80)}\``,
        `the lists are ${[...SECTIONS.keys()].join(", ")}`,
        {
          file: context.file,
          line: lineOf(section),
        },
      );
    }
    const items = itemsOf(list, section);
    return items.map((value, index) => {
      const [line, next] = [lineOf(section, index), items[index + 1]];
      const isBare = isMapping(value) && Object.keys(value).join() === "id";
      return isBare && isMapping(next) && (next.id ?? value.id) === value.id
        ? leftOut(line, String(value.id), "it has only an id, and the next item seems to be the rest of it")
        : yamlEntry(value, section, line, context);
    });
  });
}
