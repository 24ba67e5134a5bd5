import { BAND_FLOOR, type Confidence, type Severity } from "../model/severity.ts";
import type { Dialect } from "./dialects/dialect.ts";
import type { Json } from "./json.ts";

/** GitHub's bands for `security-severity`, each split in two. */
const SCORES: [from: number, severity: Severity][] = [
  [9.5, 10],
  [9, 9],
  [8, 8],
  [7, 7],
  [5.5, 6],
  [4, 5],
  [2, 4],
  [0, 3],
];
const WORDS = new Map<string, Severity>([...Object.entries(BAND_FLOOR), ["moderate", 5], ["informational", 1]]);
const WORD_PROPERTIES = ["security-severity", "issue_severity", "zizmor/severity", "qodanaSeverity", "severity"];
const LEVELS = new Map<string, Severity>([
  ["error", 7],
  ["warning", 5],
  ["note", 3],
  ["none", 1],
]);
const CONFIDENCE_PROPERTIES = ["issue_confidence", "zizmor/confidence", "confidence"];
const CONFIDENCES = new Map<string, Confidence>([
  ["very-high", "high"],
  ["high", "high"],
  ["medium", "medium"],
  ["low", "low"],
]);

function lookUp<T>(table: ReadonlyMap<string, T>, word: unknown): T | undefined {
  return typeof word === "string" ? table.get(word.trim().toLowerCase()) : undefined;
}

function firstOf<T>(table: ReadonlyMap<string, T>, properties: Json, names: readonly string[]): T | undefined {
  for (const name of names) {
    const found = lookUp(table, properties[name]);
    if (found !== undefined) return found;
  }
  return undefined;
}

export function severityByScore(properties: Json): Severity | undefined {
  const value = properties["security-severity"];
  const score = typeof value === "string" || typeof value === "number" ? Number(value) : 0;
  return score > 0 && score <= 10 ? SCORES.find(([from]) => score >= from)?.[1] : undefined;
}

export function severityByWord(properties: Json): Severity | undefined {
  return firstOf(WORDS, properties, WORD_PROPERTIES);
}

export function severityByLevel(level: unknown, dialect: Dialect): Severity | undefined {
  const usual = lookUp(LEVELS, level);
  return usual && (dialect.levels?.[String(level)] ?? usual);
}

export function statedConfidence(properties: Json): Confidence | undefined {
  return firstOf(CONFIDENCES, properties, CONFIDENCE_PROPERTIES);
}

export function confidenceByPrecision(properties: Json): Confidence | undefined {
  return lookUp(CONFIDENCES, properties.precision);
}
