import { IMPORT_FORMATS, type ImportFormat } from "../../model/import.ts";
import { inMebibytes, LIMITS } from "../../model/limits.ts";
import { refuse } from "../../model/problem.ts";
import { figure } from "../../model/wording.ts";
import { readAlerts } from "./code-scanning.ts";
import { readCrimes } from "./crimes.ts";
import type { Context, Entry, Reader } from "./entry.ts";
import { FINGERPRINT, readGitleaksignore } from "./gitleaks.ts";
import { linesOf } from "./lines.ts";
import { readOsvScanner } from "./osv-scanner.ts";
import { readRugproof } from "./rugproof.ts";
import { readSemgrepignore } from "./semgrep.ts";
import { readSlitherDb } from "./slither.ts";
import { readSnyk } from "./snyk.ts";
import { isTrivyId, readTrivyignore, readTrivyYaml } from "./trivy.ts";
import { wholeText } from "./whole-text.ts";

const READERS: Record<ImportFormat, Reader> = {
  "code-scanning": readAlerts,
  crimes: readCrimes,
  gitleaksignore: readGitleaksignore,
  "osv-scanner": readOsvScanner,
  rugproof: readRugproof,
  semgrepignore: readSemgrepignore,
  "slither-db": readSlitherDb,
  snyk: readSnyk,
  trivyignore: readTrivyignore,
  "trivyignore-yaml": readTrivyYaml,
};

const JSON_START = /^\s*(\{\s*"|(\[\s*){1,2}[{\]])/;

/** Marks are looked for in the text, so that a broken file is still recognised, and its error names the line. */
const JSON_MARKS: [ImportFormat, RegExp][] = [
  ["crimes", /"report_type"\s*:\s*"suppressions"|^\s*\{(?![\s\S]*"runs")[\s\S]*"suppressions"\s*:/],
  ["code-scanning", /^\s*\[[\s\S]*"most_recent_instance"\s*:/],
  ["slither-db", /^\s*\[[\s\S]*"(elements|check)"\s*:/],
];

const TEXT_MARKS: [ImportFormat, RegExp][] = [
  ["osv-scanner", /^[ \t]*(\[\[ *)?(IgnoredVulns|PackageOverrides) *(\]\]|=)/m],
  ["trivyignore-yaml", /^(vulnerabilities|misconfigurations|secrets|licenses):(\s|$)/m],
  ["snyk", /^(version: +["']?v\d|patch:(\s|$))|^ +["']?(SNYK-|snyk:lic:|npm:)/m],
  ["rugproof", /^(severity_threshold|chains):\s|^ignore: *\n *- +id:/m],
];

const NAMES: [ImportFormat, RegExp][] = [
  ["trivyignore-yaml", /trivyignore.*\.ya?ml$/],
  ["trivyignore", /trivyignore/],
  ["gitleaksignore", /(git|better)leaksignore/],
  ["semgrepignore", /semgrepignore/],
  ["snyk", /\.snyk$/],
  ["osv-scanner", /osv-scanner.*\.toml$/],
  ["rugproof", /rugproof.*\.ya?ml$/],
  ["slither-db", /slither.*db\.json$/],
  ["crimes", /^suppressions\.json$/],
  ["code-scanning", /alerts.*\.json$/],
];

function firstFor(text: string, table: readonly [ImportFormat, RegExp][]): ImportFormat | undefined {
  return table.find(([, mark]) => mark.test(text))?.[0];
}

function byLines(text: string, name: string): ImportFormat | undefined {
  const rows = linesOf(text).map((line) => line.text.trim());
  const most = (test: (row: string) => boolean): boolean => rows.filter(test).length * 2 > rows.length;
  if (most((row) => FINGERPRINT.test(row))) return "gitleaksignore";
  // Patterns under the name of another tool's file, such as .gitignore, were never meant for Semgrep.
  if (name.endsWith("ignore") && name.startsWith(".")) return undefined;
  const isWords = (row: string): boolean => /^\w[\w.+:-]*(\s+(\w+:\S|#).*)?$/.test(row);
  if (rows.some((row) => isTrivyId(row) || /\sexp:\d/.test(row)) && most(isWords)) return "trivyignore";
  const isPatterns = rows.every((row) => /^(:include\s+)?[^\s"<>=;]+$/.test(row));
  return isPatterns && most((row) => /[/*]|^:include/.test(row)) ? "semgrepignore" : undefined;
}

/** Structure says most, then the file's name, then the look of its lines. */
function recognise(text: string, file: string): ImportFormat {
  const name = file.slice(file.lastIndexOf("/") + 1).toLowerCase();
  const isJson = JSON_START.test(text);
  const format =
    firstFor(text, isJson ? JSON_MARKS : TEXT_MARKS) ??
    firstFor(name, NAMES) ??
    (isJson ? undefined : byLines(text, name));
  const help = `name its format with --from: ${IMPORT_FORMATS.join(", ")}`;
  const cause = text.trim() === "" ? "is empty" : "is not a list that reprieve recognises";
  return format ?? refuse("unknown-format", cause, help, { file });
}

/** Another tool's list, as entries in the order of their lines. */
export function readList(
  saved: string,
  context: Context,
  from?: ImportFormat,
): { format: ImportFormat; entries: Entry[] } {
  const { file } = context;
  if (saved.length > LIMITS.policyFileBytes && !JSON_START.test(saved))
    refuse("too-large", `is larger than the limit of ${inMebibytes(LIMITS.policyFileBytes)}`, "split it up", { file });
  const text = wholeText(saved, file);
  const format = from ?? recognise(text, file);
  const entries = READERS[format](text, context);
  if (entries.length > LIMITS.exceptions)
    refuse("too-large", `has more than ${figure(LIMITS.exceptions)} entries`, "use a baseline", { file });
  return { format, entries: entries.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}
