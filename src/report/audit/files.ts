import { AUDIT_FILE, type Audit } from "../../model/audit.ts";
import { pageOf } from "../html/page.tsx";
import { type Block, note, paragraph } from "./document.ts";
import { auditJson } from "./json.ts";
import { Markdown } from "./markdown.ts";
import { issueFile, visibleIn } from "./pieces.ts";
import { sectionsOf } from "./sections/all.ts";
import { worksheetBlocks } from "./sections/contracts.ts";
import { roadmapSection } from "./sections/roadmap.ts";
import { suppressionsCsv } from "./suppressions-csv.ts";

function* report(audit: Audit): Iterable<string> {
  const markdown = new Markdown(audit);
  yield* markdown.titled(`Security Audit Report: ${audit.repository}`, [], 1);
  for (const { title, blocks } of sectionsOf(audit)) yield* markdown.titled(title, blocks, 2);
}

/** Each file of the audit folder, by its path there. Nothing is rendered until it is read. */
export function* filesOf(audit: Audit): Iterable<[string, Iterable<string>]> {
  const markdown = new Markdown(audit);
  const context: Block[] = [
    note([`Part of ${audit.name}, of ${audit.date}. See`, { file: "REPORT.md" }]),
    ...(audit.gaps.length > 0 ? [paragraph("The scans are INCOMPLETE, so findings may be missing.")] : []),
  ];
  const roadmap = roadmapSection(audit);
  yield ["REPORT.md", report(audit)];
  yield ["report.html", pageOf(audit)];
  yield ["roadmap.md", markdown.titled(roadmap.title, [...context, ...roadmap.blocks], 1)];
  yield ["suppressions.csv", [suppressionsCsv(audit)]];
  yield [AUDIT_FILE, auditJson(audit)];
  for (const finding of visibleIn(audit)) yield [issueFile(finding.label), markdown.finding(finding, 1)];

  const byLabel = new Map(audit.findings.map((finding) => [finding.label, finding]));
  const below = new Markdown(audit, "../");
  for (const entry of audit.contracts?.entryPoints ?? []) {
    if (entry.worksheet === null) continue;
    const blocks = worksheetBlocks(
      audit,
      entry,
      entry.findings.flatMap((label) => byLabel.get(label) ?? []),
    );
    const title = ["Worksheet:", { code: `${entry.contract}.${entry.signature}` }];
    yield [entry.worksheet, below.titled(title, [...context, ...blocks], 1)];
  }
}
