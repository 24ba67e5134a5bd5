import type { Proposal } from "../../model/outcome.ts";
import { type Entry, handleOf, type PullFindings, placeOfEntry } from "../../model/pull-findings.ts";
import { count, figure, shorten } from "../../model/wording.ts";
import { code, fence, prose, row, tableHead } from "../escape/markdown.ts";
import { ledgerLine, NON_BLOCKING, originOf, severityLabel } from "../phrases.ts";

const GATES = { pass: "✅ reprieve: pass", fail: "❌ reprieve: fail", error: "⛔ reprieve: error" };
/** Six sections of this size stay under GitHub's limit for a comment. */
const SECTION_LENGTH = 9000;
const SECTION_ROWS = 50;

/** As many rows as fit, and how many that was. */
export function fitting(rows: readonly string[]): { text: string; shown: number } {
  let text = "";
  let shown = 0;
  for (const each of rows.slice(0, SECTION_ROWS)) {
    if (text.length + each.length > SECTION_LENGTH) break;
    text += each;
    shown++;
  }
  return { text: shown < rows.length ? `${text}\n…and ${figure(rows.length - shown)} more.\n` : text, shown };
}

function findingTable(entries: readonly Entry[], last: string, detail: (entry: Entry) => string): string {
  const rows = entries.map((entry) => {
    const { id, severity, rule } = entry.finding;
    return row([
      code(id),
      severityLabel(severity),
      code(shorten(rule, 120)),
      code(shorten(placeOfEntry(entry), 200)),
      prose(shorten(detail(entry), 200)),
    ]);
  });
  return tableHead(["Id", "Severity", "Rule", "Where", last]) + fitting(rows).text;
}

function proposalSection(proposals: readonly Proposal[]): string {
  const waiting = proposals.filter(({ acceptedBy }) => acceptedBy === null);
  const rows = [...waiting, ...proposals.filter(({ acceptedBy }) => acceptedBy !== null)].map((proposal) =>
    row([
      code(handleOf(proposal)),
      code(shorten(originOf(proposal.origin), 200)),
      prose(shorten(proposal.what, 400)),
      proposal.acceptedBy === null ? "**Proposed**" : `Accepted by ${code(shorten(proposal.acceptedBy, 100))}`,
    ]),
  );
  const { text, shown } = fitting(rows);
  const command = `/accept ${waiting.slice(0, shown).map(handleOf).join(" ")}`;
  const advice =
    waiting.length > 0 ? `\nWhat is proposed hides nothing until a maintainer comments:\n\n${fence(command)}` : "";
  return `### What this pull request loosens\n\n${tableHead(["Id", "Where", "Change", "Status"])}${text}${advice}`;
}

/** A clean pull request gets no comment. */
export function isWorthSummarising({ gate, proposals, entries, problems }: PullFindings): boolean {
  return (
    gate !== "pass" ||
    proposals.length + problems.length > 0 ||
    entries.some((entry) => entry.concerned && entry.state !== "suppressed")
  );
}

export function summaryComment(findings: PullFindings, runUrl: string | null): string {
  const { gate, reason, problems, proposals, entries, others, head } = findings;
  const visible = entries.filter(({ state, blocking }) => state !== "suppressed" && !blocking);
  const blocking = entries.filter((entry) => entry.blocking);
  const harmless = visible.filter(({ concerned }) => concerned);
  const existing = visible.filter(({ concerned }) => !concerned);
  const hidden = entries.filter(({ state, concerned }) => state === "suppressed" && concerned);
  const what = ({ lapse, message }: Entry) => (lapse ? `Resurfaced because ${lapse}` : message);
  const why = ({ nonBlockingBecause }: Entry) => (nonBlockingBecause ? NON_BLOCKING[nonBlockingBecause] : "");
  const sections = [
    `## ${GATES[gate]}\n\n${prose(shorten(reason, 500))}\n`,
    problems.length > 0 &&
      `### Problems\n\n${fitting(problems.map((problem) => `- ${prose(shorten(problem, 600))}\n`)).text}`,
    blocking.length > 0 &&
      `### What blocks\n\n${findingTable(blocking, "Finding", what)}\nFix these, or comment \`/dismiss <id> <reason>\` for one that is safe as it is.\n`,
    proposals.length > 0 && proposalSection(proposals),
    harmless.length > 0 && `### In this change, and not blocking\n\n${findingTable(harmless, "Why not", why)}`,
    hidden.length > 0 &&
      `### Hidden in this change\n\n${findingTable(hidden, "Hidden by", ({ suppression }) => suppression ?? "")}`,
    existing.length > 0 &&
      `<details><summary>${count(existing.length, "pre-existing finding")}</summary>\n\n${findingTable(existing, "Finding", what)}\n</details>\n`,
    [
      `<sub>For ${head.slice(0, 12)}. ${ledgerLine(findings)}`,
      others.length > 0 &&
        `${count(others.length, "further finding is", "further findings are")} only in the job summary.`,
      runUrl && `[Full report](${runUrl}).`,
      "Comment `/help` for the commands.</sub>\n",
    ]
      .filter(Boolean)
      .join(" "),
  ];
  return sections.filter(Boolean).join("\n");
}
