import type { Exception } from "../../model/exception.ts";
import type { Finding } from "../../model/finding.ts";
import type { Considered, Outcome, Report } from "../../model/outcome.ts";
import { type Problem, refuse, warning } from "../../model/problem.ts";
import { isCritical } from "../../model/severity.ts";
import type { Source } from "../../model/source.ts";
import { count, some } from "../../model/wording.ts";
import { findConfirmations } from "../../triage/confirmations.ts";
import { Exceptions } from "../../triage/exceptions.ts";
import { RuleNames } from "../../triage/rule-names.ts";
import type { Checked } from "../check.ts";

export interface Preview {
  /** The findings that it would hide, whether or not something hides them already. Null without a scan. */
  hides: Outcome[] | null;
  problems: Problem[];
}

/** More findings than anyone reads before agreeing. */
const MANY_FINDINGS = 10;
/** Not behind a backslash; a closing slash takes in a whole folder. */
const WILDCARD = /(?<!\\)[*?]|\/$/;
const NARROW = "name fewer paths with --path, or add --pattern";

function idsOf(outcomes: readonly Outcome[]): string {
  return some(outcomes.map(({ finding }) => finding.id));
}

function whyBroad({ paths, pattern }: Exception, source: Source, hidden: number): string | undefined {
  const anywhere = paths.find(({ text, folder }) => folder === "" && /\*\*|^[./]+$/.test(text));
  if (anywhere) return `${anywhere.text} reaches into every folder`;
  if (hidden > MANY_FINDINGS) return `it hides ${count(hidden, "finding")} at once`;
  // A pattern that matches two texts with nothing in common asks for nothing.
  const selective = pattern !== null && !(pattern.matches("a") && pattern.matches("z"));
  if (selective || !paths.some(({ text }) => WILDCARD.test(text))) return undefined;
  const files = source.paths().filter((path) => paths.some((glob) => glob.matches(path))).length;
  return `whatever the code, it hides every finding of this rule in ${count(files, "file")} and in new ones like them`;
}

function broadness(exception: Exception, source: Source, hidden: number): Problem[] {
  const why = whyBroad(exception, source, hidden);
  return why === undefined ? [] : [warning("broad-scope", `the scope is broad: ${why}`, NARROW)];
}

/** What the real matcher makes of this exception for each finding within its rule and paths. */
function weigh(
  exception: Exception,
  { outcomes, scans, source, secrets, today, policy }: Report,
): Map<Outcome, Considered> {
  const { maxReviewDays } = policy.settings;
  const exceptions = new Exceptions([exception], {
    names: new RuleNames(scans),
    source,
    secrets,
    today,
    maxReviewDays,
  });
  const weighed = new Map<Outcome, Considered>();
  for (const outcome of outcomes) {
    const considered: Considered[] = [];
    exceptions.weigh(outcome.finding, considered);
    if (considered[0]) weighed.set(outcome, considered[0]);
  }
  return weighed;
}

export function previewWithoutScan(exception: Exception, source: Source): Preview {
  const unseen = warning(
    "no-preview",
    "there is no scan to try it on, so what it hides is unknown",
    "pass --sarif FILE, or run `reprieve check` first",
  );
  return { hides: null, problems: [unseen, ...broadness(exception, source, 0)] };
}

/** Exactly what an exception would hide. Refuses one that misses the finding that it is being written for. */
export async function preview(exception: Exception, { report, survey }: Checked, target?: Finding): Promise<Preview> {
  const weighed = [...weigh(exception, report)];
  const hides = weighed.filter(([, { result }]) => result === "applies").map(([outcome]) => outcome);
  const misses = new Map(
    weighed.flatMap(([{ finding }, each]) => (each.result === "missed" ? [[finding, each.why]] : [])),
  );
  if (target && !hides.some(({ finding }) => finding === target)) {
    const why = misses.get(target) ?? "it is outside the rule or the paths";
    refuse(
      "misses-finding",
      `this exception would not hide ${target.id}: ${why}`,
      "change that answer; nothing was written",
    );
  }
  const { isConfirmed } = await findConfirmations(report.policy.verdicts, survey);
  const fresh = hides.filter(({ state }) => state !== "suppressed");
  const critical = fresh.filter(({ finding }) => isCritical(finding.severity));
  const confirmed = hides.filter(({ finding }) => isConfirmed(finding));
  const secret = hides.some(({ finding }) => finding.rule.secret);
  const [firstMiss = "no finding of this rule is within its paths"] = misses.values();
  const problems = [
    ...broadness(exception, report.source, hides.length),
    report.incomplete &&
      warning("partial-preview", "a scan failed or is missing, so it may hide more than is shown", "repair the scan"),
    hides.length === 0 &&
      warning(
        "hides-nothing",
        `it hides nothing in this scan: ${firstMiss}`,
        "check the rule, the paths and the pattern",
      ),
    critical.length > 0 &&
      warning("hides-critical", `it hides ${count(critical.length, "critical finding")}: ${idsOf(critical)}`),
    confirmed.length > 0 &&
      warning("hides-true-positive", `it hides what was marked a true positive: ${idsOf(confirmed)}`, NARROW),
    secret &&
      warning(
        "hides-secrets",
        "it would also hide another secret that fits the same scope",
        "`reprieve dismiss` hides one value only",
      ),
  ];
  return { hides, problems: problems.filter((problem) => problem !== false) };
}
