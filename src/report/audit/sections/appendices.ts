import type { Audit } from "../../../model/audit.ts";
import { originOf } from "../../phrases.ts";
import { heading, onlyIf, paragraph, type Section, table } from "../document.ts";
import { NOTHING, place, severityBadge } from "../pieces.ts";
import { changesBlocks } from "./changes.ts";

const LIMITS = [
  "This report is made from scanner output. It is not a manual review, and no finding was confirmed by exploiting it.",
  "A scanner finds only what its rules describe. A rule that passes does not prove the code safe.",
  "SARIF seldom says which files were read, or at which commit. A scan that is not declared full may cover only part of the repository.",
  "Justifications are the team's own words, which reprieve does not judge. Only a name marked as verified by GitHub was authenticated.",
  "A value is masked when a scanner reports it as a secret. A secret that no scanner reported can appear in an excerpt.",
  "Finding numbers hold within this audit only. A finding's id lasts while its file and its flagged code stay the same.",
];

export function appendicesSection(audit: Audit): Section {
  const overridden = audit.findings.filter(({ overriddenFrom }) => overriddenFrom !== null);
  return {
    id: "appendices",
    title: "Appendices",
    blocks: [
      ...changesBlocks(audit),
      heading("Tool versions"),
      table(["Tool", "Version", "Scan", "Declared full"], audit.scans, ({ tool, version, file, full }) => [
        tool,
        version ?? "not stated",
        { code: file },
        full ? "yes" : "no",
      ]),
      paragraph(`This report was written by reprieve ${audit.writtenBy}.`),
      heading("Severity overrides"),
      table(["Rule", "Set to"], audit.overrides, ({ rule, severity }) => [{ code: rule }, severityBadge(severity)]),
      ...onlyIf(
        overridden.length > 0,
        table(["Finding", "Rule", "Place", "From the scanner", "In this audit"], overridden, (each) => [
          { finding: each.label },
          { code: each.rule },
          place(each),
          String(each.overriddenFrom),
          String(each.severity),
        ]),
      ),
      heading("Errors and warnings"),
      table(["Level", "Where", "Message"], audit.problems, (problem) => [
        { badge: problem.level, tone: problem.level === "error" ? "bad" : "warn" },
        problem.file === null ? NOTHING : { code: originOf(problem) },
        problem.message,
      ]),
      heading("Limits of the method"),
      { kind: "list", items: LIMITS },
    ],
  };
}
