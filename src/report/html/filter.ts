import type { Audit, AuditFinding } from "../../model/audit.ts";
import { bandOf } from "../../model/severity.ts";
import { placeText, ruleOf } from "../audit/pieces.ts";

/** An empty value admits everything. */
export interface Filter {
  search: string;
  state: string;
  /** A band. */
  severity: string;
  tool: string;
  rule: string;
}

export const NO_FILTER: Filter = { search: "", state: "", severity: "", tool: "", rule: "" };

export function isFiltering(filter: Filter): boolean {
  return Object.values(filter).some((value) => value !== "");
}

const searchable = new WeakMap<AuditFinding, string>();

function textOf(audit: Audit, finding: AuditFinding): string {
  const known = searchable.get(finding);
  if (known !== undefined) return known;
  const { label, id, tool, rule, message, suppression, excerpt, trace } = finding;
  const { title, categories } = ruleOf(audit, finding);
  const text = [
    ...[label, id, tool, rule, title, placeText(finding), trace.symbol, message],
    ...categories.map((category) => `${category.id} ${category.name}`),
    ...[suppression?.id, suppression?.reason, suppression?.by?.name, suppression?.exception?.owner],
    ...excerpt.map((line) => (line.flagged ? line.text : "")),
  ]
    .join("\n")
    .toLowerCase();
  searchable.set(finding, text);
  return text;
}

/** A search finds the findings that hold all of its words. */
export function filtered(audit: Audit, findings: readonly AuditFinding[], filter: Filter): AuditFinding[] {
  const words = filter.search.toLowerCase().split(/\s+/).filter(Boolean);
  const admits = (wanted: string, value: string): boolean => wanted === "" || wanted === value;
  return findings.filter(
    (finding) =>
      admits(filter.state, finding.state) &&
      admits(filter.severity, bandOf(finding.severity)) &&
      admits(filter.tool, finding.tool) &&
      admits(filter.rule, finding.rule) &&
      words.every((word) => textOf(audit, finding).includes(word)),
  );
}
