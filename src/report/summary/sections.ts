import { DUE_SOON_DAYS } from "../../model/exception.ts";
import { placeOf } from "../../model/finding.ts";
import { type ExceptionUse, isVisible, type Outcome, type Report } from "../../model/outcome.ts";
import { BANDS, bandOf } from "../../model/severity.ts";
import { tally } from "../../model/tally.ts";
import { count, figure, shorten, some } from "../../model/wording.ts";
import { code, prose, row, tableHead } from "../escape/markdown.ts";
import { coverageOf, criticalIgnoredLine, gateReason, originOf, severityLabel, tallyLine } from "../phrases.ts";
import { FindingRows } from "./finding-rows.ts";

/** A table that can be cut short. */
export interface Section {
  title: string;
  columns: readonly string[];
  size: number;
  row(index: number, brief: boolean): string;
  /** Shown in place of an empty table. Without it an empty section is left out. */
  whenEmpty?: string;
}

/** These have a section of their own. */
const EXCEPTION_WARNINGS = new Set(["exception-due", "expired-exception", "unused-exception"]);

function section<T>(
  title: string,
  columns: readonly string[],
  items: readonly T[],
  render: (item: T, brief: boolean) => string,
  whenEmpty?: string,
): Section {
  return { title, columns, size: items.length, row: (index, brief) => render(items[index] as T, brief), whenEmpty };
}

export function executiveSummary(report: Report): string {
  const sums = tally(report.outcomes);
  const worst = report.outcomes.find(({ blocking }) => blocking) ?? report.outcomes.find(isVisible);
  const gate = { pass: "✅ **Gate: pass**", fail: "❌ **Gate: fail**", error: "⛔ **Gate: error**" }[report.gate];
  const reason = gateReason(report, sums);
  const describe = ({ finding, blocking }: Outcome): string =>
    ` The worst${blocking ? " that blocks" : " visible"} is ${code(shorten(finding.rule.key, 200))} (${severityLabel(finding.severity)}) at ${code(shorten(placeOf(finding), 300))}.`;
  const ignored = criticalIgnoredLine(sums);
  const paragraphs = [
    `${gate} · Risk score **${report.riskScore}/10** (${bandOf(report.riskScore)})`,
    report.incomplete && "**INCOMPLETE:** a scan failed or could not be read, so findings may be missing.",
    `${reason.charAt(0).toUpperCase()}${reason.slice(1)}. ${tallyLine(sums)}.${worst ? describe(worst) : ""}`,
    ignored && `**${ignored}.**`,
    !report.suppressing && "Every suppression is switched off for this run.",
  ];
  return `# reprieve\n\n## Executive Summary\n\n${paragraphs.filter(Boolean).join("\n\n")}\n\n${distribution(report.outcomes)}`;
}

function distribution(outcomes: readonly Outcome[]): string {
  const bySeverity = Array.from({ length: 11 }, () => ({ open: 0, resurfaced: 0, suppressed: 0 }));
  for (const { finding, state } of outcomes)
    (bySeverity[finding.severity] as Record<Outcome["state"], number>)[state]++;
  const rows = BANDS.map((band) => {
    const inBand = bySeverity.filter((_sums, severity) => bandOf(severity) === band);
    const states = ["open", "resurfaced", "suppressed"] as const;
    return row([band, ...states.map((state) => figure(inBand.reduce((sum, sums) => sum + sums[state], 0)))]);
  });
  return tableHead(["Severity", "Open", "Resurfaced", "Suppressed"]) + rows.join("");
}

function attentionOf({ exception, daysLeft, unused }: ExceptionUse): string {
  if (exception.status !== "active") return "";
  const due = daysLeft === 0 ? "due today" : `due in ${count(daysLeft, "day")}`;
  return [daysLeft < 0 ? "expired" : daysLeft <= DUE_SOON_DAYS && due, unused && "unused"].filter(Boolean).join(", ");
}

/** The findings of each table, with those that block first. */
function listsOf(outcomes: readonly Outcome[]): Record<Outcome["state"] | "baseline", Outcome[]> {
  const lists: ReturnType<typeof listsOf> = { open: [], resurfaced: [], suppressed: [], baseline: [] };
  for (const blocking of [true, false])
    for (const outcome of outcomes)
      if (outcome.blocking === blocking) lists[outcome.baseline ? "baseline" : outcome.state].push(outcome);
  return lists;
}

export function sectionsOf(report: Report, blobUrl: string): Section[] {
  const rows = new FindingRows(report.source, blobUrl);
  const listed = listsOf(report.outcomes);
  const masked = (text: string): string => prose(report.secrets.mask(text));
  const problems = report.problems
    .filter((problem) => !EXCEPTION_WARNINGS.has(problem.code))
    .sort((a, b) => Number(b.level === "error") - Number(a.level === "error"));
  const attention = report.exceptions.filter(attentionOf).sort((a, b) => a.daysLeft - b.daysLeft);
  return [
    section("Problems", ["Level", "Where", "Problem", "What to do"], problems, (problem) =>
      row([
        `${problem.level} ${code(problem.code)}`,
        code(originOf(problem)),
        prose(shorten(problem.message, 1000)),
        prose(problem.help ?? ""),
      ]),
    ),
    section(
      "Policy Changes in This Pull Request",
      ["Where", "Change", "Status"],
      report.proposals,
      ({ origin, what, acceptedBy }) =>
        row([
          code(originOf(origin)),
          masked(what),
          acceptedBy === null ? "**Proposed**: needs `/accept`" : `Accepted by ${code(acceptedBy)}`,
        ]),
    ),
    section("Resurfaced Findings", FindingRows.VISIBLE, listed.resurfaced, (outcome, brief) =>
      rows.visible(outcome, brief),
    ),
    section(
      "Open Findings",
      FindingRows.VISIBLE,
      listed.open,
      (outcome, brief) => rows.visible(outcome, brief),
      listed.baseline.length > 0 ? "No finding is open outside the baseline." : "No finding is open.",
    ),
    section(
      "Suppressed Findings",
      FindingRows.SUPPRESSED,
      listed.suppressed,
      (outcome, brief) => rows.suppressed(outcome, brief),
      "Nothing is suppressed.",
    ),
    section("Exceptions to Review", ["Exception", "State", "Review by", "Owner", "File"], attention, (use) => {
      const { id, name, reviewBy, owner, origin } = use.exception;
      return row([masked(`${id} ${name}`), attentionOf(use), reviewBy, masked(owner ?? ""), code(originOf(origin))]);
    }),
    section("Open Findings in the Baseline", FindingRows.VISIBLE, listed.baseline, (outcome, brief) =>
      rows.visible(outcome, brief),
    ),
    section(
      "What Was Scanned",
      ["SARIF file", "Scanner", "Findings", "Coverage"],
      report.scans,
      (scan) => {
        const scanner =
          prose(shorten(`${scan.tool.name} ${scan.tool.version ?? ""}`, 200)) + (scan.root && ` in ${code(scan.root)}`);
        return row([
          code(scan.file),
          scanner,
          figure(scan.findings),
          prose(`${coverageOf(scan)}\n${some(scan.notes)}`),
        ]);
      },
      "No scan could be read.",
    ),
  ];
}
