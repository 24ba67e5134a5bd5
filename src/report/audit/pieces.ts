// Small pieces of text that several sections share.
import type { Audit, AuditFinding, AuditRule, Label } from "../../model/audit.ts";
import { bandOf, type Severity } from "../../model/severity.ts";
import { figure } from "../../model/wording.ts";
import { originOf, severityLabel } from "../phrases.ts";
import type { Inline, Text } from "./document.ts";

export const NOTHING = "—";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function severityBadge(severity: Severity): Inline {
  return { badge: capitalised(severityLabel(severity)), tone: bandOf(severity) };
}

export function placeText({ path, line }: Pick<AuditFinding, "path" | "line">): string {
  return originOf({ file: path, line }) || "(no location)";
}

export function place(at: Pick<AuditFinding, "path" | "line">): Inline {
  return { code: placeText(at) };
}

export function codes(names: readonly string[]): Inline {
  return names.length === 0 ? NOTHING : { commas: names.map((code) => ({ code })) };
}

/** The first `most`, and then how many more there are. */
export function capped<T>(items: readonly T[], most: number, show: (item: T) => Text): Text[] {
  const rest = items.length - most;
  return [...items.slice(0, most).map(show), ...(rest > 0 ? [`and ${figure(rest)} more`] : [])];
}

export function references(labels: readonly Label[]): Inline {
  return labels.length === 0 ? NOTHING : { commas: capped(labels, 20, (finding) => ({ finding })) };
}

export function isVisibleLabel(label: Label): boolean {
  return label.startsWith("F");
}

export function visibleIn({ findings }: Audit): AuditFinding[] {
  return findings.filter(({ state }) => state !== "suppressed");
}

export function suppressedIn({ findings }: Audit): AuditFinding[] {
  return findings.filter(({ state }) => state === "suppressed");
}

export function ruleOf(audit: Audit, finding: AuditFinding): AuditRule {
  return audit.rules[finding.ruleIndex] as AuditRule;
}

export function issueFile(label: Label): string {
  return `SECURITY-ISSUE-${label.slice(2)}.md`;
}
