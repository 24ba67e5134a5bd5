import type { Ruling } from "../model/ruling.ts";
import { bandOf } from "../model/severity.ts";
import type { Court } from "./court.ts";
import { reasonsFor } from "./library/library.ts";
import { data, sections } from "./prompt.ts";
import { capAt } from "./severity.ts";
import { checkReason } from "./steps/check.ts";
import { gatherContext } from "./steps/context.ts";
import { type Conclusion, decide } from "./steps/decide.ts";
import { chooseReasons } from "./steps/reasons.ts";
import { Researcher } from "./steps/research.ts";
import { weighRoles } from "./steps/roles.ts";
import { type Sweep, sweep } from "./steps/sweep.ts";
import type { Subject } from "./subject.ts";
import { Trace } from "./trace.ts";

/** Takes subjects through the pipeline. They share the project's context and the research on outside claims. */
export class Examiner {
  readonly #court: Court;
  readonly #researcher: Researcher;
  #context: ReturnType<typeof gatherContext> | undefined;

  constructor(court: Court) {
    this.#court = court;
    this.#researcher = new Researcher(court);
  }

  /** `notes` are what earlier rulings in the batch found. */
  async examine(subject: Subject, notes: readonly string[]): Promise<Ruling> {
    const court = this.#court;
    const trace = new Trace();
    if (subject.finding?.stale) {
      const reasoning = "It could not be examined, because the scan is stale: the file has changed. Scan again.";
      return this.#rule(
        { word: "UNEXAMINED", exitStep: "sweep", reasoning },
        { claimed: subject.claimed, estimated: null },
        trace,
      );
    }
    this.#context ??= gatherContext(court);
    const context = await this.#context;
    if (context.failure) trace.take("context", { failure: context.failure });

    const swept = await sweep(court, subject, trace);
    if (swept.exit) return this.#rule({ ...swept.exit, exitStep: "sweep" }, swept, trace);

    const brief = sections(
      context.text,
      data("Notes on other findings, which bind nothing", notes.join("\n")),
      data("Earlier decisions on this rule: hints to verify, not evidence", subject.hints.join("\n")),
      data(`Finding${swept.claimed === null ? "" : `, reported as ${bandOf(swept.claimed)}`}`, subject.text),
      data("Flags", trace.flags.join("\n")),
      data("Code", swept.code),
    );
    const abuse = await weighRoles(court, subject, brief, trace);
    if (abuse?.nothingElse)
      return this.#rule({ word: "VALID", exitStep: "roles", reasoning: abuse.reasoning }, swept, trace, true);

    const conclusion = await this.#challenge(subject, swept, brief, trace);
    if (abuse && conclusion.word === "VALID") conclusion.reasoning += ` ${abuse.reasoning}`;
    return this.#rule(conclusion, swept, trace, abuse !== undefined);
  }

  async #challenge(subject: Subject, swept: Sweep, brief: string, trace: Trace): Promise<Conclusion> {
    const court = this.#court;
    const [research, candidates] = await Promise.all([
      Promise.all(swept.outsideClaims.map((claim) => this.#researcher.research(claim, trace))),
      chooseReasons(court, reasonsFor(court.library, swept.path, subject.finding !== null), brief, trace),
    ]);
    trace.research = research;
    const checked = await Promise.all(
      candidates.map((each) => checkReason(court, each, { brief, textOnly: swept.textOnly }, trace)),
    );
    trace.checks = checked.map(({ check }) => check);

    const conclusion = checked.some(({ answered }) => answered) ? await decide(court, brief, trace) : undefined;
    // An examination that was stopped half way has heard only one side.
    const stopped = court.models.halted && trace.gaps.some((gap) => gap.endsWith(court.models.halted?.message ?? ""));
    if (conclusion && !stopped) return conclusion;
    const why = (stopped && court.models.halted?.message) || trace.gaps.at(-1) || "the model gave no reason to test";
    return { word: "UNEXAMINED", exitStep: "checks", reasoning: `It could not be examined (${why}).` };
  }

  #rule(
    conclusion: Conclusion,
    { claimed, estimated }: Pick<Sweep, "claimed" | "estimated">,
    trace: Trace,
    capped = false,
  ): Ruling {
    const { exitStep, reasoning, downgradeTo } = conclusion;
    const before = claimed ?? estimated;
    let { word } = conclusion;
    let severity = word === "INVALID" ? null : claimed;
    if (word === "VALID" || word === "DOWNGRADED") {
      severity = capAt(capAt(before, capped ? "low" : undefined), word === "DOWNGRADED" ? downgradeTo : undefined);
      word = severity === before ? "VALID" : "DOWNGRADED";
    }
    const { flags, gaps, steps, research, checks } = trace;
    const made = { model: this.#court.models.endpoint.model, at: new Date().toISOString() };
    return { word, severity, claimed, exitStep, reasoning, flags, gaps, steps, research, checks, ...made };
  }
}
