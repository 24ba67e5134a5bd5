import picocolors from "picocolors";
import { placeOf } from "../model/finding.ts";
import { isVisible, type Outcome, type Report } from "../model/outcome.ts";
import type { Problem } from "../model/problem.ts";
import { type Band, bandOf } from "../model/severity.ts";
import { tally } from "../model/tally.ts";
import { count, shorten } from "../model/wording.ts";
import { inline, printable } from "./escape/log-text.ts";
import { excerptOf, numbered } from "./excerpt.ts";
import {
  accountOf,
  criticalIgnoredLine,
  gateReason,
  ledgerLine,
  NON_BLOCKING,
  notesOf,
  originOf,
  severityLabel,
  tallyLine,
} from "./phrases.ts";

export type Paint = ReturnType<typeof picocolors.createColors>;

export function paint(colour: boolean): Paint {
  return picocolors.createColors(colour);
}

export interface TerminalOptions {
  paint: Paint;
  includeDismissed: boolean;
  /** List every finding, and not only the worst. */
  all: boolean;
}

const MOST_FINDINGS = 200;
const MOST_BASELINED = 20;
const MOST_WARNINGS = 50;
const MESSAGE_LINES = 6;
const BAND_COLOURS = {
  critical: "magenta",
  high: "red",
  medium: "yellow",
  low: "blue",
  info: "dim",
} as const satisfies Record<Band, keyof Paint>;

function messageLines(message: string): string[] {
  const lines = printable(message)
    .split("\n", 100)
    .map((line) => shorten(line.replaceAll("\t", "  ").trimEnd(), 400))
    .filter(Boolean);
  return lines.length > MESSAGE_LINES ? [...lines.slice(0, MESSAGE_LINES - 1), "…"] : lines;
}

function statusOf({ state, blocking, nonBlockingBecause }: Outcome, paint: Paint): string {
  if (state === "suppressed") return paint.green(state);
  const effect = blocking
    ? paint.red("blocking")
    : paint.dim(`not blocking: ${nonBlockingBecause && NON_BLOCKING[nonBlockingBecause]}`);
  return state === "resurfaced" ? `${paint.yellow(state)}, ${effect}` : effect;
}

export function renderFinding(outcome: Outcome, report: Report, paint: Paint, context = 0): string {
  const { finding, suppression, lapse } = outcome;
  const severity = paint[BAND_COLOURS[bandOf(finding.severity)]](
    paint.bold(severityLabel(finding.severity).toUpperCase()),
  );
  const body = [
    `${paint.cyan(finding.id)}  ${inline(finding.tool.name)}  ${statusOf(outcome, paint)}`,
    ...messageLines(finding.message),
    ...numbered(excerptOf(finding, report, context, 6 + 4 * context)).map((line) => `  ${paint.dim(printable(line))}`),
    ...(lapse ? [`${paint.yellow("back because:")} ${inline(lapse.detail)}`] : []),
    ...(suppression ? [`${lapse ? "was hidden" : "hidden"} by ${inline(accountOf(suppression))}`] : []),
    ...notesOf(outcome).map((note) => `${paint.blue("note:")} ${inline(note)}`),
  ];
  return `${severity}  ${paint.bold(inline(placeOf(finding)))}  ${inline(finding.rule.key)}\n${body.map((line) => `  ${line}\n`).join("")}`;
}

/** For stderr. Every error is shown, and the first warnings. */
export function renderProblems(problems: readonly Problem[], paint: Paint): string {
  let warnings = 0;
  const shown = problems.filter(({ level }) => level === "error" || ++warnings <= MOST_WARNINGS);
  const lines = shown.map((problem) => {
    const where = problem.file === null ? "" : `${inline(originOf(problem))}: `;
    const label = (problem.level === "error" ? paint.red : paint.yellow)(`${problem.level}[${problem.code}]`);
    return `${where}${label}: ${inline(problem.message)}\n${problem.help ? `  help: ${inline(problem.help)}\n` : ""}`;
  });
  const rest = problems.length - shown.length;
  return lines.join("") + (rest > 0 ? `${count(rest, "more warning")}; --format json lists them all\n` : "");
}

/** What fits a screen or a log: those that block first, and a long baseline not at all. */
function mostUrgent(outcomes: readonly Outcome[]): Outcome[] {
  const longBaseline = outcomes.filter(({ baseline }) => baseline).length > MOST_BASELINED;
  const others = outcomes.filter(({ blocking, baseline }) => !blocking && !(baseline && longBaseline));
  return [...outcomes.filter(({ blocking }) => blocking), ...others].slice(0, MOST_FINDINGS);
}

export function renderTerminal(report: Report, { paint, includeDismissed, all }: TerminalOptions): string {
  const visible = report.outcomes.filter(isVisible);
  const listed = includeDismissed ? [...visible, ...report.outcomes.filter((outcome) => !isVisible(outcome))] : visible;
  const chosen = new Set(all ? listed : mostUrgent(listed));
  const blocks = listed
    .filter((outcome) => chosen.has(outcome))
    .map((outcome) => `${renderFinding(outcome, report, paint)}\n`);
  const sums = tally(report.outcomes);
  const gate = { pass: paint.green("PASS"), fail: paint.red("FAIL"), error: paint.red("ERROR") }[report.gate];
  const closing = [
    listed.length > chosen.size && `${count(listed.length - chosen.size, "more finding")} not shown; --all lists them`,
    ...report.proposals.map(({ origin, what, acceptedBy }) =>
      inline(`${acceptedBy ? `accepted by ${acceptedBy}` : "proposed"}: ${originOf(origin)}: ${what}`),
    ),
    tallyLine(sums) + (sums.suppressed > 0 && !includeDismissed ? paint.dim(" (--include-dismissed shows them)") : ""),
    criticalIgnoredLine(sums),
    !report.suppressing && "Every suppression is switched off.",
    report.ledger !== null && ledgerLine(report),
    report.incomplete && paint.red("INCOMPLETE: a scan failed or could not be read, so findings may be missing"),
    report.scans.some(({ status }) => status === "partial") && "Coverage is partial: a scanner skipped some code.",
    `${paint.bold(gate)}: ${gateReason(report, sums)}.${report.scans.length > 0 ? ` Risk score ${report.riskScore}/10.` : ""}`,
  ];
  return `${blocks.join("")}${closing.filter(Boolean).join("\n")}\n`;
}
