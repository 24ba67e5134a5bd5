import { type Audit, RULE_VERDICTS } from "../../../model/audit.ts";
import { BAND_FLOOR, bandOf, isCritical, type Severity } from "../../../model/severity.ts";
import { count, figure, shorten, some } from "../../../model/wording.ts";
import { severityLabel } from "../../phrases.ts";
import { facts, heading, onlyIf, paragraph, type Section, type Tone, table } from "../document.ts";
import { capitalised, placeText, ruleOf, suppressedIn, visibleIn } from "../pieces.ts";
import { changesLine } from "./changes.ts";

export interface Release {
  headline: string;
  tone: Tone;
  /** Follows the headline and a colon. */
  because: string;
}

/** Stricter than the gate: neither a baseline nor a lenient threshold makes a high finding fit to release. */
export function releaseOf(audit: Audit): Release {
  const visible = visibleIn(audit);
  const urgent = visible.filter(({ severity }) => severity >= BAND_FLOOR.high).length;
  const blocking = visible.filter(({ nonBlockingBecause }) => nonBlockingBecause === null).length;
  const unfit = (because: string): Release => ({ headline: "Not fit to release", tone: "bad", because });
  const unknown = (because: string): Release => ({ headline: "Not shown to be fit to release", tone: "warn", because });
  if (urgent > 0) return unfit(`${count(urgent, "finding")} of severity 7 or more must be fixed or reviewed first`);
  if (blocking > 0)
    return unfit(`${count(blocking, "finding blocks", "findings block")} at the repository's own threshold`);
  if (audit.gaps.length > 0) return unknown("the scans are INCOMPLETE, so findings may be missing");
  if (audit.gate !== "pass") return unknown(`the gate does not pass, with ${audit.gateReason}`);
  return {
    headline: "Fit to release, as far as these scans show",
    tone: "good",
    because: "no visible finding reaches severity 7",
  };
}

/** Two to four of them. */
export function sentencesOf(audit: Audit): string {
  const [visible, suppressed] = [visibleIn(audit), suppressedIn(audit)];
  const { headline, because } = releaseOf(audit);
  const worst = visible.slice(0, 3).map((each) => {
    const title = shorten(ruleOf(audit, each).title, 70).replace(/\.$/, "");
    return `${each.label} (${title} at ${placeText(each)}, ${severityLabel(each.severity)})`;
  });
  const named = worst.length > 1 ? `are ${worst.slice(0, -1).join(", ")} and ${worst.at(-1)}` : `is ${worst[0]}`;
  const critical = suppressed.filter(({ severity }) => isCritical(severity)).length;
  const uncovered = audit.languages.filter(({ coveredBy }) => coveredBy.length === 0).map(({ name }) => name);
  const hidden = `${figure(suppressed.length)} suppressed${critical > 0 ? ` (${figure(critical)} of those critical)` : ""}`;
  return [
    `The scans report ${count(audit.findings.length, "finding")}${audit.findings.length > 0 ? `: ${figure(visible.length)} visible and ${hidden}` : ""}.`,
    worst.length > 0 && `The worst visible ${named}.`,
    uncovered.length > 0 && `No scanner is shown to cover ${some(uncovered)}.`,
    `${headline}: ${because}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export interface SeverityCount {
  severity: Severity;
  visible: number;
  suppressed: number;
}

/** From 10 down to 1. */
export function severityCounts({ findings }: Audit): SeverityCount[] {
  return Array.from({ length: 10 }, (_slot, index) => {
    const own = findings.filter(({ severity }) => severity === 10 - index);
    const suppressed = own.filter(({ state }) => state === "suppressed").length;
    return { severity: 10 - index, visible: own.length - suppressed, suppressed };
  });
}

function scopeOf({ languages, scans }: Audit): string {
  const tools = [...new Set(scans.map(({ tool }) => tool))];
  const scanned = tools.length > 0 ? `scanned by ${some(tools, 6)}` : "no scan ran";
  if (languages.length === 0) return `no source files found; ${scanned}`;
  const total = (key: "files" | "lines"): number => languages.reduce((sum, language) => sum + language[key], 0);
  const names = languages.map(({ name }) => name);
  return `${count(total("files"), "file")}, ${count(total("lines"), "line")} (${some(names, 4)}); ${scanned}`;
}

export function summarySection(audit: Audit): Section {
  const { repository, commit, uncommitted, date, riskScore, gaps, rules, gate, gateReason } = audit;
  const score = `Repository Risk Score: ${riskScore}/10 (${bandOf(riskScore).toUpperCase()})`;
  const counts = table(["Severity", "Label", "Visible", "Suppressed"], severityCounts(audit), (each) => [
    String(each.severity),
    capitalised(bandOf(each.severity)),
    figure(each.visible),
    figure(each.suppressed),
  ]);
  return {
    id: "summary",
    title: "Executive Summary",
    blocks: [
      ...onlyIf(gaps.length > 0, {
        kind: "alert",
        text: {
          lines: [[{ strong: "INCOMPLETE." }, "Findings may be missing, and the score may be too low."], ...gaps],
        },
      }),
      facts([
        ["Repository", repository],
        ["Commit", commit ? [{ code: commit }, ...(uncommitted ? ["with uncommitted changes"] : [])] : "none"],
        ["Date", date],
        ["Scope", scopeOf(audit)],
        ["Gate", `${gate}: ${gateReason}`],
        ["Suppressions", !audit.suppressing && "turned off for this audit"],
        [`Since ${audit.since}`, audit.since !== null && changesLine(audit)],
      ]),
      { kind: "figure", figure: "verdict", otherwise: [paragraph({ strong: score }), paragraph(sentencesOf(audit))] },
      heading("Findings by severity"),
      { kind: "figure", figure: "severities", otherwise: [counts] },
      heading("Rules checked"),
      table([...RULE_VERDICTS, "Total"], [rules], (all) => [
        ...RULE_VERDICTS.map((verdict) => figure(all.filter((rule) => rule.verdict === verdict).length)),
        figure(all.length),
      ]),
    ],
  };
}
