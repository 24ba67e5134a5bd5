import { AUDIT_FILE, type Audit, type AuditInput } from "../../../model/audit.ts";
import { DECISIONS_FOLDER } from "../../../model/policy.ts";
import { figure } from "../../../model/wording.ts";
import { heading, type Inline, note, paragraph, type Section, table } from "../document.ts";

const KINDS: Record<AuditInput["kind"], string> = { sarif: "SARIF", policy: "Policy", ledger: "Ledger" };

const STATUSES: Record<AuditInput["status"], Inline> = {
  loaded: { badge: "Loaded", tone: "good" },
  partial: { badge: "INCOMPLETE", tone: "warn" },
  failed: { badge: "NOT LOADED", tone: "bad" },
  absent: { badge: "Not read", tone: "plain" },
};

const MOST_DECISION_ROWS = 10;

/** There is a file for each decision, so those that loaded without remark share a row once they are many. */
function withDecisionsTogether(inputs: readonly AuditInput[]): readonly AuditInput[] {
  const folder = `${DECISIONS_FOLDER}/`;
  const isPlain = ({ name, status, notes }: AuditInput) =>
    name.startsWith(folder) && status === "loaded" && notes.length === 1;
  const [first, ...others] = inputs.filter(isPlain);
  if (!first || others.length < MOST_DECISION_ROWS) return inputs;
  const together = {
    ...first,
    name: folder,
    notes: [`${figure(others.length + 1)} files, each named in ${AUDIT_FILE}`],
  };
  return inputs.flatMap((input) => (input === first ? together : isPlain(input) ? [] : input));
}

export function coverageSection({ inputs }: Audit): Section {
  return {
    id: "coverage",
    title: "Coverage",
    blocks: [
      paragraph("Every input to this audit, and whether it loaded. Policy that did not load suppresses nothing."),
      table(["Input", "Kind", "Status", "Details"], withDecisionsTogether(inputs), ({ name, kind, status, notes }) => [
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
