import type { Day } from "../model/day.ts";
import type { CodePattern, Exception } from "../model/exception.ts";
import type { Finding, Rule } from "../model/finding.ts";
import { flaggedSpans } from "../model/flagged.ts";
import { addTo, memo } from "../model/grouping.ts";
import { compareText } from "../model/order.ts";
import type { Considered, Suppression } from "../model/outcome.ts";
import type { Secrets } from "../model/secrets.ts";
import type { Source } from "../model/source.ts";
import { some } from "../model/wording.ts";
import { unlessTooQuiet } from "./critical.ts";
import { PathIndex } from "./exception-index.ts";
import { type RuleNames, ruleOf } from "./rule-names.ts";
import { horizonOf } from "./terms.ts";

export interface ExceptionContext {
  names: RuleNames;
  source: Source;
  secrets: Secrets;
  today: Day;
  maxReviewDays: number | null;
}

/** What an exception's pattern is matched against. Undefined when it cannot be known. */
export function flaggedCode(finding: Finding, source: Source): string | undefined {
  if (finding.stale) return undefined;
  const file = finding.path === null ? undefined : source.file(finding.path);
  if (!file || !finding.span) return finding.snippet ?? undefined;
  return flaggedSpans(finding)
    .map(({ line, endLine }) => file.lines(line, endLine))
    .join("\n");
}

/** A pattern may have been written for a region's lines and the one that it ends at. That line alone is no match. */
function runsOnIntoLastLine(pattern: CodePattern, { span, path }: Finding, source: Source): boolean {
  const file = span?.endsWithLineEnd && path !== null ? source.file(path) : undefined;
  if (!file || !span) return false;
  return pattern.matches(file.lines(span.line, span.endLine)) && !pattern.matches(file.lines(span.endLine));
}

/** Weighs exceptions for findings, at a cost that follows their sum and not their product. */
export class Exceptions {
  readonly all: readonly Exception[];
  /** How many findings lie within each one's scope. */
  readonly matches = new Map<Exception, number>();
  readonly #context: ExceptionContext;
  readonly #horizon: Day;
  readonly #byRule = new Map<string, Exception[]>();
  readonly #indices = new Map<Rule, PathIndex | undefined>();
  readonly #suppressions = new Map<Exception, Suppression>();
  readonly #pathMisses = new Map<Exception, Considered>();
  readonly #standings = new Map<Exception, Considered>();
  #idle: PathIndex | undefined;

  constructor(exceptions: readonly Exception[], context: ExceptionContext) {
    this.all = exceptions.toSorted((a, b) => compareText(a.id, b.id));
    this.#context = context;
    this.#horizon = horizonOf(context.today, context.maxReviewDays);
    for (const exception of this.all) {
      for (const rule of context.names.select(exception.rule, exception.tool).rules)
        addTo(this.#byRule, rule, exception);
    }
  }

  /** Every exception for its rule and path. */
  weigh(finding: Finding, into: Considered[]): void {
    for (const exception of this.#indexFor(finding)?.covering(finding.path) ?? []) {
      const miss = this.#missedPattern(exception, finding);
      if (!miss) this.matches.set(exception, (this.matches.get(exception) ?? 0) + 1);
      into.push(miss ?? this.#weighInScope(exception, finding));
    }
  }

  /** For a finding that no exception covers: the closest one for its rule, or one for its path that matched nothing. */
  nearMiss(finding: Finding, isCommon: boolean): Considered | undefined {
    this.#idle ??= new PathIndex(
      this.all.filter((exception) => exception.status === "active" && !this.matches.has(exception)),
    );
    const index = this.#indexFor(finding);
    const sameRule = index?.nearest(finding.path);
    if (sameRule) {
      // One that is at work elsewhere is not what someone meant for each of many findings.
      if (index?.covering(finding.path).length !== 0 || (this.matches.has(sameRule) && isCommon)) return undefined;
      return this.#missedPath(sameRule);
    }
    const [samePath] = this.#idle.covering(finding.path);
    return samePath && this.#missedRule(samePath, finding);
  }

  /** Every exception for its rule or its path that `weigh` passes over. */
  allNearMisses(finding: Finding): Considered[] {
    return this.all.flatMap((exception) => {
      const forRule = this.#context.names.select(exception.rule, exception.tool).rules.has(ruleOf(finding));
      const forPath = exception.paths.some((glob) => glob.matches(finding.path));
      if (forRule === forPath) return [];
      return forRule ? this.#missedPath(exception) : this.#missedRule(exception, finding);
    });
  }

  #indexFor(finding: Finding): PathIndex | undefined {
    return (
      this.#indices.get(finding.rule) ??
      memo(this.#indices, finding.rule, () => {
        const exceptions = this.#byRule.get(ruleOf(finding));
        return exceptions && new PathIndex(exceptions);
      })
    );
  }

  #weighInScope(exception: Exception, finding: Finding): Considered {
    const standing =
      this.#standings.get(exception) ?? memo(this.#standings, exception, () => this.#standing(exception));
    return standing.result === "applies" ? unlessTooQuiet(standing.suppression, finding) : standing;
  }

  /** What it does to any finding in its scope. */
  #standing(exception: Exception): Considered {
    const { ambiguity } = this.#context.names.select(exception.rule, exception.tool);
    if (ambiguity) return this.#missed(exception, ambiguity);
    if (exception.status !== "active") return this.#missed(exception, `its status is ${exception.status}`);
    if (exception.reviewBy > this.#horizon)
      return this.#missed(exception, "its review date is further ahead than max-review-days allows");
    const suppression = this.#suppression(exception);
    if (exception.reviewBy >= this.#context.today) return { suppression, result: "applies" };
    return {
      suppression,
      result: "lapsed",
      lapse: { because: "expired", detail: `${exception.id} expired: it was due for review on ${exception.reviewBy}` },
    };
  }

  #missedPattern(exception: Exception, finding: Finding): Considered | undefined {
    if (!exception.pattern) return undefined;
    const code = flaggedCode(finding, this.#context.source);
    if (code === undefined)
      return this.#missed(
        exception,
        "its code_pattern cannot be checked, because the flagged code is not in the checkout",
      );
    return exception.pattern.matches(code) || runsOnIntoLastLine(exception.pattern, finding, this.#context.source)
      ? undefined
      : this.#missed(exception, "its code_pattern does not match the flagged lines");
  }

  #missedPath(exception: Exception): Considered {
    return memo(this.#pathMisses, exception, () =>
      this.#missed(exception, `it covers this rule only in the paths ${some(exception.paths.map(({ text }) => text))}`),
    );
  }

  #missedRule(exception: Exception, finding: Finding): Considered {
    const onlyTool = this.#context.names.select(exception.rule).rules.has(ruleOf(finding));
    return this.#missed(
      exception,
      onlyTool
        ? `it is for another tool, ${exception.tool}`
        : `it covers this path for another rule, ${exception.rule}`,
    );
  }

  #missed(exception: Exception, why: string): Considered {
    return { suppression: this.#suppression(exception), result: "missed", why };
  }

  #suppression(exception: Exception): Suppression {
    return memo(this.#suppressions, exception, () => {
      const { id, justification, origin, approvedBy, reviewBy, as } = exception;
      const by = approvedBy === null ? null : ({ name: approvedBy, source: "claimed" } as const);
      return {
        kind: "exception",
        id,
        reason: this.#context.secrets.mask(justification),
        origin,
        by,
        on: null,
        reviewBy,
        as,
      };
    });
  }
}
