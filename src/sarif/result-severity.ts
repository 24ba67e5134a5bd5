import type { Severity } from "../model/severity.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { type Json, list, object, whole } from "./json.ts";
import type { RuleEntry, RuleTable } from "./rules.ts";
import { severityByLevel, severityByScore, severityByWord } from "./severity.ts";

/** The level that the result's invocation configured for its rule. */
function overriddenLevel(result: Json, entry: RuleEntry, run: Json, rules: RuleTable): unknown {
  const invocation = object(list(run.invocations)[whole(object(result.provenance).invocationIndex, 0) ?? -1]);
  const override = list(invocation.ruleConfigurationOverrides)
    .map(object)
    .find((each) => rules.entryFor({ rule: each.descriptor }).rule.id === (entry.descriptor.id ?? entry.rule.id));
  return object(override?.configuration).level;
}

/** From the first source that says anything: a score, a word, then the effective level. */
export function severityOf(result: Json, entry: RuleEntry, run: Json, rules: RuleTable, dialect: Dialect): Severity {
  const properties = object(result.properties);
  const stated = severityByScore(properties) ?? entry.scored ?? severityByWord(properties) ?? entry.worded;
  if (stated !== undefined) return stated;
  if (result.kind === "review" || result.kind === "open") return 1;
  const level = result.level ?? (result.provenance ? overriddenLevel(result, entry, run, rules) : undefined);
  return severityByLevel(level, dialect) ?? entry.rule.severity;
}
