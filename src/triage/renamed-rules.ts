import { standing } from "../model/decision.ts";
import type { Policy } from "../model/policy.ts";
import { type Problem, warning } from "../model/problem.ts";
import type { Scan } from "../model/scan.ts";

function withoutPrefix(id: string): string {
  return id.slice(id.lastIndexOf(".") + 1);
}

/** Semgrep puts the rule file's folder in front of each id, so another `--config` path loses every record. */
export function renamedRules({ decisions, baseline }: Policy, scans: readonly Scan[]): Problem[] {
  const records = [...standing(decisions).map(({ finding }) => finding), ...baseline];
  const recorded = new Set(records.filter(({ tool }) => tool === "semgrep").map(({ rule }) => rule));
  const present =
    recorded.size === 0
      ? []
      : scans.filter(({ tool }) => tool.key === "semgrep").flatMap(({ rules }) => rules.map(({ id }) => id));
  // While some record's rule is there as it was, the others are only rules that this scan did not load.
  if (present.some((id) => recorded.has(id))) return [];
  const byName = new Map(present.map((id) => [withoutPrefix(id), id]));
  const old = [...recorded].sort().find((id) => byName.has(withoutPrefix(id)));
  if (old === undefined) return [];
  const message = `dismissals or baseline entries name the rule ${old}, and this scan calls it ${byName.get(withoutPrefix(old))}`;
  return [warning("renamed-rule", message, "run Semgrep from the same folder, with the same --config path as before")];
}
