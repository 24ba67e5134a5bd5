import { parse, TomlError } from "smol-toml";
import * as z from "zod/mini";
import { dayOf, parseDay } from "../../model/day.ts";
import type { Finding } from "../../model/finding.ts";
import { refuse } from "../../model/problem.ts";
import { shorten } from "../../model/wording.ts";
import { day, words } from "../fields.ts";
import { isMapping } from "../validation.ts";
import { type Context, dayBefore, type Entry, fieldsOf, leftOut } from "./entry.ts";
import { ecosystemOf, isAbout, isKnownEcosystem } from "./packages.ts";
import { globUnder, isIn } from "./paths.ts";

const TOOL = "osvscanner";

const date = () =>
  z.optional(
    z.pipe(
      z.transform((value: unknown) => (value instanceof Date ? dayOf(new Date(value.getTime())) : value)),
      day(),
    ),
  );

const ignoreSchema = z.strictObject({ id: words(), reason: z.optional(z.string()), ignoreUntil: date() });

const overrideSchema = z.strictObject({
  name: z.optional(words()),
  nameIsRegex: z.optional(z.boolean()),
  version: z.optional(words()),
  ecosystem: z.optional(words()),
  group: z.optional(words()),
  ignore: z.optional(z.boolean()),
  vulnerability: z.optional(z.strictObject({ ignore: z.optional(z.boolean()) })),
  license: z.optional(z.strictObject({ ignore: z.optional(z.boolean()), override: z.optional(z.array(z.string())) })),
  effectiveUntil: date(),
  reason: z.optional(z.string()),
});
type Override = z.infer<typeof overrideSchema>;

interface Table {
  value: unknown;
  line: number | null;
}

function parseToml(text: string, file: string): Record<string, unknown> {
  // The parser would roll 30 February over into March.
  text.split("\n").forEach((row, index) => {
    const typed = /^[^#"']*Until\s*=\s*(\d{4}-\d\d-\d\d)/.exec(row)?.[1];
    if (typed && !parseDay(typed))
      refuse("invalid-date", `${typed} is not a day of the calendar`, "correct it", { file, line: index + 1 });
  });
  try {
    return parse(text);
  } catch (thrown) {
    if (!(thrown instanceof TomlError)) throw thrown;
    const cause = thrown.message.split("\n")[0]?.replace(/^Invalid TOML document: /, "");
    return refuse("invalid-toml", `is not valid TOML: ${cause}`, "correct it", { file, line: thrown.line });
  }
}

/** The parser keeps no positions, so tables are paired with their headers where the numbers agree. */
function tablesOf(top: Record<string, unknown>, name: string, text: string, file: string): Table[] {
  const values = top[name] ?? [];
  if (!Array.isArray(values)) refuse("invalid-import", `${name} must be a list`, `write [[${name}]]`, { file });
  const headers = text.split("\n").flatMap((row, index) => (row.trim().startsWith(`[[${name}]]`) ? index + 1 : []));
  return values.map((value, index) => ({ value, line: (headers.length === values.length && headers[index]) || null }));
}

function textIn(value: unknown, key: string): string | undefined {
  return isMapping(value) && typeof value[key] === "string" ? value[key] : undefined;
}

function ignores(tables: readonly Table[], { folder }: Context): Entry[] {
  const seen = new Set<string>();
  return tables.map(({ value, line }) => {
    const label = textIn(value, "id") ?? "an entry of IgnoredVulns";
    const isRepeat = seen.has(label);
    seen.add(label);
    const fields = fieldsOf(ignoreSchema, value);
    if (typeof fields === "string") return leftOut(line, label, fields);
    if (isRepeat) return leftOut(line, label, "OSV-Scanner uses only the first entry for an id");
    const { id, reason, ignoreUntil } = fields;
    return {
      line,
      label,
      reason,
      lastDay: dayBefore(ignoreUntil),
      scope: {
        kind: "rule",
        tool: TOOL,
        rule: id,
        paths: [globUnder(folder, "*")],
        fits: (rule) => rule.id === id || rule.aliases.includes(id),
      },
    };
  });
}

/** Whatever cannot be checked counts as a match. */
function mayCover(override: Override | string, finding: Finding): boolean {
  if (typeof override === "string") return true;
  const { name = "", version = "", nameIsRegex, ecosystem } = override;
  const own = ecosystemOf(finding)?.osv;
  return isAbout(finding, { name: nameIsRegex ? "" : name, version }) && (!ecosystem || !own || ecosystem === own);
}

/** OSV-Scanner heeds the first override that matches, even once it has expired, and does so for each switch apart. */
const SWITCHES: ((override: Override) => boolean | undefined)[] = [
  ({ ignore }) => ignore,
  ({ vulnerability }) => vulnerability?.ignore,
];

function whyNotOverride(override: Override): string | undefined {
  if (!SWITCHES.some((isOn) => isOn(override))) return "it ignores no vulnerabilities";
  if (override.version && !override.name) return "it has a version but no name, which may have been lost";
  if (override.group) return "it selects a dependency group, which SARIF does not record";
  if (override.nameIsRegex) return "it selects packages by a regular expression";
  if (override.ecosystem && !isKnownEcosystem(override.ecosystem))
    return `SARIF does not show which packages are from ${shorten(override.ecosystem, 40)}`;
  return undefined;
}

function overrides(tables: readonly Table[], { folder }: Context): Entry[] {
  const all = tables.map(({ value }) => fieldsOf(overrideSchema, value));
  return tables.map(({ value, line }, index) => {
    const label = [textIn(value, "name") ?? "any package", textIn(value, "version") ?? []].flat().join("@");
    const override = all[index] ?? "";
    if (typeof override === "string") return leftOut(line, label, override);
    const why = whyNotOverride(override);
    if (why) return leftOut(line, label, why);
    const isFirstFor = (finding: Finding): boolean =>
      SWITCHES.some(
        (isOn) => all.find((each) => (typeof each === "string" || isOn(each)) && mayCover(each, finding)) === override,
      );
    const select = (findings: readonly Finding[]): Finding[] | string => {
      const own = findings.filter(
        (finding) =>
          isIn(folder, finding.path) &&
          mayCover(override, finding) &&
          (!override.ecosystem || override.ecosystem === ecosystemOf(finding)?.osv),
      );
      const heeded = own.filter(isFirstFor);
      return own.length > 0 && heeded.length === 0 ? "an earlier override may take its place" : heeded;
    };
    return {
      line,
      label,
      reason: override.reason,
      lastDay: dayBefore(override.effectiveUntil),
      note: "it covers the advisories known today, and no later ones",
      scope: { kind: "findings", tool: TOOL, select },
    };
  });
}

export function readOsvScanner(text: string, context: Context): Entry[] {
  const top = parseToml(text, context.file);
  const tables = (name: string): Table[] => tablesOf(top, name, text, context.file);
  const others = Object.keys(top).filter((key) => key !== "IgnoredVulns" && key !== "PackageOverrides");
  return [
    ...ignores(tables("IgnoredVulns"), context),
    ...overrides(tables("PackageOverrides"), context),
    ...others.map((key) => leftOut(null, key, "it is neither IgnoredVulns nor PackageOverrides")),
  ];
}
