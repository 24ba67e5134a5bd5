import type { Dismissal } from "../../model/decision.ts";
import type { Outcome, Report } from "../../model/outcome.ts";
import type { UpgradeNote } from "../../model/settings.ts";
import type { Verdict, VerdictWord } from "../../model/verdict.ts";
import { count, figure, shorten } from "../../model/wording.ts";
import { inline } from "../escape/log-text.ts";
import { jsonFinding } from "../json.ts";
import { originOf } from "../phrases.ts";
import { type Paint, renderFinding } from "../terminal.ts";

/** A false positive that a scanner upgrade has brought back. */
export interface Resurfaced {
  outcome: Outcome;
  pinnedVersion: string | null;
  reason: string;
  /** The fields of the rule's definition that differ from the pinned ones. */
  changes: { field: string; now: string }[];
  notes: UpgradeNote[];
  lastVerdict: Verdict | null;
  commands: Record<VerdictWord, string>;
}

/** A false positive of which a newer release says nothing. */
export interface Unreported {
  dismissal: Dismissal;
  version: string | null;
  /** The scan was declared full, so it did look there. */
  certain: boolean;
}

export interface Recheck {
  resurfaced: Resurfaced[];
  unreported: Unreported[];
}

const MOST_UNREPORTED = 20;

export function renderResurfaced(
  { outcome, changes, notes, lastVerdict }: Resurfaced,
  report: Report,
  paint: Paint,
): string {
  const { helpUri } = outcome.finding.rule;
  const hints = [
    ...changes.map(({ field, now }) => `the rule's ${field} changed, and is now: ${shorten(now, 300) || "(empty)"}`),
    ...(changes.length === 0 ? ["the rule's definition in the SARIF is unchanged"] : []),
    ...notes.map(({ version, note }) => `your note on ${version}: ${note}`),
    ...(helpUri === null ? [] : [`the rule's page: ${helpUri}`]),
    ...(lastVerdict?.verdict === "known"
      ? [`${lastVerdict.by.name} marked it known on ${lastVerdict.at.slice(0, 10)}`]
      : []),
  ];
  return (
    renderFinding(outcome, report, paint, 2) +
    hints.map((hint) => `  ${paint.blue("hint:")} ${inline(hint)}\n`).join("")
  );
}

export function renderCommands({ commands: { fp, tp, known } }: Resurfaced): string {
  return `  Still a false positive:\n    ${fp}\n  A real problem:\n    ${tp}\n  Seen, and left as it is:\n    ${known}\n`;
}

export function renderUnreported(unreported: readonly Unreported[]): string {
  const head = `${count(unreported.length, "pinned finding is", "pinned findings are")} no longer reported by the new version.\n`;
  if (unreported.length === 0) return head;
  const lines = unreported.slice(0, MOST_UNREPORTED).map(({ dismissal: { finding } }) => {
    const { id, path, line, rule } = finding;
    return `  ${inline(`${id}  ${originOf({ file: path, line })}  ${rule}`)}\n`;
  });
  const rest = unreported.length > MOST_UNREPORTED ? `  and ${figure(unreported.length - MOST_UNREPORTED)} more\n` : "";
  const next = unreported.every(({ certain }) => certain)
    ? "`reprieve prune --write` removes their dismissals.\n"
    : "If this scan covered everything, `reprieve prune --full-scan --write` removes their dismissals.\n";
  return head + lines.join("") + rest + next;
}

/** Fields may be added; none is ever removed or changes its meaning. */
export function jsonRecheck({ resurfaced, unreported }: Recheck): object {
  return {
    resurfaced: resurfaced.map(({ outcome, pinnedVersion, reason, changes, notes, lastVerdict, commands }) => ({
      ...jsonFinding(outcome),
      pinnedVersion,
      toolVersion: outcome.finding.tool.version,
      reason,
      changes,
      notes: notes.map(({ version, note }) => ({ version, note })),
      lastVerdict: lastVerdict?.verdict ?? null,
      commands,
    })),
    noLongerReported: unreported.map(({ dismissal: { id, finding, pin }, version, certain }) => ({
      ...finding,
      dismissal: id,
      pinnedVersion: pin?.version ?? null,
      toolVersion: version,
      certain,
    })),
  };
}
