import { type Absent, type Earlier, IN_AUDIT } from "../../../model/audit.ts";
import { groupBy, memo } from "../../../model/grouping.ts";
import type { Report } from "../../../model/outcome.ts";
import { ranInFull, type Scan } from "../../../model/scan.ts";
import { MASK } from "../../../model/secrets.ts";
import { lettersOf } from "../../../model/wording.ts";

/** Takes letters and digits only, so that reformatting never passes for a fix. */
function holdsInOrder(text: string, code: readonly string[]): boolean {
  let from = 0;
  for (const piece of code.flatMap((line) => line.split(MASK)).map(lettersOf)) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return true;
}

/** Decides whether a run shows that an earlier finding, which it does not report, is fixed. */
export class Absences {
  readonly #report: Report;
  readonly #earlierPaths: ReadonlySet<string | null>;
  readonly #fired: ReadonlySet<string>;
  readonly #scans: ReadonlyMap<string, Scan[]>;
  readonly #texts = new Map<string, string>();
  readonly #reasons = new Map<string, string | undefined>();

  constructor(report: Report, earlier: readonly Earlier[]) {
    this.#report = report;
    this.#earlierPaths = new Set(earlier.map(({ path }) => path));
    this.#fired = new Set(report.outcomes.map(({ finding }) => `${finding.tool.key}\0${finding.rule.key}`));
    this.#scans = groupBy(report.scans, ({ tool }) => tool.key);
  }

  weigh(earlier: Earlier, audit: string): Pick<Absent, "fixedIn" | "basis"> {
    const { tool, trace } = earlier;
    const unchecked = memo(this.#reasons, `${trace.tool}\0${trace.rule}`, () => this.#whyUnchecked(earlier));
    if (unchecked) return { fixedIn: null, basis: unchecked };
    if (ranInFull(this.#report.scans, trace.tool))
      return { fixedIn: audit, basis: `A full scan by ${tool} no longer reports it.` };
    if (this.#isGone(earlier))
      return { fixedIn: audit, basis: `The flagged code has changed or gone, and ${tool} no longer reports it.` };
    return { fixedIn: null, basis: "Its code may still be there, and the scan is not known to be full." };
  }

  #whyUnchecked({ tool, trace }: Earlier): string | undefined {
    const scans = this.#scans.get(trace.tool);
    if (!scans) return `${tool} did not run.`;
    if (this.#report.incomplete || scans.some(({ status }) => status !== "complete")) return "A scan is incomplete.";
    const rules = scans.filter((scan) => !scan.listsOnlyFiredRules).flatMap((scan) => scan.rules);
    // Many scanners list a rule only when it fires. Leaving one out means something only from those that list all.
    const listsAll =
      rules.length > 0 &&
      (trace.tool === "semgrep" || rules.some(({ key }) => !this.#fired.has(`${trace.tool}\0${key}`)));
    return listsAll && !rules.some(({ key, enabled }) => enabled && key === trace.rule)
      ? `${tool} no longer runs its rule.`
      : undefined;
  }

  #isGone({ path, code }: Earlier): boolean {
    if (path === null || code.length === 0) return false;
    const { source } = this.#report;
    if (source.exists(path)) return source.file(path) !== undefined && !holdsInOrder(this.#textOf(path), code);
    // The file may have been renamed to a place that this scan did not reach.
    const extension = path.slice(path.lastIndexOf("."));
    const elsewhere = memo(this.#texts, `\0${extension}`, () =>
      source
        .paths()
        .filter((other) => other.endsWith(extension) && !this.#earlierPaths.has(other) && !IN_AUDIT.test(other))
        .map((other) => this.#textOf(other))
        .join(" "),
    );
    return !holdsInOrder(elsewhere, code);
  }

  #textOf(path: string): string {
    return memo(this.#texts, path, () => lettersOf(this.#report.source.file(path)?.text ?? ""));
  }
}
