import { type Author, describeAuthor } from "../../model/decision.ts";
import { groupBy } from "../../model/grouping.ts";
import { compareText } from "../../model/order.ts";
import type { Verdict, VerdictWord } from "../../model/verdict.ts";
import { countVerdicts } from "../../model/verdict-history.ts";
import { count, figure, shorten } from "../../model/wording.ts";
import { columns } from "../columns.ts";
import { code, prose, row, tableHead } from "../escape/markdown.ts";
import { originOf } from "../phrases.ts";
import { rateOf } from "./verdict-summary.ts";

/** Fields may be added; none is ever removed or changes its meaning. */
export interface JsonVerdict {
  at: string;
  by: Author;
  tool: string;
  toolVersion: string | null;
  rule: string;
  finding: string;
  path: string | null;
  line: number | null;
  severity: number;
  verdict: VerdictWord;
  note: string;
  resurfacedFrom: string | null;
  repository?: string;
}

export function jsonVerdict({
  at,
  by,
  finding,
  toolVersion,
  verdict,
  note,
  resurfacedFrom,
  repository,
}: Verdict): JsonVerdict {
  const { id, tool, rule, path, line, severity } = finding;
  return {
    at,
    by,
    tool,
    toolVersion,
    rule,
    finding: id,
    path,
    line,
    severity,
    verdict,
    note,
    resurfacedFrom,
    repository,
  };
}

function placeOf({ finding: { path, line }, repository }: Verdict): string {
  const place = originOf({ file: path, line }) || "(no location)";
  return repository === undefined ? place : `${repository}: ${place}`;
}

export function renderVerdicts(verdicts: readonly Verdict[]): string {
  return columns([
    ["DATE", "FINDING", "VERDICT", "SCANNER", "RULE", "PLACE", "BY", "NOTE"],
    ...verdicts.map((each) => {
      const { at, finding, verdict, toolVersion, by, note } = each;
      return [
        at.slice(0, 10),
        finding.id,
        verdict,
        `${finding.tool} ${toolVersion ?? ""}`,
        finding.rule,
        placeOf(each),
        by.name,
        shorten(note, 200),
      ];
    }),
  ]);
}

/** Columns are only ever added, at the end. */
const COLUMNS: Record<string, (verdict: Verdict) => string | number | null> = {
  at: ({ at }) => at,
  by: ({ by }) => by.name,
  by_source: ({ by }) => by.source,
  tool: ({ finding }) => finding.tool,
  tool_version: ({ toolVersion }) => toolVersion,
  rule: ({ finding }) => finding.rule,
  finding: ({ finding }) => finding.id,
  path: ({ finding }) => finding.path,
  line: ({ finding }) => finding.line,
  severity: ({ finding }) => finding.severity,
  verdict: ({ verdict }) => verdict,
  note: ({ note }) => note,
  resurfaced_from: ({ resurfacedFrom }) => resurfacedFrom,
  repository: ({ repository }) => repository ?? null,
};

/** For a spreadsheet. */
export function verdictRows(verdicts: readonly Verdict[]): (string | number | null)[][] {
  return [Object.keys(COLUMNS), ...verdicts.map((each) => Object.values(COLUMNS).map((cellOf) => cellOf(each)))];
}

function ruleSection(verdicts: readonly Verdict[], stands: ReadonlySet<Verdict>): string {
  const { tool, rule } = (verdicts[0] as Verdict).finding;
  const counts = countVerdicts(verdicts.filter((verdict) => stands.has(verdict)));
  const { findings, fp, tp, known } = counts;
  const tally =
    findings === 0
      ? ""
      : `False-positive rate: ${rateOf(counts)} (${figure(fp)} fp, ${figure(tp)} tp, ${figure(known)} known).\n\n`;
  const rows = verdicts.map((each) =>
    row([
      each.at.slice(0, 10),
      stands.has(each) ? each.verdict : `${each.verdict} (superseded)`,
      code(each.finding.id),
      code(placeOf(each)),
      code(each.toolVersion ?? "") +
        (each.resurfacedFrom === null ? "" : `, resurfaced from ${code(each.resurfacedFrom)}`),
      prose(describeAuthor(each.by)),
      prose(each.note),
    ]),
  );
  const head = tableHead(["Date", "Verdict", "Finding", "Place", "Version", "By", "Note"]);
  return `\n## ${code(rule)} (${prose(tool)})\n\n${tally}${head}${rows.join("")}`;
}

/** One section for each rule. `stands` holds the verdicts that no later one has superseded. */
export function verdictsInMarkdown(verdicts: readonly Verdict[], stands: ReadonlySet<Verdict>): string {
  const sections = [...groupBy(verdicts, ({ finding }) => `${finding.tool}\0${finding.rule}`)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, own]) => ruleSection(own, stands));
  return `# Scanner feedback\n\n${count(verdicts.length, "verdict")} on ${count(sections.length, "rule")}.\n${sections.join("")}`;
}
