import type { Audit, AuditInput } from "../../../model/audit.ts";
import { figure } from "../../../model/wording.ts";
import { heading, type Inline, note, paragraph, type Section, table } from "../document.ts";

const KINDS: Record<AuditInput["kind"], string> = { sarif: "SARIF", policy: "Policy", ledger: "Ledger" };

const STATUSES: Record<AuditInput["status"], Inline> = {
  loaded: { badge: "Loaded", tone: "good" },
  partial: { badge: "INCOMPLETE", tone: "warn" },
  failed: { badge: "NOT LOADED", tone: "bad" },
  absent: { badge: "Not read", tone: "plain" },
};

export function coverageSection({ inputs }: Audit): Section {
  return {
    id: "coverage",
    title: "Coverage",
    blocks: [
      paragraph("Every input to this audit, and whether it loaded. Policy that did not load suppresses nothing."),
      table(["Input", "Kind", "Status", "Details"], inputs, ({ name, kind, status, notes }) => [
        { code: name },
        KINDS[kind],
        STATUSES[status],
        { lines: notes },
      ]),
    ],
  };
}

export function scopeSection({ languages }: Audit): Section {
  return {
    id: "scope",
    title: "Scope and Methodology",
    blocks: [
      table(
        ["Language", "Files", "Lines", "Covered by"],
        languages,
        ({ name, files, lines, coveredBy }) => [
          name,
          figure(files),
          figure(lines),
          coveredBy.length === 0
            ? [{ badge: "No scanner", tone: "warn" }, "(nothing in the SARIF shows that one read it)"]
            : { lines: coveredBy.map(({ tool, basis }) => `${tool}: ${basis}`) },
        ],
        "No source files were found in the checkout.",
      ),
      note(
        "Languages are told from file names, and lines include blanks and comments. Most scanners do not list the files that they read, so a covered language is not proof that every file was.",
      ),
      heading("Method"),
      paragraph(
        "reprieve read the scanners' results, put their ratings on one scale from 1 to 10, and applied the suppressions that the repository records. A finding is visible unless a valid, current suppression hides it. The risk score is the severity of the worst visible finding, raised to 10 when that is critical, and 1 when there is none.",
      ),
    ],
  };
}
