import { closest, distance } from "fastest-levenshtein";
import type * as z from "zod/mini";
import { error, type Problem } from "../model/problem.ts";
import { shorten } from "../model/wording.ts";
import type { Invalid } from "./fields.ts";
import type { YamlPath } from "./yaml.ts";

export interface Whereabouts {
  file: string;
  lineOf(path: YamlPath): number | null;
}

/** What other tools call our keys. */
const SYNONYMS = new Map([
  ...["expires", "expiry", "expiration", "until", "expired_at", "expires_at"].map((key) => [key, "review_by"] as const),
  ...["rule", "rule_id", "check"].map((key) => [key, "check_id"] as const),
  ...["reason", "statement", "description"].map((key) => [key, "justification"] as const),
  ...["files", "file"].map((key) => [key, "paths"] as const),
  ["pattern", "code_pattern"],
]);

const SHAPES: Record<string, string> = {
  string: "a single value",
  array: "a list",
  object: "keys with values",
  record: "keys with values",
};

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Drops keys that start with `x-`, which are the user's own, and keys with nothing after the colon. */
function tidy(value: unknown, schema: z.core.$ZodType | undefined): unknown {
  if (Array.isArray(value)) return value.map((item) => tidy(item, below(schema, 0)));
  const keys = keysOf(schema);
  if (!isMapping(value) || !keys) return value;
  const kept = Object.entries(value).filter(
    ([key, item]) => !key.startsWith("x-") && (item !== null || !Object.hasOwn(keys, key)),
  );
  return Object.fromEntries(kept.map(([key, item]) => [key, typeof item === "object" ? tidy(item, keys[key]) : item]));
}

interface Definition {
  innerType?: z.core.$ZodType;
  element?: z.core.$ZodType;
  shape?: Record<string, z.core.$ZodType>;
}

function definitionOf(schema: z.core.$ZodType | undefined): Definition {
  const definition = (schema?._zod?.def ?? {}) as Definition;
  return definition.innerType ? definitionOf(definition.innerType) : definition;
}

function keysOf(schema: z.core.$ZodType | undefined): Definition["shape"] {
  return definitionOf(schema).shape;
}

function below(schema: z.core.$ZodType | undefined, key: PropertyKey): z.core.$ZodType | undefined {
  return typeof key === "number" ? definitionOf(schema).element : keysOf(schema)?.[String(key)];
}

function suggestion(key: string, known: readonly string[], schema: z.core.$ZodType): string {
  const lower = key.toLowerCase().slice(0, 50);
  const nested = Object.entries(keysOf(schema) ?? {}).find(([, inner]) =>
    Object.hasOwn(keysOf(inner) ?? {}, SYNONYMS.get(lower) ?? lower),
  );
  if (nested && !known.includes(SYNONYMS.get(lower) ?? lower))
    return `did you mean \`${SYNONYMS.get(lower) ?? lower}\`, indented under \`${nested[0]}\`?`;
  const near = known.find((name) => name === SYNONYMS.get(lower)) ?? closest(lower, [...known]);
  if (near === SYNONYMS.get(lower) || distance(lower, near) <= Math.max(2, near.length / 3))
    return `did you mean \`${near}\`?`;
  return `the keys here are ${known.join(", ")}; keys of your own start with x-`;
}

function problemsOf(issue: z.core.$ZodIssue, schema: z.core.$ZodType, value: unknown, where: Whereabouts): Problem[] {
  const at = (path: YamlPath) => ({ file: where.file, line: where.lineOf(path) });
  const name = issue.path.filter((key) => typeof key === "string").join(".") || "the entry";
  const found = issue.path.reduce<unknown>(
    (outer, key) => (isMapping(outer) || Array.isArray(outer) ? Reflect.get(outer, key) : outer),
    value,
  );
  if (issue.code === "unrecognized_keys") {
    const owner = issue.path.reduce<z.core.$ZodType | undefined>(below, schema) ?? schema;
    const known = Object.keys(keysOf(owner) ?? {});
    return issue.keys
      .slice(0, 20)
      .map((key) =>
        error(
          "unknown-key",
          `unknown key \`${shorten(key, 80)}\``,
          suggestion(key, known, owner),
          at([...issue.path, key]),
        ),
      );
  }
  const invalid = issue.code === "custom" ? (issue.params?.invalid as Invalid | undefined) : undefined;
  if (invalid)
    return [
      error(
        invalid.code,
        `${name} is ${JSON.stringify(shorten(String(found), 80))}, ${invalid.why}`,
        invalid.help,
        at(issue.path),
      ),
    ];
  if (found === undefined || found === null || (issue.code === "too_small" && Array.isArray(found))) {
    return [error("missing-field", `${name} is missing`, "add it", at(issue.path))];
  }
  const expected = issue.code === "invalid_type" ? (SHAPES[issue.expected] ?? `a ${issue.expected}`) : undefined;
  return [
    error(
      "invalid-value",
      expected ? `${name} must be ${expected}` : `${name} is not valid`,
      "correct it",
      at(issue.path),
    ),
  ];
}

/** The valid value, or undefined with the reasons added to `problems`. `typedByHand` forgives `x-` keys and empty ones. */
export function validate<T>(
  schema: z.ZodMiniType<T>,
  value: unknown,
  where: Whereabouts,
  problems: Problem[],
  { typedByHand = true } = {},
): T | undefined {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const tidied = typedByHand ? tidy(value, schema) : value;
  const again = schema.safeParse(tidied);
  if (again.success) return again.data;
  const found = again.error.issues.slice(0, 20).flatMap((issue) => problemsOf(issue, schema, tidied, where));
  // A misspelt key is one mistake, not an unknown key and a missing one.
  const isExplained = ({ code, message }: Problem): boolean =>
    code === "missing-field" &&
    found.some(
      (other) => other.code === "unknown-key" && other.help?.includes(`\`${/(\w+) is missing/.exec(message)?.[1]}\``),
    );
  problems.push(...found.filter((problem) => !isExplained(problem)));
  return undefined;
}
