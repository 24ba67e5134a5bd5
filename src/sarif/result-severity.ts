import { memo } from "../model/grouping.ts";
import type { Severity } from "../model/severity.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { type Json, list, object, whole } from "./json.ts";
import type { RuleEntry, RuleTable } from "./rules.ts";
import { severityByLevel, severityByScore, severityByWord } from "./severity.ts";

/** Ids need not be unique, so a rule is known by its descriptor, unless it has none or is a sub-rule of it. */
function keyOf({ descriptor, rule }: RuleEntry): Json | string {
  return String(descriptor.id) === rule.id ? descriptor : rule.id;
}

/** Gives each result of one run its severity. */
export class ResultSeverities {
  readonly #invocations: readonly unknown[];
  readonly #rules: RuleTable;
  readonly #dialect: Dialect;
  readonly #overrides = new Map<unknown, Map<Json | string, unknown>>();

  constructor(run: Json, rules: RuleTable, dialect: Dialect) {
    this.#invocations = list(run.invocations);
    this.#rules = rules;
    this.#dialect = dialect;
  }

  /** From the first source that says anything: a score, a word, then the effective level. */
  of(result: Json, entry: RuleEntry): Severity {
    const properties = object(result.properties);
    const stated = severityByScore(properties) ?? entry.scored ?? severityByWord(properties) ?? entry.worded;
    if (stated !== undefined) return stated;
    if (result.kind === "review" || result.kind === "open") return 1;
    const level = result.level ?? this.#overriddenLevel(result, entry);
    return severityByLevel(level, this.#dialect) ?? entry.rule.severity;
  }

  /** The level that the result's invocation configured for its rule. A run's only invocation need not be named. */
  #overriddenLevel(result: Json, entry: RuleEntry): unknown {
    const index = object(result.provenance).invocationIndex ?? (this.#invocations.length === 1 ? 0 : -1);
    const overrides = list(object(this.#invocations[whole(index, 0) ?? -1]).ruleConfigurationOverrides);
    if (overrides.length === 0) return undefined;
    const levels = memo(this.#overrides, overrides, () => {
      const pairs = overrides.map(object).map(({ descriptor, configuration }) => {
        return [keyOf(this.#rules.entryFor({ rule: descriptor })), object(configuration).level] as const;
      });
      return new Map(pairs.reverse());
    });
    return levels.get(keyOf(entry)) ?? levels.get(entry.descriptor);
  }
}
