// One finding in full: in the report, on the page and in its own file.
import type { Advice, Audit, AuditFinding, AuditRule, AuditSuppression } from "../../../model/audit.ts";
import { describeAuthor } from "../../../model/decision.ts";
import { bandOf } from "../../../model/severity.ts";
import { lettersOf } from "../../../model/wording.ts";
import { NON_BLOCKING, nameOf, originOf } from "../../phrases.ts";
import { type Block, facts, heading, type Inline, note, onlyIf, paragraph, type Text } from "../document.ts";
import { capitalised, codes, place, ruleOf, severityBadge } from "../pieces.ts";

const NOT_RECORDED = "not recorded";

function statusOf({ state, nonBlockingBecause, baseline, change }: AuditFinding, since: string | null): string {
  const effect = nonBlockingBecause ? `does not block (${NON_BLOCKING[nonBlockingBecause]})` : "blocks the gate";
  return [
    capitalised(state),
    state !== "suppressed" && effect,
    baseline && nonBlockingBecause !== "baseline" && NON_BLOCKING.baseline,
    (change === "new" || change === "back") && `${change} since ${since}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Indented lines are a scanner's own layout, which a paragraph would lose. */
function asWritten(text: string): Block {
  return /\n[\t ]/.test(text) ? { kind: "verbatim", text: text.trim().replaceAll("\t", "  ") } : paragraph(text);
}

function categoryOf({ categories }: AuditRule): Text {
  if (categories.length === 0) return "not stated by the scanner";
  return { commas: categories.map(({ id, name }) => `${id} ${name}`.trim()) };
}

/** SARIF has no field for impact, so this says only what the rating and the category show. */
function impactOf({ tool, severity, overriddenFrom, confidence }: AuditFinding, rule: AuditRule): string {
  const rated = overriddenFrom ?? severity;
  const sure = confidence === "unknown" ? "" : `, with ${confidence} confidence`;
  const known = rule.categories.find(({ consequence }) => consequence !== null);
  return [
    `The rating by ${tool} comes to ${bandOf(rated)} (${rated} of 10)${sure}.`,
    overriddenFrom !== null && `The repository's settings change that to ${severity}.`,
    known && `Weaknesses of this kind (${known.id}) can let an attacker ${known.consequence}.`,
    "The scan does not establish the impact on this system.",
  ]
    .filter(Boolean)
    .join(" ");
}

function evidenceOf({ excerpt, flow, language, stale }: AuditFinding): Block[] {
  const missing = stale
    ? "No excerpt: the checkout is not the code that was scanned."
    : "No excerpt: the finding points at no source code in the checkout.";
  return [
    heading("Evidence"),
    excerpt.length > 0 ? { kind: "code", lines: excerpt, language } : note(missing),
    ...onlyIf(flow.length > 0, paragraph("Data flow and related places, in the scanner's order:"), {
      kind: "steps",
      items: flow.map((step): Inline[] => (step.note === "" ? [place(step)] : [place(step), step.note])),
    }),
  ];
}

function recommendationOf({ fix, message }: AuditFinding, rule: AuditRule): Block[] {
  const { helpUri } = rule;
  // Semgrep gives a rule's message as its help too.
  const isRepeat = rule.help !== "" && lettersOf(rule.help) === lettersOf(message);
  const help = isRepeat ? "" : rule.help;
  const none = help === "" && fix === null && helpUri === null;
  return [
    heading("Recommendation"),
    ...onlyIf(
      none || isRepeat,
      note(isRepeat ? "The scanner's advice is in the description." : "The scanner gives no recommendation."),
    ),
    ...onlyIf(help !== "", asWritten(help)),
    ...onlyIf(fix !== null, paragraph("The scanner suggests this fix:"), { kind: "verbatim", text: fix ?? "" }),
    ...onlyIf(helpUri !== null, paragraph(["More about the rule:", { url: helpUri ?? "" }])),
  ];
}

function suppressionOf(suppression: AuditSuppression, { lapse }: AuditFinding): Block[] {
  const { reason, as, by, on, reviewBy, origin, exception } = suppression;
  return [
    heading(lapse ? "Lapsed suppression" : "Suppression"),
    facts([
      ["Suppression", nameOf(suppression)],
      ["Lapsed because", lapse?.detail],
      ["Name", exception?.name],
      ["Justification", reason || "none given"],
      ["Ground", as?.replace("-", " ")],
      [exception ? "Approved by" : "Decided by", by ? describeAuthor(by) : NOT_RECORDED],
      ["Owner", exception?.owner],
      ["Decided on", on ?? NOT_RECORDED],
      ["Renews", suppression.renews && codes(suppression.renews)],
      ["Review by", reviewBy ?? "no date set"],
      ["Ticket", exception?.ticket],
      ["Covers", exception && codes(exception.paths)],
      ["Only where code matches", exception?.pattern && { code: exception.pattern }],
      ["Recorded in", origin && { code: originOf(origin) }],
    ]),
  ];
}

function adviceOf({ word, severity, reasoning, flags, citations, model, on }: Advice): Block[] {
  return [
    heading("Model advice"),
    note("A language model wrote this. It may be wrong, and it changes no state, severity or score in this audit."),
    facts([
      ["Ruling", word + (severity === null ? "" : `, at severity ${severity}`)],
      ["Model", [{ code: model }, `on ${on}`]],
      ["Reasoning", reasoning],
      ["To weigh", flags.length > 0 && { lines: flags }],
      ["Cites", citations.length > 0 && { lines: citations.map((each) => [place(each), { code: each.quote }]) }],
    ]),
  ];
}

export function findingBlocks(audit: Audit, finding: AuditFinding): Block[] {
  const rule = ruleOf(audit, finding);
  const { suppression, advice, message } = finding;
  return [
    facts([
      ["Severity", severityBadge(finding.severity)],
      ["Rule", [{ code: finding.rule }, `(${finding.tool})`]],
      ["Category", categoryOf(rule)],
      ["Language", finding.language ?? "unknown"],
      ["Place", place(finding)],
      ["Status", statusOf(finding, audit.since)],
      ["Finding id", { code: finding.id }],
    ]),
    ...(suppression ? suppressionOf(suppression, finding) : []),
    heading("Description"),
    asWritten(message),
    ...onlyIf(![message, rule.title, ""].includes(rule.description), paragraph(rule.description)),
    heading("Impact"),
    paragraph(impactOf(finding, rule)),
    ...evidenceOf(finding),
    ...recommendationOf(finding, rule),
    ...(advice ? adviceOf(advice) : []),
  ];
}
