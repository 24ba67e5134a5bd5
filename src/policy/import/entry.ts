import type * as z from "zod/mini";
import { addDays, type Day } from "../../model/day.ts";
import type { Ground } from "../../model/decision.ts";
import type { Finding, Rule } from "../../model/finding.ts";
import type { Problem } from "../../model/problem.ts";
import type { Source } from "../../model/source.ts";
import { validate } from "../validation.ts";

/** With a tool, the `check_id` that selects all of its rules. */
export const EVERY_RULE = "*";

/** What a reader may know of the file and of the repository around it. */
export interface Context {
  /** As messages name it. */
  file: string;
  /** The repository folder that the file governs; empty for the top. */
  folder: string;
  source: Pick<Source, "file" | "paths">;
  /** A file of the repository that the imported one includes. */
  read(path: string): string | undefined;
  hasCommit(commit: string): boolean;
  /** A file as a commit has it, with LF line ends. Empty if it had none; undefined if this clone lacks the commit. */
  textAt(commit: string, path: string): string | undefined;
}

/** A rule within paths, which becomes an exception. */
export interface RuleScope {
  kind: "rule";
  tool: string;
  rule: string;
  /** Globs from the top of the repository. */
  paths: string[];
  /** Which of a scan's rules the entry means, where that is more or less than the one with its id. */
  fits?(rule: Rule): boolean;
}

/** The findings that an entry means, or why that cannot be told. */
export type Selected = Finding[] | string;

/** Findings that are there today, which become dismissals. */
export interface FindingScope {
  kind: "findings";
  tool: string;
  /** Only findings in this file are offered to `select`. */
  path?: string;
  select(findings: readonly Finding[], symbolOf: (finding: Finding) => Promise<string>): Selected | Promise<Selected>;
}

export interface NoScope {
  kind: "none";
  why: string;
}

/** One entry of another tool's list. */
export interface Entry {
  line: number | null;
  /** What its author would know it by. */
  label: string;
  scope: RuleScope | FindingScope | NoScope;
  reason?: string | null;
  /** The last whole day on which its own tool honours it. */
  lastDay?: Day;
  as?: Ground;
  /** Who decided, as the list says. */
  by?: string | null;
  /** The scanner's version, past whose minor it no longer holds. */
  pinnedTo?: string;
  /** How what is imported differs from the entry. */
  note?: string;
}

export type Reader = (text: string, context: Context) => Entry[];

export function leftOut(line: number | null, label: string, why: string): Entry {
  return { line, label, scope: { kind: "none", why } };
}

/** These tools stop at an instant, and a review date holds to the end of its day. So the day of that instant is lost. */
export function dayBefore(expiry: Day | undefined): Day | undefined {
  return expiry && addDays(expiry, -1);
}

/** An entry's fields, or what is wrong with them. Nothing is forgiven: a misspelt or emptied key may have narrowed it. */
export function fieldsOf<T extends object>(schema: z.ZodMiniType<T>, value: unknown): T | string {
  const problems: Problem[] = [];
  const fields = validate(schema, value, { file: "", lineOf: () => null }, problems, { typedByHand: false });
  const told = ({ message, help }: Problem): string => (help?.startsWith("did you") ? `${message} (${help})` : message);
  return fields ?? problems.map(told).join("; ");
}

/** For an entry that stands for one finding. */
export function onlyOne(fitting: Finding[]): Selected {
  return fitting.length > 1 ? `it stands for one finding, and ${fitting.length} fit it` : fitting;
}
