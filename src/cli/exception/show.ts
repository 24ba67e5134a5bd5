import type { Context, Proposed } from "../../commands/exception/new.ts";
import { placeOf } from "../../model/finding.ts";
import { count } from "../../model/wording.ts";
import { printable } from "../../report/escape/log-text.ts";
import { excerptOf } from "../../report/excerpt.ts";
import { nameOf, severityLabel } from "../../report/phrases.ts";
import { print, printProblems, say } from "../output.ts";

/** The file, every finding that it would hide, and the warnings. */
export function showProposed({ text, hides, problems }: Proposed, { review }: Context): void {
  const report = review?.checked.report;
  print(`\n${printable(text).replace(/^(?=.)/gm, "  ")}\n`);
  if (report && hides && hides.length > 0) {
    say(`It hides ${count(hides.length, "finding")} of this scan:`);
    for (const { finding, state, suppression } of hides) {
      const code = excerptOf(finding, report, 0, 1)[0]?.text.trim() ?? "";
      const already = state === "suppressed" && suppression ? `  (already hidden by ${nameOf(suppression)})` : "";
      say(`  ${finding.id}  ${severityLabel(finding.severity)}  ${placeOf(finding)}  ${code}${already}`);
    }
  }
  printProblems(problems);
}
