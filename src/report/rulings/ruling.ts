import type { Finding } from "../../model/finding.ts";
import type { Problem } from "../../model/problem.ts";
import { type ExitStep, evidenceOf, type Ruled, type Ruling, type Usage } from "../../model/ruling.ts";
import { bandOf, isCritical } from "../../model/severity.ts";
import { count, figure, shorten } from "../../model/wording.ts";
import { inline } from "../escape/log-text.ts";
import { code, fence, prose } from "../escape/markdown.ts";
import type { Paint } from "../terminal.ts";

type Target = Pick<Finding, "id" | "severity">;

export const EXIT_STEP_NAMES: Record<ExitStep, string> = {
  sweep: "1 (sweep)",
  roles: "2 (roles)",
  checks: "4 (checks)",
  confirmation: "5 (confirmation)",
  "neutral-judge": "5 (neutral judge)",
};

/** "DOWNGRADED to low", "VALID, high", "INVALID". */
export function rulingLabel({ word, severity }: Ruling): string {
  if (severity === null || (word !== "VALID" && word !== "DOWNGRADED")) return word;
  return `${word}${word === "VALID" ? "," : " to"} ${bandOf(severity)}`;
}

export function cautionsOf({ flags, gaps }: Ruling): string[] {
  return [...flags, ...gaps.map((gap) => `No answer for ${gap}.`)];
}

/** What a person can post or run to act on the advice. Null unless it goes against a scanner's finding. */
export function dismissLines(finding: Target | null, ruling: Ruling): { comment: string; shell: string } | null {
  if (!finding || (ruling.word !== "INVALID" && ruling.word !== "DOWNGRADED")) return null;
  // The model's words must not pass for an option, or end the quoting in any shell.
  const words = inline(ruling.reasoning)
    .replace(/-{2,}/g, "-")
    .replace(/['\u2018-\u201b]/g, "ʼ");
  const reason = shorten(`On a model ruling of ${rulingLabel(ruling)}: ${words}`, 400);
  const target = `${finding.id}${isCritical(finding.severity) ? " --force" : ""}`;
  const ground = ruling.word === "DOWNGRADED" ? " --as accepted-risk" : "";
  return { comment: `/dismiss ${target} ${reason}`, shell: `reprieve dismiss ${target}${ground} --reason '${reason}'` };
}

/** A short account in Markdown, for a pull request comment. */
export function rulingComment(finding: Target, ruling: Ruling): string {
  const evidence = evidenceOf(ruling)
    .slice(0, 4)
    .map(({ path, line, quote }) => `- ${code(`${path}:${line}`)} ${code(quote)}\n`);
  const cautions = cautionsOf(ruling)
    .slice(0, 4)
    .map((caution) => `- ${prose(caution)}\n`);
  const dismiss = dismissLines(finding, ruling);
  return [
    `**Model advice: ${rulingLabel(ruling)}** (${code(ruling.model)}). It hides nothing.\n`,
    `${prose(shorten(ruling.reasoning, 1_200))}\n`,
    [...evidence, ...cautions].join(""),
    dismiss ? `If you agree:\n\n${fence(dismiss.comment)}` : "",
  ]
    .filter(Boolean)
    .join("\n");
}

export function renderRuling({ id, title, finding, ruling, cached, file }: Ruled, paint: Paint): string {
  const dismiss = dismissLines(finding, ruling);
  const lines = [
    ruling.reasoning,
    ...evidenceOf(ruling).map(({ path, line, quote }) => `${path}:${line}  ${quote}`),
    ...cautionsOf(ruling).map((caution) => `note: ${caution}`),
    `exit step ${EXIT_STEP_NAMES[ruling.exitStep]}${cached ? ", cached" : ""}; trace in ${file}`,
  ].map((line) => `  ${inline(line)}`);
  const action = dismiss
    ? ["  If you agree, run the first or comment the second:", `    ${dismiss.shell}`, `    ${dismiss.comment}`]
    : [];
  return [`${paint.bold(rulingLabel(ruling))}  ${id}  ${inline(title)}`, ...lines, ...action, ""].join("\n");
}

export function usageLine({ calls, inputTokens, outputTokens }: Usage): string {
  return `${count(calls, "call")}, ${figure(inputTokens)} tokens in and ${figure(outputTokens)} out`;
}

export function jsonRulings(rulings: readonly Ruled[], usage: Usage, problems: readonly Problem[]) {
  const entries = rulings.map(({ id, title, finding, ruling, cached, file }) => {
    const { word, claimed, ...rest } = ruling;
    const dismiss = dismissLines(finding, ruling)?.comment ?? null;
    return { id, title, ruling: word, claimedSeverity: claimed, ...rest, cached, file, dismiss };
  });
  return { schema: 1, rulings: entries, usage, problems };
}
