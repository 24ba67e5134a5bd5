import type { Finding, Rule, Span } from "../../model/finding.ts";
import type { Confidence, Severity } from "../../model/severity.ts";
import type { SourceFile } from "../../model/source.ts";
import type { Json } from "../json.ts";

/** A place that a message names. */
export interface Citation {
  path: string;
  span: Span;
  note: string;
}

/** Where one scanner's SARIF means more, or less, than the specification says. */
export interface Dialect {
  /** Paths are not percent-encoded. */
  rawPaths?: true;
  /** Columns count UTF-8 bytes. */
  byteColumns?: true;
  /** Its columns are always 1, and say nothing of where a region ends. */
  fillerColumns?: true;
  /** Every location of a result is a finding of its own. */
  findingPerLocation?: true;
  /** Its regions are whole functions or contracts. */
  elementRegions?: true;
  listsOnlyFiredRules?: true;
  /** All that it finds are secrets. */
  secretScanner?: true;
  /** A snippet is the secret itself, unless it is redacted. */
  snippetIsSecret?: true;
  /** Its `precision` is the same on every rule. */
  fillerPrecision?: true;
  /** Why a run with no results proves nothing. */
  emptyRunDoubt?: string;
  /** Tool version strings that say nothing about the release. */
  fillerVersion?: RegExp;
  names?(id: string): Pick<Rule, "key" | "shortNames">;
  /** Overrides every other source of severity. */
  ruleSeverity?(id: string): Severity | undefined;
  /** In place of the usual meaning of each level. */
  levels?: Record<string, Severity>;
  confidence?(id: string, tags: readonly string[]): Confidence | undefined;
  /** `name@version`, when the result is about a dependency. */
  dependency?(message: string, location: Json): string | undefined;
  detail?(message: string): string;
  citations?(message: string): Citation[];
  /** Whether the message shows that the file has changed since the scan. */
  contradicts?(finding: Finding, file: SourceFile): boolean;
  reference?(result: Json): string | undefined;
  /** The secret that the message quotes. */
  quotedSecret?(message: string): string | undefined;
}
