import type { Day } from "../../model/day.ts";
import type { Rule } from "../../model/finding.ts";
import { memo } from "../../model/grouping.ts";
import type { Report } from "../../model/outcome.ts";
import type { Policy } from "../../model/policy.ts";
import { CRITICAL_REASON_LENGTH, isCritical, justifiesCritical } from "../../model/severity.ts";
import { shorten, some } from "../../model/wording.ts";
import { Invalid } from "../../policy/fields.ts";
import { parseGlob } from "../../policy/glob.ts";
import { type Entry, EVERY_RULE, type RuleScope } from "../../policy/import/entry.ts";
import type { Draft } from "../exception/write.ts";
import { type Answers, joinNotes, lacking, type Part, skipped, termsOf } from "./terms.ts";

/** Turns entries for a rule into exceptions. Those that differ only in their paths share one. */
export class ExceptionPlan {
  /** Each with the parts that are to be given its id. */
  readonly drafts = new Map<string, { draft: Draft & { paths: string[] }; parts: Part[] }>();
  readonly #name: string;
  readonly #report: Report | undefined;
  readonly #answers: Answers;
  readonly #horizon: Day;
  /** By tool, rule and glob. One that has been switched off or has expired counts too, so that no import revives it. */
  readonly #existing = new Map<string, string>();
  readonly #rules = new Map<string, Rule[]>();

  constructor(name: string, policy: Policy, report: Report | undefined, answers: Answers, horizon: Day) {
    this.#name = name;
    this.#report = report;
    this.#answers = answers;
    this.#horizon = horizon;
    for (const { id, tool, rule, paths } of policy.exceptions)
      for (const { text } of paths) this.#existing.set(JSON.stringify([tool, rule, text]), id);
  }

  add(entry: Entry, scope: RuleScope): Part[] {
    for (const path of scope.paths) {
      const glob = parseGlob(path);
      if (glob instanceof Invalid) return [skipped(`its path is "${shorten(path, 80)}", ${glob.why}`)];
    }
    const { fits, rule, tool } = scope;
    if (!fits) return [this.#part(entry, scope, [])];
    const known = memo(this.#rules, tool, () =>
      (this.#report?.scans ?? []).flatMap((scan) => (scan.tool.key === tool ? scan.rules : [])),
    );
    const fitting = known.filter(fits);
    const ids = [...new Set(fitting.map(({ id }) => id))];
    // Otherwise an entry whose id is a star would cover every rule.
    if ([rule, ...ids].includes(EVERY_RULE)) return [skipped("it is not the id of a rule")];
    if (ids.length > 0) return ids.map((id) => this.#part(entry, { ...scope, rule: id }, fitting));
    if (known.some(({ id }) => id === rule)) return [skipped("the scan's rule with this id is of another kind")];
    const part = this.#part(entry, scope, []);
    const doubt =
      known.length > 0 ? "the scan has no rule with this id" : tool === "osvscanner" && "its aliases need --sarif";
    return [Object.assign(part, part.result === "imported" && { note: joinNotes(part.note, doubt) })];
  }

  #part(entry: Entry, { tool, rule, paths: all }: RuleScope, rules: readonly Rule[]): Part {
    const ids = all.map((path) => this.#existing.get(JSON.stringify([tool, rule, path])));
    const paths = all.filter((_, index) => ids[index] === undefined);
    const covers = `${tool}: ${rule === EVERY_RULE ? "every rule" : rule} in ${some(paths.length > 0 ? paths : all)}`;
    if (paths.length === 0) return { result: "present", kind: "exception", id: ids[0], covers };
    const terms = termsOf(entry, this.#answers, this.#horizon, true);
    if (Array.isArray(terms)) return lacking(terms);
    const { as } = terms;
    const reviewBy = terms.reviewBy ?? this.#horizon;
    const justification = this.#report?.secrets.mask(terms.reason) ?? terms.reason;
    const isTooQuiet = rules.some(({ severity }) => isCritical(severity)) && !justifiesCritical(justification);
    const quiet = `a critical finding stays visible until its reason has ${CRITICAL_REASON_LENGTH} characters`;
    const note = joinNotes(entry.note, terms.note, isTooQuiet && quiet);
    const part: Part = { result: "imported", kind: "exception", covers, reviewBy, note };
    const shared = memo(this.drafts, JSON.stringify([tool, rule, justification, reviewBy, as]), () => ({
      draft: { name: `Imported from ${this.#name}`, tool, rule, justification, as, reviewBy, paths: [] as string[] },
      parts: [] as Part[],
    }));
    shared.draft.paths.push(...paths);
    shared.parts.push(part);
    return part;
  }
}
