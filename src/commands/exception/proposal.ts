import { addDays, type Day } from "../../model/day.ts";
import type { Ground } from "../../model/decision.ts";
import type { Finding } from "../../model/finding.ts";
import type { Report } from "../../model/outcome.ts";
import { refuse } from "../../model/problem.ts";
import { MASK } from "../../model/secrets.ts";
import { hasWords } from "../../model/wording.ts";
import { literalGlob } from "../../policy/literal-glob.ts";
import { flaggedCode } from "../../triage/exceptions.ts";

/** A risk that was accepted is looked at again sooner than a scanner's mistake. */
const REVIEW_DAYS: Record<Ground, number> = { "accepted-risk": 90, "false-positive": 180 };
const LONGEST_CODE = 300;
/** Stands for a value that must not be spelled out. No source text holds it: a file that does is binary. */
const HOLE = "\0";

/** It stops at a quote, so that code joined to the string does not pass for the value. */
const ANY_VALUE = "[^\"'`]+";

const STRING = /(["'`])(?:(?!\1)[^\\\n]|\\.)+\1/g;
/** What looks like a credential although no scanner in this run said so. The group is kept. */
const CREDENTIALS = [
  /((?:passw|passphrase|pwd|secret|token|credential|auth|(?:api|access|private).?key)[\w-]*["'\]]*\s*(?::\s*\w+\s*)?(?::=|=>|[:=]=?)\s*[a-z]?["'`])[^"'`\n]+/gi,
  /(:\/\/[^\s/:@]*:)[^\s/@]+(?=@)/g,
  /(^|[^\w+/-])(?=[\w+/-]*\d)(?=[\w+/-]*[a-z])[\w+/-]{20,}/gi,
];

export function proposeReviewDate(today: Day, as: Ground | null, maxReviewDays: number | null): Day {
  return addDays(today, Math.min(REVIEW_DAYS[as ?? "accepted-risk"], maxReviewDays ?? Number.POSITIVE_INFINITY));
}

function withHoles(code: string, { rule, path }: Finding, { secrets }: Report): string {
  // Masked before it is cut, or the start of a secret would be left.
  const masked = secrets
    .mask(code, path)
    .replaceAll(MASK, HOLE)
    .trim()
    .slice(0, 10 * LONGEST_CODE);
  const guarded = CREDENTIALS.reduce((text, credential) => text.replace(credential, `$1${HOLE}`), masked);
  if (!rule.secret) return guarded;
  // Where the value could not be told from the code, any of the code may be the value.
  return masked.includes(HOLE) ? guarded.replace(STRING, `$1${HOLE}$1`) : "";
}

/** The flagged lines as a pattern, with a wildcard for each secret. Undefined when they hold nothing else to go by. */
function proposePattern(finding: Finding, report: Report): string | undefined {
  // A dependency's line is filler, or moves with every install.
  const code = finding.subject === "dependency" ? undefined : flaggedCode(finding, report.source);
  const whole = withHoles(code ?? "", finding, report);
  const kept = [...whole].slice(0, LONGEST_CODE).join("").trim();
  if (!hasWords(kept)) return undefined;
  const pattern = kept
    .replace(/[\\.*+?()[\]{}|^$]/g, "\\$&")
    .replace(/[ \t]*[\r\n][ \t\r\n]*/g, "\\s+")
    .replaceAll(new RegExp(`${HOLE}+`, "g"), ANY_VALUE);
  // Anchored, or it would also cover whatever is later added to the line.
  return `^\\s*${pattern}${kept === whole ? "\\s*$" : ""}`;
}

export interface Scope {
  rule: string;
  tool?: string;
  paths: string[];
  pattern?: string;
}

/** The narrowest scope that covers a finding. */
export function proposeScope(finding: Finding, report: Report): Scope {
  const { id, path, rule, tool, stale } = finding;
  if (stale)
    refuse("stale-scan", `${path} is not the file that was scanned, so the code of ${id} is unknown`, "scan again");
  return {
    rule: rule.key,
    tool: tool.key,
    paths: [path === null ? "**" : literalGlob(path)],
    pattern: proposePattern(finding, report),
  };
}
