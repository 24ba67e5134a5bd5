import type { Audit, AuditFinding, Contracts, EntryPoint } from "../../../model/audit.ts";
import { count, some } from "../../../model/wording.ts";
import { accountOf } from "../../phrases.ts";
import { type Block, facts, heading, note, onlyIf, type Section, table } from "../document.ts";
import { codes, isVisibleLabel, place, references, ruleOf, severityBadge } from "../pieces.ts";

export function contractsSection({ entryPoints, state, leftOut, unparsed }: Contracts): Section {
  return {
    id: "solidity",
    title: "Solidity Entry Points and State",
    blocks: [
      ...onlyIf(unparsed.length > 0, {
        kind: "alert",
        text: `These tables may lack rows from ${some(unparsed, 10)}, which could not be parsed in full.`,
      }),
      ...onlyIf(
        leftOut > 0,
        note(`Left out: ${count(leftOut, "file")} of dependencies, tests, scripts or ignored paths, without findings.`),
      ),
      heading("Entry-point matrix"),
      note(
        "Each public or external function, under the contract that defines it. A finding counts for the function that it starts in, not for that function's callers. Each function with findings has a worksheet.",
      ),
      table(["Function", "Visibility", "Mutability", "Modifiers", "Open", "Suppressed"], entryPoints, (each) => [
        {
          lines: [
            { code: `${each.contract}.${each.signature}` },
            each.worksheet ? [place(each), { file: each.worksheet }] : place(each),
          ],
        },
        each.visibility,
        each.mutability,
        codes(each.modifiers),
        references(each.findings.filter(isVisibleLabel)),
        references(each.findings.filter((label) => !isVisibleLabel(label))),
      ]),
      heading("State table"),
      note(
        "Direct writes only: assignment, increment, delete, push and pop. Writes through a storage pointer, a library or assembly are not traced.",
      ),
      table(["Variable", "Type", "Assigned directly by"], state, (each) => [
        { lines: [{ code: `${each.contract}.${each.name}` }, place(each)] },
        { code: each.kind === "mutable" ? each.type : `${each.type} ${each.kind}` },
        codes(each.writers),
      ]),
    ],
  };
}

function questionsFor({ modifiers, mutability, writes }: EntryPoint, findings: readonly AuditFinding[]): string[] {
  const changesState = mutability !== "view" && mutability !== "pure";
  return [
    ...findings.map(({ label, state }) =>
      state === "suppressed" ? `Does the justification for ${label} still hold?` : `Can ${label} be exploited?`,
    ),
    modifiers.length > 0 && "Do its modifiers admit only the intended callers?",
    modifiers.length === 0 && changesState && "It has no modifier. Should anyone be able to call it?",
    mutability === "payable" && "Is all the value that it receives accounted for?",
    writes.length > 0 && "Is its state written before any external call?",
  ].filter((question) => question !== false);
}

export function worksheetBlocks(audit: Audit, entry: EntryPoint, findings: readonly AuditFinding[]): Block[] {
  const shown = entry.code.at(-1)?.number ?? entry.endLine;
  return [
    facts([
      ["Place", place(entry)],
      ["Visibility", entry.visibility],
      ["Mutability", entry.mutability],
      ["Modifiers", codes(entry.modifiers)],
      ["Assigns directly", codes(entry.writes)],
    ]),
    heading("Code"),
    { kind: "code", lines: entry.code, language: "Solidity" },
    ...onlyIf(shown < entry.endLine, note(`The function goes on to line ${entry.endLine}.`)),
    heading("Findings"),
    table(["Finding", "Severity", "Rule", "State", "Description"], findings, (finding) => [
      { finding: finding.label },
      severityBadge(finding.severity),
      { lines: [{ code: finding.rule }, ruleOf(audit, finding).title] },
      { lines: [finding.state, ...(finding.suppression ? [accountOf(finding.suppression)] : [])] },
      finding.message,
    ]),
    heading("For the reviewer"),
    { kind: "checklist", items: questionsFor(entry, findings) },
  ];
}
