import type { Finding } from "../model/finding.ts";
import { SETTINGS_FILE } from "../model/policy.ts";
import { type Problem, warning } from "../model/problem.ts";
import type { Settings } from "../model/settings.ts";
import type { Severity } from "../model/severity.ts";
import { type RuleNames, ruleOf } from "./rule-names.ts";

/** The findings with the severities that the settings give their rules. Where two names select one rule, the higher wins. */
export function withOverrides(
  findings: readonly Finding[],
  settings: Settings,
  names: RuleNames,
  problems: Problem[],
): readonly Finding[] {
  const overrides = new Map<string, Severity>();
  for (const [name, severity] of settings.severity) {
    const { rules, ambiguity } = names.select(name);
    // A rule that is not there may only not have fired, so just a likely slip is pointed out.
    const meant = rules.size === 0 ? names.slipFor(name) : undefined;
    if (meant)
      problems.push(
        warning(
          "unknown-rule",
          `a severity is set for ${name}, which is no rule of these scans`,
          `did you mean ${meant}?`,
          { file: SETTINGS_FILE },
        ),
      );
    if (ambiguity)
      problems.push(
        warning("ambiguous-rule", `a severity is not applied, because ${ambiguity}`, "write the full id", {
          file: SETTINGS_FILE,
        }),
      );
    else for (const rule of rules) overrides.set(rule, Math.max(severity, overrides.get(rule) ?? 0));
  }
  if (overrides.size === 0) return findings;
  return findings.map((finding) => {
    const severity = overrides.get(ruleOf(finding));
    return severity === undefined ? finding : { ...finding, severity, overriddenFrom: finding.severity };
  });
}
