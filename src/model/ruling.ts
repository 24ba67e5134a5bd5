import type { Anchor } from "./anchor.ts";
import type { Recorded } from "./decision.ts";
import type { Finding } from "./finding.ts";
import type { Severity } from "./severity.ts";

export const RULINGS_FOLDER = ".reprieve/rulings";
export const JUDGE_FILES = { traces: "validated_issues", results: "validation_results", notes: "validation_notes.md" };
export const JUDGE_DEFAULTS = { maxCalls: 500, timeout: 180, parallel: 10 } as const;

/** INCOMPLETE: the report lacks a place, a mechanism or an impact. UNEXAMINED: the model gave too little to rule on. */
export const RULING_WORDS = ["VALID", "INVALID", "DOWNGRADED", "INCOMPLETE", "UNEXAMINED"] as const;
export type RulingWord = (typeof RULING_WORDS)[number];

export const EXIT_STEPS = ["sweep", "roles", "checks", "confirmation", "neutral-judge"] as const;
export type ExitStep = (typeof EXIT_STEPS)[number];

export const CHECK_RESULTS = ["HOLDS", "FAILS", "UNCERTAIN"] as const;
export type CheckResult = (typeof CHECK_RESULTS)[number];

export const CLAIM_STATUSES = ["confirmed", "refuted", "unverified"] as const;

export interface Citation {
  path: string;
  line: number;
  quote: string;
  /** reprieve found the quote at that place in the file. */
  verified: boolean;
}

/** One reason why the finding might be wrong, and how it fared. */
export interface Check {
  /** The library's id, or `specific-N` for a reason written for this finding. */
  id: string;
  kind: "generic" | "specific";
  reason: string;
  result: CheckResult;
  explanation: string;
  citations: Citation[];
  /** Why the result is not the one that the checker gave. */
  overruled: string | null;
}

/** What was learnt about a claim on an outside protocol or library. */
export interface Research {
  protocol: string;
  claim: string;
  status: (typeof CLAIM_STATUSES)[number];
  explanation: string;
  citations: Citation[];
  urls: string[];
}

/** The judge's advice on a finding. It hides nothing, and all its text is untrusted. */
export interface Ruling {
  word: RulingWord;
  /** Null when it is INVALID, or when no severity was claimed or could be estimated. */
  severity: Severity | null;
  /** What the scanner or the report said. */
  claimed: Severity | null;
  exitStep: ExitStep;
  reasoning: string;
  /** What a reader should weigh: a file out of scope, a role that is not trusted, no source. */
  flags: string[];
  /** The steps that got no usable answer. A ruling with gaps is made again on the next run. */
  gaps: string[];
  steps: { step: string; note: string }[];
  research: Research[];
  checks: Check[];
  model: string;
  /** An ISO 8601 instant. */
  at: string;
}

/** A ruling on a scanner's finding, bound to the code that was examined. */
export interface CachedRuling {
  finding: Recorded;
  anchor: Anchor;
  ruling: Ruling;
}

/** A ruling with what it is about, and the file that holds its trace. */
export interface Ruled {
  id: string;
  title: string;
  text: string;
  /** Null for a written report. */
  finding: Finding | null;
  ruling: Ruling;
  cached: boolean;
  file: string;
}

export function isExamined(ruling: Ruling): boolean {
  return ruling.word !== "UNEXAMINED";
}

/** The true citations of the reasons that held. */
export function evidenceOf(ruling: Pick<Ruling, "checks">): Citation[] {
  const cited = ruling.checks.flatMap((check) => (check.result === "HOLDS" ? check.citations : []));
  return [
    ...new Map(cited.filter((each) => each.verified).map((each) => [`${each.path}:${each.line}`, each])).values(),
  ];
}

/** What a run of the judge cost. */
export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}
