import type { AuditLanguage } from "../../../model/audit.ts";
import { groupBy } from "../../../model/grouping.ts";
import { compareText } from "../../../model/order.ts";
import type { Report } from "../../../model/outcome.ts";
import type { Scan } from "../../../model/scan.ts";
import { count } from "../../../model/wording.ts";
import { specialityOf, targetsOf } from "./targets.ts";

export interface CountedFile {
  language: string;
  lines: number;
}

/** What shows that one tool read a language, the strongest sign first. */
function basisOf(
  language: string,
  scans: readonly Scan[],
  flagged: number,
  languageOf: LanguageOf,
): string | undefined {
  if (flagged > 0) return `it reported ${count(flagged, "finding")} there`;
  const ran = scans.filter(({ status }) => status !== "failed");
  const listed = new Set(ran.flatMap(({ artifacts }) => artifacts.filter((path) => languageOf(path) === language)));
  if (listed.size > 0) return `it lists ${count(listed.size, "file")} there`;
  const aimed = ran.flatMap(({ tool, rules }) =>
    rules.filter((rule) => rule.enabled && targetsOf(tool, rule).includes(language)).map(({ id }) => id),
  );
  if (aimed.length > 0) return `inferred: it ran ${count(new Set(aimed).size, "rule")} named for this language`;
  if (!ran.some(({ tool }) => specialityOf(tool) === language)) return undefined;
  return "inferred: it reads only this language, though its SARIF names no file that it read";
}

type LanguageOf = (path: string) => string | null;

export function languagesOf(report: Report, files: readonly CountedFile[], languageOf: LanguageOf): AuditLanguage[] {
  // A secret or a vulnerable package in a file does not show that its code was analysed.
  const analysed = report.outcomes.filter(({ finding }) => finding.subject !== "dependency" && !finding.rule.secret);
  const flagged = groupBy(analysed, ({ finding }) => `${finding.tool.key}\0${languageOf(finding.path ?? "")}`);
  const tools = [...groupBy(report.scans, ({ tool }) => tool.key)];
  return [...groupBy(files, ({ language }) => language)]
    .map(([name, own]) => ({
      name,
      files: own.length,
      lines: own.reduce((sum, { lines }) => sum + lines, 0),
      coveredBy: tools.flatMap(([key, scans]) => {
        const basis = basisOf(name, scans, flagged.get(`${key}\0${name}`)?.length ?? 0, languageOf);
        return basis === undefined ? [] : { tool: scans[0]?.tool.name ?? key, basis };
      }),
    }))
    .sort((a, b) => b.lines - a.lines || compareText(a.name, b.name));
}
