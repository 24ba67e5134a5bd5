import type { Finding, Span } from "../model/finding.ts";
import { overlaps, type Range, type SourceFile } from "../model/source.ts";
import type { Dialect } from "./dialects/dialect.ts";

/** Hard-coded password, key and credentials. */
const SECRET_WEAKNESSES = [259, 321, 798];
const SECRET_RULE =
  /^(B10[567]|G101|CKV_SECRET_\d+)$|(^|[./])(secrets?|gitleaks)[./]|hard.?coded.{0,20}(secret|passw|credential|token|key)|(^|[./_-])(api|private|secret|access)[_-]?(key|token)s?$|(generic|detected|exposed|leaked)[_-].{0,30}(secret|key|token)/i;
const LITERAL = /(?<!\\)"((?:[^"\\\n]|\\.){1,4000})"|(?<!\\)'((?:[^'\\\n]|\\.){1,4000})'|`([^`\n]{1,4000})`|""|''/g;
const NAMED_VALUE =
  /^[\s-]*(?:(?:export|const|let|var|ENV|ARG)\s+)?["']?([A-Za-z_][\w.-]{0,80})["']?(\s*)(?::=|=>|[:=])(\s*)(?!\/\/|=)(\S.*)$/;
/** How far around a region to look for the quotes that enclose it. */
const REACH = 4000;

export function isAboutSecrets(id: string, tags: readonly string[], weaknesses: readonly number[]): boolean {
  return (
    SECRET_RULE.test(id.slice(-300)) ||
    tags.some((tag) => /^secrets?$/i.test(tag)) ||
    weaknesses.some((weakness) => SECRET_WEAKNESSES.includes(weakness))
  );
}

/** The values that a finding about a secret points at, from the best evidence there is. */
export function secretsOf(
  { span, snippet, message, stale }: Finding,
  file: SourceFile | undefined,
  dialect: Dialect,
): string[] {
  const exact = dialect.quotedSecret?.(message) ?? (dialect.snippetIsSecret ? snippet : null);
  if (exact !== null) return [exact];
  if (file && span && !stale) return secretsInFile(file, span);
  if (snippet !== null) return secretsIn(snippet);
  return [...message.matchAll(/(["'`])(\S{4,}?)\1/g)].map((match) => match[2] ?? "");
}

/** The secret values in a region of a file. Scanners flag the value, its literal or its whole statement. */
export function secretsInFile(file: SourceFile, span: Span): string[] {
  const flagged = file.rangeOf(span);
  const from = Math.max(file.startOf(span.line), flagged.start - REACH);
  const code = file.text.slice(from, Math.min(file.endOf(span.endLine), flagged.end + REACH));
  const values = secretsIn(code, { start: flagged.start - from, end: flagged.end - from });
  // Some rules flag only the first line of a private key.
  const key = /^-----BEGIN [^\n]*PRIVATE KEY[^\n]*\n([\s\S]*?)-----END /.exec(
    file.text.substr(from + code.indexOf("-----BEGIN "), 20_000),
  );
  return key?.[1] ? [...values, key[1]] : values;
}

/** When it cannot tell the value from the code around it, the whole region counts as the secret. */
function secretsIn(code: string, flagged: Range = { start: 0, end: code.length }): string[] {
  const values: string[] = [];
  let uncovered = code.slice(flagged.start, flagged.end);
  for (const match of code.matchAll(LITERAL)) {
    const literal = { start: match.index, end: match.index + match[0].length };
    const value = match[1] ?? match[2] ?? match[3];
    if (value === undefined || !overlaps(literal, flagged)) continue;
    const inside = literal.start <= flagged.start && flagged.end <= literal.end;
    const isName =
      /^\s*(:|=>|\]\s*=[^=])/.test(code.slice(literal.end, literal.end + 20)) && /^[\w.-]{1,40}$/.test(value);
    if (inside) return [value, ...(literal.start < flagged.start && flagged.end < literal.end ? [uncovered] : [])];
    if (!isName) values.push(value);
  }
  if (values.length > 0 && !/"""|'''|`[^`]*\n|\n[^\n"']*\n/.test(uncovered)) return values;
  // Columns can be one out, so take in the rest of the words at either end.
  const before = /[^\s"'`=:,;(<>]*$/.exec(code.slice(Math.max(flagged.start - 200, 0), flagged.start))?.[0] ?? "";
  const after = /^[^\s"'`,;)<>]*/.exec(code.slice(flagged.end))?.[0] ?? "";
  uncovered = before + uncovered + after;
  return [...values, ...uncovered.split("\n").flatMap(unquotedValues)];
}

function unquotedValues(line: string): string[] {
  const [, name = "", spaceBefore, spaceAfter, value] = NAMED_VALUE.exec(line) ?? [];
  const isName = spaceBefore || spaceAfter || /^[A-Z_]+$|key|token|secret|pass|pwd|auth|cred|ur[il]|dsn/i.test(name);
  const whole = (value !== undefined && isName ? value : line).replace(/^[\s"'`]+|(?<![\s"'`,;])[\s"'`,;]+$/g, "");
  // Lone punctuation, such as a closing bracket, is no secret. A comment after the value must not disguise it.
  return /\w/.test(whole) ? [whole, whole.split(/\s(?:#|\/\/)/)[0] ?? whole] : [];
}
