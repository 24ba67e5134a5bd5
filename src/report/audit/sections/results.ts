import {
  type Audit,
  type AuditFinding,
  type AuditRule,
  RULE_VERDICTS,
  type RuleVerdict,
} from "../../../model/audit.ts";
import { groupBy } from "../../../model/grouping.ts";
import { figure } from "../../../model/wording.ts";
import {
  type Block,
  facts,
  heading,
  type Inline,
  note,
  type Section,
  type Text,
  type Tone,
  table,
} from "../document.ts";
import { capped, place, severityBadge, visibleIn } from "../pieces.ts";

const TONES: Record<RuleVerdict, Tone> = { PASS: "good", FAIL: "bad", PARTIAL: "warn", "N/A": "plain" };
const MOST_PLACES = 25;

function verdictBadge({ verdict, severity, doubt }: AuditRule): Inline {
  return { badge: `[${verdict}${severity === null ? "" : `-${severity}`}]${doubt ? "*" : ""}`, tone: TONES[verdict] };
}

function countOf(rules: readonly AuditRule[], verdict: RuleVerdict): number {
  return rules.filter((rule) => rule.verdict === verdict).length;
}

function passRate(rules: readonly AuditRule[]): string {
  const [passed, applicable] = [countOf(rules, "PASS"), rules.length - countOf(rules, "N/A")];
  if (applicable === 0) return "no applicable rule";
  // Rounding must not turn one failure in a thousand into 100%.
  const percent = Math.min(Math.round((passed * 100) / applicable), passed < applicable ? 99 : 100);
  return `${percent}% (${figure(passed)} of ${figure(applicable)})`;
}

/** What a scanner's list of rules cannot show. */
function listCaveats({ scans, rules }: Audit): string[] {
  const ruled = new Set(rules.map(({ tool }) => tool));
  return [...groupBy(scans, ({ tool }) => tool)].flatMap(([tool, own]) => {
    if (own.some((scan) => scan.listsOnlyFiredRules))
      return `${tool} lists only the rules that fired, so no pass is claimed for it. What else it checked is unknown.`;
    return ruled.has(tool) ? [] : `${tool} lists no rules, so what it checked is unknown.`;
  });
}

function metrics(audit: Audit): Block[] {
  const { rules, findings, scans } = audit;
  const visible = visibleIn(audit);
  const inState = (state: AuditFinding["state"]): string =>
    `${figure(findings.filter((finding) => finding.state === state).length)} ${state}`;
  const [rulesOf, findingsOf] = [groupBy(rules, ({ tool }) => tool), groupBy(findings, ({ tool }) => tool)];
  return [
    heading("Metrics"),
    facts([
      [
        "Findings",
        `${figure(findings.length)}: ${inState("open")}, ${inState("resurfaced")}, ${inState("suppressed")}`,
      ],
      [
        "Rules",
        `${figure(rules.length)}: ${RULE_VERDICTS.map((each) => `${figure(countOf(rules, each))} ${each}`).join(", ")}`,
      ],
      ["Pass rate without N/A", passRate(rules)],
      ["Highest severity", visible[0] ? severityBadge(visible[0].severity) : "no visible finding"],
    ]),
    table(
      ["Scanner", ...RULE_VERDICTS, "Pass rate", "Visible", "Suppressed"],
      [...groupBy(scans, ({ tool }) => tool)],
      ([tool, own]) => {
        const [listed, found] = [rulesOf.get(tool) ?? [], findingsOf.get(tool) ?? []];
        const suppressed = found.filter(({ state }) => state === "suppressed").length;
        return [
          tool,
          ...RULE_VERDICTS.map((verdict) => figure(countOf(listed, verdict))),
          own.some((scan) => scan.listsOnlyFiredRules) ? "unknown" : passRate(listed),
          figure(found.length - suppressed),
          figure(suppressed),
        ];
      },
      "No scan ran.",
    ),
  ];
}

export function resultsSection(audit: Audit): Section {
  const byRule = groupBy(audit.findings, ({ ruleIndex }) => audit.rules[ruleIndex]);
  const row = (rule: AuditRule): Text[] => {
    const all = byRule.get(rule) ?? [];
    const shown = rule.verdict === "FAIL" ? all.filter(({ state }) => state !== "suppressed") : all;
    const places = capped(shown, MOST_PLACES, (finding) => [{ finding: finding.label }, place(finding)]);
    const doubt = rule.doubt ? [[{ strong: "Lower confidence:" }, rule.doubt]] : [];
    return [verdictBadge(rule), { code: rule.id }, rule.tool, { lines: [rule.basis, ...places, ...doubt] }];
  };
  return {
    id: "results",
    title: "Detailed Results",
    blocks: [
      note(
        "One verdict for each rule that a scanner says it ran. The number after FAIL is the severity of the rule's worst visible finding. An asterisk marks lower confidence, and the row says why.",
      ),
      ...listCaveats(audit).map(note),
      table(["Verdict", "Rule", "Scanner", "Basis"], audit.rules, row, "The scanners list no rules."),
      ...metrics(audit),
    ],
  };
}
