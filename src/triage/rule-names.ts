import { distance } from "fastest-levenshtein";
import type { Finding, Rule } from "../model/finding.ts";
import { addTo, memo } from "../model/grouping.ts";
import type { Scan } from "../model/scan.ts";
import { some } from "../model/wording.ts";

interface Known {
  tool: string;
  rule: Rule;
}

/** The rules that a name selects, by `ruleOf`. An ambiguous name has its rivals here, and must hide none of them. */
export interface Selection {
  rules: ReadonlySet<string>;
  tools: ReadonlySet<string>;
  /** Null when the name is clear. */
  ambiguity: string | null;
}

export function ruleOf({ tool, rule }: Pick<Finding, "tool" | "rule">): string {
  return `${tool.key}\0${rule.id}`;
}

/**
 * Resolves the rule names that people write. Rules that a scan lists count even when they did not fire, so a name
 * does not change its meaning with the findings of the day.
 */
export class RuleNames {
  readonly #exact = new Map<string, Known[]>();
  readonly #short = new Map<string, Known[]>();
  readonly #byTool = new Map<string | null, Known[]>();
  readonly #selections = new Map<string, Selection>();

  constructor(scans: readonly Scan[]) {
    for (const { tool, rules } of scans) {
      for (const rule of rules) {
        addTo(this.#exact, rule.id, { tool: tool.key, rule });
        addTo(this.#byTool, tool.key, { tool: tool.key, rule });
        for (const name of rule.shortNames) addTo(this.#short, name, { tool: tool.key, rule });
      }
    }
  }

  /** The known name that this one is probably a slip for. */
  slipFor(name: string): string | undefined {
    return [...this.#exact.keys(), ...this.#short.keys()].find(
      (known) => known !== name && !/\d/.test(known) && distance(known, name) <= 1,
    );
  }

  select(name: string, tool: string | null = null): Selection {
    return memo(this.#selections, `${tool}\0${name}`, () => {
      const among = (index: Map<string, Known[]>): Known[] =>
        (index.get(name) ?? []).filter((known) => tool === null || known.tool === tool);
      // A star is every rule of one tool. With no tool named it selects nothing.
      const exact = name === "*" ? (this.#byTool.get(tool) ?? []) : among(this.#exact);
      const fitting = exact.length > 0 ? exact : among(this.#short);
      const different = new Set(fitting.map((known) => `${known.tool}\0${known.rule.key}`));
      const ids = [...new Set(fitting.map((known) => known.rule.id))].sort();
      return {
        rules: new Set(fitting.map((known) => `${known.tool}\0${known.rule.id}`)),
        tools: new Set(fitting.map((known) => known.tool)),
        ambiguity:
          exact.length === 0 && different.size > 1 ? `the name ${name} is ambiguous: it fits ${some(ids)}` : null,
      };
    });
  }
}
