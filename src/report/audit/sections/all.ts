import type { Audit } from "../../../model/audit.ts";
import type { Section } from "../document.ts";
import { appendicesSection } from "./appendices.ts";
import { contractsSection } from "./contracts.ts";
import { coverageSection, scopeSection } from "./coverage.ts";
import { findingsSection, suppressedSection } from "./findings.ts";
import { resultsSection } from "./results.ts";
import { roadmapSection } from "./roadmap.ts";
import { summarySection } from "./summary.ts";
import { weaknessesSection } from "./weaknesses.ts";

export function sectionsOf(audit: Audit): Section[] {
  return [
    summarySection(audit),
    coverageSection(audit),
    scopeSection(audit),
    findingsSection(audit),
    suppressedSection(audit),
    resultsSection(audit),
    weaknessesSection(audit),
    ...(audit.contracts ? [contractsSection(audit.contracts)] : []),
    roadmapSection(audit),
    appendicesSection(audit),
  ];
}
