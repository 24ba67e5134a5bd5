import type { Check, Citation, Research, Ruled } from "../../model/ruling.ts";
import { bandOf, type Severity } from "../../model/severity.ts";
import { code, fence, prose } from "../escape/markdown.ts";
import { cautionsOf, dismissLines, EXIT_STEP_NAMES } from "./ruling.ts";

function blocks(...parts: string[]): string {
  return parts
    .map((part) => part.trimEnd())
    .filter(Boolean)
    .join("\n\n");
}

function section(heading: string, ...parts: string[]): string {
  const body = blocks(...parts);
  return body && `## ${heading}\n\n${body}`;
}

function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

function severityName(severity: Severity | null): string {
  return severity === null ? "None" : bandOf(severity).replace(/^./, (first) => first.toUpperCase());
}

function cite({ path, line, quote, verified }: Citation): string {
  return `${code(`${path}:${line}`)} ${code(quote)} (${verified ? "found in the file" : "**not verified**"})`;
}

function showCheck({ id, kind, reason, result, explanation, overruled, citations }: Check): string {
  return blocks(
    `### ${result}: ${code(id)} (${kind})`,
    `> ${prose(reason)}`,
    prose(explanation),
    prose(overruled ?? ""),
    bullets(citations.map(cite)),
  );
}

function showResearch({ protocol, claim, status, explanation, citations, urls }: Research): string {
  return blocks(
    `### ${prose(protocol)}: ${status}`,
    `> ${prose(claim)}`,
    prose(explanation),
    bullets([...citations.map(cite), ...urls.map(code)]),
  );
}

/** Everything that led to a ruling, as a Markdown page. */
export function renderTrace({ title, text, finding, ruling }: Omit<Ruled, "cached" | "file">): string {
  const dismiss = dismissLines(finding, ruling);
  const page = blocks(
    `# ${prose(title)}`,
    `Advice from ${code(ruling.model)}, ${ruling.at}. It hides nothing.`,
    section("Verdict", ruling.word),
    section("Final Severity", severityName(ruling.severity)),
    section("Reasoning", prose(ruling.reasoning) || "None given.", bullets(cautionsOf(ruling).map(prose))),
    section("Exit Step", EXIT_STEP_NAMES[ruling.exitStep]),
    section("Finding", `Claimed severity: ${severityName(ruling.claimed)}`, fence(text)),
    section("Steps", bullets(ruling.steps.map(({ step, note }) => `${code(step)} ${prose(note)}`))),
    section("Outside Claims", ...ruling.research.map(showResearch)),
    section("Reasons Tested", ...ruling.checks.map(showCheck)),
    section("If You Agree", dismiss ? fence(dismiss.comment) : ""),
  );
  return `${page}\n`;
}

export function renderNotes(notes: readonly string[]): string {
  return `${blocks("# Validation notes", "Shown to later findings in the batch. They bind nothing.", bullets(notes.map(prose)))}\n`;
}
