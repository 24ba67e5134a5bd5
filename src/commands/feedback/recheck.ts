import { type Dismissal, type Pin, standing } from "../../model/decision.ts";
import type { Finding } from "../../model/finding.ts";
import type { Outcome } from "../../model/outcome.ts";
import { ranInFull } from "../../model/scan.ts";
import { pinLevelFor, type UpgradeNote } from "../../model/settings.ts";
import { isCritical } from "../../model/severity.ts";
import { latestVerdicts } from "../../model/verdict.ts";
import { commandLine } from "../../report/escape/command-line.ts";
import type { Recheck, Resurfaced, Unreported } from "../../report/feedback/recheck.ts";
import { changedFields, definitionOf, isNewer, lapseOfPin } from "../../triage/pins.ts";
import type { Checked } from "../check.ts";
import { dismissalBehind } from "../dismiss.ts";

/** The notes on this rule, for the releases after the pinned one and up to the one that ran. */
function notesFor({ tool, rule }: Finding, pin: Pin, notes: readonly UpgradeNote[]): UpgradeNote[] {
  const names = [null, rule.id, rule.key, ...rule.shortNames];
  return notes.filter(({ tool: key, rule: name, version }) => {
    if (key !== tool.key || !names.includes(name)) return false;
    const ahead = isNewer(version, tool.version, "patch");
    // Where releases cannot be put in order, a note too many does less harm than one too few.
    return ahead !== true && (isNewer(version, pin.version, "patch") ?? version !== pin.version);
  });
}

function commandsFor({ id, severity }: Finding, reason: string, flags: readonly string[]): Resurfaced["commands"] {
  const command = (...rest: string[]): string => commandLine(["feedback", id, ...flags, "--verdict", ...rest]);
  return {
    fp: command("fp", ...(isCritical(severity) ? ["--force"] : []), "--note", reason),
    tp: command("tp"),
    known: command("known"),
  };
}

/** A release that also raised the rule's severity is an upgrade all the same. Changed code is a matter for a new review. */
function upgradedPin(outcome: Outcome, { report }: Checked): Pin | undefined {
  const { lapse, finding } = outcome;
  const pin = dismissalBehind(outcome)?.pin;
  if (!pin || (lapse?.because !== "scanner-upgraded" && lapse?.because !== "severity-rose")) return undefined;
  return lapseOfPin(pin, pinLevelFor(report.policy.settings, finding.tool.key), finding) ? pin : undefined;
}

/** Pinned false positives whose code is still there, and of which a newer release says nothing. */
async function unreportedIn({ report: { outcomes, policy, scans }, survey }: Checked): Promise<Unreported[]> {
  const matched = new Set<Dismissal>(outcomes.flatMap(({ dismissals }) => dismissals));
  const reported = new Set(outcomes.map(({ finding }) => finding.id));
  const unreported: Unreported[] = [];
  for (const dismissal of standing(policy.decisions)) {
    const { pin, finding, anchor } = dismissal;
    if (!pin || matched.has(dismissal) || reported.has(finding.id)) continue;
    const own = scans.filter(({ tool }) => tool.key === finding.tool);
    const newer = own.find(({ tool }) => isNewer(tool.version, pin.version, "patch") ?? tool.version !== pin.version);
    if (!newer || own.some(({ status }) => status === "failed")) continue;
    if (anchor.reviewed.length > 0 && (await survey.isGone(finding.path, anchor.symbol))) continue;
    unreported.push({ dismissal, version: newer.tool.version, certain: ranInFull(scans, finding.tool) });
  }
  return unreported;
}

/** What a scanner upgrade did to the pinned false positives. `flags` go into the commands that it spells out. */
export async function recheck(checked: Checked, flags: readonly string[]): Promise<Recheck> {
  const { outcomes, policy } = checked.report;
  const latest = latestVerdicts(policy.verdicts);
  const resurfaced = outcomes.flatMap((outcome): Resurfaced[] => {
    const { finding, suppression } = outcome;
    const pin = upgradedPin(outcome, checked);
    if (!pin || !suppression) return [];
    const definition = definitionOf(finding.rule);
    const { reason } = suppression;
    return [
      {
        outcome,
        pinnedVersion: pin.version,
        reason,
        changes: changedFields(pin, finding).map((field) => ({
          field,
          now: [definition[field] ?? ""].flat().join(", "),
        })),
        notes: notesFor(finding, pin, policy.settings.upgradeNotes),
        lastVerdict: latest.get(finding.id) ?? null,
        commands: commandsFor(finding, reason, flags),
      },
    ];
  });
  return { resurfaced, unreported: await unreportedIn(checked) };
}
