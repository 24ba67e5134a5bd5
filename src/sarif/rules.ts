import type { Rule } from "../model/finding.ts";
import { memo } from "../model/grouping.ts";
import type { Severity } from "../model/severity.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { type Json, list, object, plain, text, texts, whole } from "./json.ts";
import { isAboutSecrets } from "./secret-values.ts";
import {
  confidenceByPrecision,
  severityByLevel,
  severityByScore,
  severityByWord,
  statedConfidence,
} from "./severity.ts";

/** A rule, with what its results need from its SARIF. */
export interface RuleEntry {
  rule: Rule;
  descriptor: Json;
  component: Json;
  /** From the dialect or a score: only a result's own score outranks it. */
  scored: Severity | undefined;
  worded: Severity | undefined;
}

interface Component {
  json: Json;
  descriptors: readonly unknown[];
  byId: Map<unknown, Json>;
  byGuid: Map<unknown, Json>;
}

function component(value: unknown): Component {
  const json = object(value);
  const descriptors = list(json.rules);
  // Ids need not be unique; the first one wins.
  const by = (key: string): Map<unknown, Json> =>
    new Map(
      descriptors
        .map(object)
        .filter((each) => each[key] !== undefined)
        .reverse()
        .map((each) => [key === "guid" ? guidOf(each[key]) : idOf(each[key]), each]),
    );
  return { json, descriptors, byId: by("id"), byGuid: by("guid") };
}

function idOf(value: unknown): string | undefined {
  return typeof value === "number" ? String(value) : text(value);
}

function guidOf(value: unknown): string | undefined {
  return idOf(value)?.toLowerCase();
}

/** Finds the rule of each result in one run, by whichever of id, index and guid the scanner gave. */
export class RuleTable {
  readonly #dialect: Dialect;
  readonly #driver: Component;
  readonly #extensions: Component[];
  readonly #entries = new Map<Json, Map<string, RuleEntry>>();
  readonly #undescribed = { descriptor: {} as Json };

  constructor(run: Json, dialect: Dialect) {
    this.#dialect = dialect;
    this.#driver = component(object(run.tool).driver);
    this.#extensions = list(object(run.tool).extensions).map(component);
  }

  entryFor(result: Json): RuleEntry {
    const reference = object(result.rule);
    const id = idOf(result.ruleId) ?? idOf(reference.id);
    const home = this.#componentOf(object(reference.toolComponent));
    const index = whole(result.ruleIndex, 0) ?? whole(reference.index, 0);
    const pointed = index === undefined ? home.byGuid.get(guidOf(reference.guid)) : object(home.descriptors[index]);
    // Real indices can name the wrong rule, so the id decides.
    if (pointed && (id === undefined || idOf(pointed.id) === id)) {
      return this.#entry(id ?? idOf(pointed.id) ?? "(no rule)", pointed, home);
    }
    if (id === undefined) return this.#entry("(no rule)", this.#undescribed.descriptor, home);
    const own = home.byId.get(id);
    if (own) return this.#entry(id, own, home);
    // An id may be its rule's id plus one more component.
    for (const name of [id, id.slice(0, Math.max(id.lastIndexOf("/"), 0))]) {
      if (pointed && idOf(pointed.id) === name) return this.#entry(id, pointed, home);
      const owner = [home, this.#driver, ...this.#extensions].find((each) => each.byId.has(name));
      if (owner) return this.#entry(id, owner.byId.get(name) ?? {}, owner);
    }
    return this.#entry(id, this.#undescribed.descriptor, home);
  }

  /** Those that are listed and those that fired, in the scanner's order. */
  all(): Rule[] {
    const listed = [this.#driver, ...this.#extensions].flatMap((home) =>
      home.descriptors.map(object).flatMap((descriptor) => {
        const id = idOf(descriptor.id);
        return id === undefined ? [] : this.#entry(id, descriptor, home);
      }),
    );
    const fired = [...this.#entries.values()].flatMap((byId) => [...byId.values()]);
    const rules = new Map<string, Rule>();
    for (const { rule } of [...listed, ...fired]) memo(rules, rule.id, () => rule);
    return [...rules.values()];
  }

  #componentOf(reference: Json): Component {
    const index = whole(reference.index, 0);
    if (index !== undefined) return this.#extensions[index] ?? this.#driver;
    if (reference.guid === undefined && reference.name === undefined) return this.#driver;
    const guid = guidOf(reference.guid);
    const fits = ({ json }: Component): boolean => (guid ? guidOf(json.guid) === guid : json.name === reference.name);
    return this.#extensions.find(fits) ?? this.#driver;
  }

  #entry(id: string, descriptor: Json, home: Component): RuleEntry {
    const known = this.#entries.get(descriptor)?.get(id);
    if (known) return known;
    const entry = describe(id, descriptor, home.json, this.#dialect);
    memo(this.#entries, descriptor, () => new Map()).set(id, entry);
    return entry;
  }
}

function describe(id: string, descriptor: Json, home: Json, dialect: Dialect): RuleEntry {
  const properties = object(descriptor.properties);
  const configuration = object(descriptor.defaultConfiguration);
  const tags = texts(properties.tags);
  const weaknesses = weaknessesOf(descriptor, [...tags, ...texts(properties.cwe)]);
  const scored = dialect.ruleSeverity?.(id) ?? severityByScore(properties);
  const worded = severityByWord(properties);
  const precision = dialect.fillerPrecision ? undefined : confidenceByPrecision(properties);
  const title = plain(descriptor.shortDescription) ?? text(descriptor.name) ?? id;
  const { key, shortNames } = dialect.names?.(id) ?? { key: id, shortNames: [] };
  const rule: Rule = {
    id,
    key,
    shortNames,
    aliases: texts(descriptor.deprecatedIds).filter((alias) => alias !== id),
    title: title.replace(/^Semgrep Finding: /, ""),
    description: plain(descriptor.fullDescription) ?? "",
    help: withoutAdvertisement(plain(descriptor.help) ?? ""),
    helpUri: text(descriptor.helpUri) ?? null,
    tags,
    weaknesses,
    severity: scored ?? worded ?? severityByLevel(configuration.level, dialect) ?? (dialect.secretScanner ? 7 : 5),
    confidence: dialect.confidence?.(id, tags) ?? statedConfidence(properties) ?? precision ?? "unknown",
    enabled: configuration.enabled !== false,
    secret: dialect.secretScanner ?? isAboutSecrets(id, tags, weaknesses),
  };
  return { rule, descriptor, component: home, scored, worded };
}

/** Semgrep appends one to the help of every rule, depending on who is logged in. */
function withoutAdvertisement(help: string): string {
  const at = help.indexOf("💎 Enable cross-file analysis");
  return at < 0 ? help : help.slice(0, at).trimEnd() + help.slice(at).replace(/^.*/, "");
}

function weaknessesOf(descriptor: Json, labels: readonly string[]): number[] {
  const related = list(descriptor.relationships).flatMap((relationship) => {
    const target = object(object(relationship).target);
    return /^cwe$/i.test(text(object(target.toolComponent).name) ?? "") ? `cwe-${idOf(target.id)}` : [];
  });
  const numbers = [...labels, ...related].flatMap((label) => /\bcwe-0*(\d{1,5})\b/i.exec(label)?.[1] ?? []);
  return [...new Set(numbers.map(Number))];
}
