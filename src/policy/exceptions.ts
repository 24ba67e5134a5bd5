import * as z from "zod/mini";
import { GROUNDS } from "../model/decision.ts";
import type { CodePattern, Exception } from "../model/exception.ts";
import { groupBy, memo } from "../model/grouping.ts";
import { LIMITS } from "../model/limits.ts";
import { attempt, error, type Problem, warning } from "../model/problem.ts";
import type { Tree } from "../model/source.ts";
import { toolKey } from "../model/tool.ts";
import { figure } from "../model/wording.ts";
import { parseCodePattern } from "./code-pattern.ts";
import { day, described, field, formatVersion, Invalid, listOf, oneOf, words } from "./fields.ts";
import { parseGlob } from "./glob.ts";
import { isMapping, validate } from "./validation.ts";
import { parseYaml, type YamlFile, type YamlPath } from "./yaml.ts";
import { readYamlFiles } from "./yaml-files.ts";

const INACTIVE = ["inactive", "draft", "proposed", "pending", "expired", "retired", "revoked", "rejected", "disabled"];

export const exceptionSchema = z.strictObject({
  version: described(z.optional(formatVersion()), "The format's version. 1 when left out."),
  id: described(words(), "A name that no other exception has, such as EXC-001."),
  name: described(z.optional(words()), "A short title."),
  status: described(words(), "Anything but `active` hides nothing."),
  check_id: described(
    words(),
    "The rule: its exact id, Slither's detector name, or the last dotted parts of a Semgrep id. With `tool`, `*` is every rule of that scanner.",
  ),
  tool: described(z.optional(words()), "Only this scanner's findings."),
  justification: described(
    words(),
    "Why these findings are safe to hide. 30 characters at least to hide a critical one.",
  ),
  as: described(z.optional(oneOf(GROUNDS)), "`false-positive` or `accepted-risk`."),
  scope: z.strictObject({
    paths: described(listOf(field(parseGlob)), "Globs from the top of the repository. One of them must match."),
    code_pattern: described(z.optional(z.string()), "An RE2 pattern that must occur in the flagged lines."),
  }),
  review_by: described(day(), "The last day on which it holds, in UTC."),
  owner: described(z.optional(words()), "Who reviews it when it falls due."),
  approved_by: described(z.optional(words()), "Who approved it."),
  ticket: described(z.optional(words()), "Where it was discussed."),
});

export function isYaml(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

/** Each exception of a file, which may hold one, a list, or several documents. */
export function entriesOf(yaml: YamlFile): { value: unknown; path: YamlPath }[] {
  return yaml.documents.flatMap((document, index) => {
    if (Array.isArray(document)) return document.map((value, item) => ({ value, path: [index, item] }));
    return document === null || document === undefined || document === "" ? [] : { value: document, path: [index] };
  });
}

function isTooMany(amount: number, problems: Problem[]): boolean {
  if (amount <= LIMITS.exceptions) return false;
  problems.push(
    error("too-large", `there are more than ${figure(LIMITS.exceptions)} exceptions`, "merge them, or use a baseline"),
  );
  return true;
}

/** Compiled patterns by their text: many exceptions share one. */
type Patterns = Map<string, Promise<CodePattern | Invalid>>;

export function parseExceptions(text: string, file: string, problems: Problem[]): Promise<Exception[]> {
  return exceptionsIn(
    attempt(problems, () => parseYaml(text, file)),
    file,
    problems,
    new Map(),
  );
}

async function exceptionsIn(
  yaml: YamlFile | undefined,
  file: string,
  problems: Problem[],
  patterns: Patterns,
): Promise<Exception[]> {
  const exceptions: Exception[] = [];
  const entries = yaml ? entriesOf(yaml) : [];
  for (const { value, path } of isTooMany(entries.length, problems) ? [] : entries) {
    const lineOf = (inner: YamlPath): number | null => yaml?.lineOf([...path, ...inner]) ?? null;
    // Elsewhere a key with nothing after it counts as absent. Here that would widen the exception.
    if (isMapping(value) && isMapping(value.scope) && value.scope.code_pattern === null) value.scope.code_pattern = "";
    const fields = validate(exceptionSchema, value, { file, lineOf }, problems);
    if (!fields) continue;
    const typed = fields.scope.code_pattern;
    const pattern = typed === undefined ? null : await memo(patterns, typed, () => parseCodePattern(typed));
    if (pattern instanceof Invalid) {
      // The pattern is not quoted, since it may spell out a secret.
      problems.push(
        error(pattern.code, `scope.code_pattern is a pattern ${pattern.why}`, pattern.help, {
          file,
          line: lineOf(["scope", "code_pattern"]),
        }),
      );
      continue;
    }
    const status = fields.status.toLowerCase();
    if (status !== "active" && !INACTIVE.includes(status)) {
      problems.push(
        warning(
          "unknown-status",
          `status is "${fields.status}", so ${fields.id} hides nothing`,
          "write active or inactive",
          { file, line: lineOf(["status"]) },
        ),
      );
    }
    exceptions.push({
      id: fields.id,
      name: fields.name ?? "",
      status,
      rule: fields.check_id,
      tool: fields.tool === undefined ? null : toolKey(fields.tool),
      justification: fields.justification,
      as: fields.as ?? null,
      paths: fields.scope.paths,
      pattern,
      reviewBy: fields.review_by,
      owner: fields.owner ?? null,
      approvedBy: fields.approved_by ?? null,
      ticket: fields.ticket ?? null,
      origin: { file, line: lineOf([]) },
    });
  }
  return exceptions;
}

export async function loadExceptions(tree: Tree, files: readonly string[], problems: Problem[]): Promise<Exception[]> {
  const exceptions: Exception[] = [];
  const patterns: Patterns = new Map();
  if (isTooMany(files.length, problems)) return [];
  for (const { file, yaml } of readYamlFiles(tree, files, problems)) {
    for (const exception of await exceptionsIn(yaml, file, problems, patterns)) exceptions.push(exception);
    if (isTooMany(exceptions.length, problems)) return [];
  }
  return withoutDuplicates(exceptions, problems);
}

/** A report names what hid a finding by its id, so an id that two exceptions share hides nothing. */
function withoutDuplicates(exceptions: readonly Exception[], problems: Problem[]): Exception[] {
  return [...groupBy(exceptions, (exception) => exception.id).values()].flatMap((sharing) => {
    if (sharing.length === 1) return sharing;
    sharing.forEach(({ id, origin }, index) => {
      const other = sharing[index === 0 ? 1 : 0]?.origin;
      problems.push(
        error(
          "duplicate-id",
          `${id} is also the id of ${other?.file}:${other?.line}, so neither applies`,
          "give each its own id",
          origin,
        ),
      );
    });
    return [];
  });
}
