import { identityOf } from "../../anchor/bind.ts";
import type { Day } from "../../model/day.ts";
import type { Dismissal } from "../../model/decision.ts";
import { type Finding, placeOf } from "../../model/finding.ts";
import { groupBy } from "../../model/grouping.ts";
import type { Outcome } from "../../model/outcome.ts";
import { Refusal } from "../../model/problem.ts";
import { latestVerdicts, type Verdict } from "../../model/verdict.ts";
import type { Entry, FindingScope } from "../../policy/import/entry.ts";
import { dismissalOf, type Occasion, verdictOfDismissal } from "../../triage/decide.ts";
import { lapseOfPin } from "../../triage/pins.ts";
import type { Review } from "../review.ts";
import { type Answers, joinNotes, lacking, type Part, skipped, termsOf } from "./terms.ts";

const NOT_FOUND = "no finding in the scan matches it";

/** Turns entries for single findings into dismissals. */
export class DismissalPlan {
  readonly dismissals = new Map<Finding, Dismissal>();
  readonly verdicts: Verdict[] = [];
  readonly #review: Review;
  readonly #answers: Answers;
  readonly #horizon: Day;
  readonly #occasion: Occasion;
  readonly #outcomes: Map<Finding, Outcome>;
  readonly #byTool: Map<string, Finding[]>;
  readonly #byFile: Map<string, Finding[]>;
  /** The ids of findings that someone here has reopened or confirmed, which an old list must not overrule. */
  readonly #wanted: Set<string>;

  constructor(review: Review, answers: Answers, horizon: Day, occasion: Occasion) {
    const { outcomes, policy } = review.checked.report;
    this.#review = review;
    this.#answers = answers;
    this.#horizon = horizon;
    this.#occasion = occasion;
    this.#outcomes = new Map(outcomes.map((outcome) => [outcome.finding, outcome]));
    this.#byTool = groupBy(this.#outcomes.keys(), ({ tool }) => tool.key);
    this.#byFile = groupBy(this.#outcomes.keys(), ({ tool, path }) => `${tool.key}\0${path}`);
    const revoked = new Set(policy.decisions.flatMap((each) => (each.kind === "revocation" ? each.revokes : [])));
    this.#wanted = new Set([
      ...policy.decisions.flatMap((each) => (each.kind === "dismissal" && revoked.has(each.id) ? each.finding.id : [])),
      ...[...latestVerdicts(policy.verdicts)].flatMap(([id, { verdict }]) => (verdict === "tp" ? id : [])),
    ]);
  }

  async add(entry: Entry, { tool, path, select }: FindingScope): Promise<Part[]> {
    const { report, survey } = this.#review.checked;
    if (!report.scans.some((scan) => scan.tool.key === tool))
      return [skipped(`there is no scan by ${tool} to find it in`)];
    const offered = (path === undefined ? this.#byTool.get(tool) : this.#byFile.get(`${tool}\0${path}`)) ?? [];
    const selected = await select(offered, async (finding) => (await identityOf(finding, survey)).symbol);
    if (typeof selected === "string") return [skipped(selected)];
    if (selected.length === 0) return [skipped(NOT_FOUND)];
    const parts: Part[] = [];
    for (const outcome of selected.flatMap((finding) => this.#outcomes.get(finding) ?? [])) {
      const { finding } = outcome;
      const part = await this.#part(entry, outcome).catch((thrown) => {
        if (!(thrown instanceof Refusal)) throw thrown;
        if (thrown.problems[0]?.code === "review-date-required") return lacking(["date"]);
        return skipped(thrown.problems.map(({ message, help }) => joinNotes(message, help)).join("; "));
      });
      parts.push({ ...part, covers: `${finding.id} ${finding.rule.key} at ${placeOf(finding)}` });
    }
    return parts;
  }

  async #part(entry: Entry, outcome: Outcome): Promise<Part> {
    const { finding } = outcome;
    // One that has gone stale counts too: renewing it takes a person.
    const existing = outcome.dismissals[0] ?? this.dismissals.get(finding);
    if (existing) return { result: "present", kind: "dismissal", id: existing.id };
    if (this.#wanted.has(finding.id)) return skipped("it has been reopened here, or marked a true positive");
    const found = await this.#review.subjectOf(outcome);
    const pin = { ...found.pin, version: entry.pinnedTo ?? found.pin.version };
    const upgrade = lapseOfPin(pin, "minor", finding);
    if (upgrade) return skipped(upgrade.detail);
    const terms = termsOf(entry, this.#answers, this.#horizon, false);
    if (Array.isArray(terms)) return lacking(terms);
    const { reviewBy, as } = terms;
    const subject = { ...found, pin };
    const dismissal = dismissalOf(
      subject,
      {
        reason: this.#review.checked.report.secrets.mask(terms.reason, finding.path),
        // A list that does not say why is no evidence that the scanner was wrong.
        as: as ?? "accepted-risk",
        via: entry.pinnedTo ? "feedback" : "import",
        force: this.#answers.force ?? false,
        reviewBy,
        maxReviewDays: null,
      },
      entry.by?.trim() ? { ...this.#occasion, by: { name: entry.by.trim(), source: "claimed" } } : this.#occasion,
    );
    this.dismissals.set(finding, dismissal);
    if (as) this.verdicts.push(verdictOfDismissal(subject, dismissal));
    return {
      result: "imported",
      kind: "dismissal",
      id: dismissal.id,
      reviewBy,
      note: joinNotes(entry.note, terms.note),
    };
  }
}
