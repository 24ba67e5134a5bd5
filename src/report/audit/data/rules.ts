import type { AuditRule, Label } from "../../../model/audit.ts";
import type { Finding, Rule } from "../../../model/finding.ts";
import { memo } from "../../../model/grouping.ts";
import { compareText } from "../../../model/order.ts";
import { isVisible, type Outcome, type Report } from "../../../model/outcome.ts";
import type { Scan } from "../../../model/scan.ts";
import type { Tool } from "../../../model/tool.ts";
import { count, oneLine, shorten, some } from "../../../model/wording.ts";
import { webAddress } from "../../escape/markdown.ts";
import { specialityOf, targetsOf } from "./targets.ts";
import { categoriesOf } from "./weaknesses.ts";

/** One rule across every scan of its tool. */
interface Entry {
  tool: Tool;
  rule: Rule;
  /** Those that had it switched on. */
  scans: Scan[];
  outcomes: Outcome[];
}

type Verdict = Pick<AuditRule, "verdict" | "severity" | "basis" | "doubt">;

function filesOf(scans: readonly Scan[]): string {
  return some([...new Set(scans.map(({ file }) => file))]);
}

function failure(visible: readonly Outcome[], suppressed: number): Verdict {
  const findings = visible.map(({ finding }) => finding);
  const doubt = findings.every(({ confidence }) => confidence === "low")
    ? "The scanner has low confidence in every finding."
    : findings.some(({ stale }) => stale)
      ? "The checkout is not the code that was scanned."
      : null;
  const hidden = suppressed > 0 ? `, and ${count(suppressed, "suppressed finding")}` : "";
  const basis = `${count(visible.length, "visible finding")}${hidden}.`;
  return { verdict: "FAIL", severity: findings[0]?.severity ?? null, basis, doubt };
}

function verdictOf({ tool, rule, scans, outcomes }: Entry, report: Report, languages: ReadonlySet<string>): Verdict {
  const given = (verdict: Verdict["verdict"], basis: string, doubt: string | null = null): Verdict => ({
    verdict,
    severity: null,
    basis,
    doubt,
  });
  const visible = outcomes.filter(isVisible);
  if (visible.length > 0) return failure(visible, outcomes.length - visible.length);
  if (outcomes.length > 0) {
    const all = outcomes.length === 1 ? "Its only finding is" : `All ${count(outcomes.length, "finding")} are`;
    return given("PARTIAL", `${all} suppressed, not fixed.`);
  }
  if (scans.length === 0) return given("N/A", "The scanner lists it as switched off.");
  const targets = targetsOf(tool, rule);
  if (targets.length > 0 && languages.size > 0 && !targets.some((name) => languages.has(name)))
    return given("N/A", `The repository has no ${targets[0]}.`, "Its language is inferred from its id.");
  // A shard that failed may have listed no rules at all.
  const broken = report.scans.filter((scan) => scan.tool.key === tool.key && scan.status !== "complete");
  if (broken.length > 0)
    return given("PARTIAL", `No finding, but coverage is incomplete in ${filesOf(broken)}: ${broken[0]?.notes[0]}`);
  if (scans.every((scan) => scan.listsOnlyFiredRules))
    return given("PARTIAL", `No finding, but the rule list of ${tool.name} does not show which rules ran.`);
  const doubt = report.incomplete
    ? "Another scan failed or is missing, and may have held findings of this rule."
    : rule.confidence === "low"
      ? "The scanner has low confidence in this rule."
      : null;
  return given("PASS", `It ran in ${filesOf(scans)} and found nothing.`, doubt);
}

/** Numbers in an id count by value, so that B2 comes before B10. */
function sortKey({ tool, rule }: Entry): string {
  return `${tool.key}\0${rule.id.replace(/\d+/g, (digits) => digits.padStart(12, "0"))}\0${rule.id}`;
}

/** Help is often Markdown. It is shown as text, so a link reads better as its words and then its address. */
function withPlainLinks(help: string): string {
  return help.replace(/\[`?([^[\]`\n]{1,200})`?\]\((https?:[^\s()]{1,500})\)/g, "$1 ($2)");
}

function describe({ tool, rule, outcomes }: Entry): Omit<AuditRule, keyof Verdict | "findings"> {
  const forSolidity =
    specialityOf(tool) === "Solidity" ||
    targetsOf(tool, rule).includes("Solidity") ||
    outcomes.some(({ finding }) => finding.path?.endsWith(".sol"));
  return {
    tool: tool.name,
    id: rule.id,
    title: shorten(oneLine(rule.title === rule.id ? (rule.shortNames.at(-1) ?? rule.id) : rule.title), 120),
    description: rule.description,
    help: withPlainLinks(rule.help),
    helpUri: webAddress(rule.helpUri) ?? null,
    categories: categoriesOf(rule, forSolidity),
  };
}

/** A verdict for every rule that a scanner lists or that fired, by scanner and then by id. */
export function rulesOf(
  report: Report,
  languages: ReadonlySet<string>,
  labelOf: (finding: Finding) => Label,
): AuditRule[] {
  const entries = new Map<string, Entry>();
  const tools = new Map<string, Tool>();
  const entryOf = (tool: Tool, rule: Rule): Entry =>
    memo(entries, `${tool.key}\0${rule.id}`, () => ({
      tool: memo(tools, tool.key, () => tool),
      rule,
      scans: [],
      outcomes: [],
    }));
  for (const scan of report.scans) {
    for (const rule of scan.rules) {
      const entry = entryOf(scan.tool, rule);
      if (rule.enabled) entry.scans.push(scan);
    }
  }
  for (const outcome of report.outcomes) entryOf(outcome.finding.tool, outcome.finding.rule).outcomes.push(outcome);
  return [...entries.values()]
    .map((entry) => ({ entry, key: sortKey(entry) }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ entry }) => ({
      ...describe(entry),
      ...verdictOf(entry, report, languages),
      findings: entry.outcomes.map(({ finding }) => labelOf(finding)),
    }));
}
