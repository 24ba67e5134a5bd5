// The audit as a document. Markdown and HTML render the same blocks, so they cannot say different things.
// Every string is plain text, which the renderer escapes. The page's script runs this too: nothing here needs Node.
import type { AuditFinding, CodeLine, Label } from "../../model/audit.ts";
import type { Band } from "../../model/severity.ts";

export type Tone = Band | "good" | "warn" | "bad" | "plain";

export type Inline =
  | string
  | { code: string }
  /** `badge` and `strong` are only ever reprieve's own words. */
  | { badge: string; tone: Tone }
  | { strong: string }
  | { url: string }
  | { finding: Label }
  /** Another file of the audit folder. */
  | { file: string }
  | { commas: Text[] }
  | { lines: Text[] };

/** Pieces are set with a space between them. */
export type Text = Inline | Inline[];

/** Rows are made on demand, since a page shows few of them. */
export interface Table {
  kind: "table";
  head: string[];
  length: number;
  row(index: number): Text[];
}

export interface Facts {
  kind: "facts";
  facts: [name: string, value: Text][];
}

export type Block =
  | { kind: "heading" | "paragraph" | "note" | "alert"; text: Text }
  | { kind: "list" | "steps" | "checklist"; items: Text[] }
  | { kind: "code"; lines: CodeLine[]; language: string | null }
  | { kind: "verbatim"; text: string }
  | Facts
  | Table
  /** The page draws these, and Markdown has only `otherwise`. */
  | { kind: "figure"; figure: "verdict" | "severities" | "timeline"; otherwise: Block[] }
  /** The page lists all of `findings`, and Markdown those of `fromSeverity` and up. */
  | { kind: "findings"; findings: AuditFinding[]; fromSeverity: number };

export interface Section {
  id: string;
  title: string;
  blocks: Block[];
}

export const heading = (text: Text): Block => ({ kind: "heading", text });
export const paragraph = (text: Text): Block => ({ kind: "paragraph", text });
export const note = (text: Text): Block => ({ kind: "note", text });

/** A table, or the sentence `otherwise` when it would have no rows. */
export function table<T>(head: string[], items: readonly T[], row: (item: T) => Text[], otherwise = "None."): Block {
  if (items.length === 0) return paragraph(otherwise);
  return { kind: "table", head, length: items.length, row: (index) => row(items[index] as T) };
}

/** Leaves out the facts that have no value. */
export function facts(all: [name: string, value: Text | null | undefined | false][]): Facts {
  return { kind: "facts", facts: all.filter((fact): fact is [string, Text] => Boolean(fact[1])) };
}

export function onlyIf(condition: unknown, ...blocks: Block[]): Block[] {
  return condition ? blocks : [];
}
