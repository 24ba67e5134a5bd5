import { refuse } from "../../model/problem.ts";
import { shorten } from "../../model/wording.ts";
import { isMapping } from "../validation.ts";
import { parseYaml, type YamlPath } from "../yaml.ts";

export interface YamlDocument {
  top: Record<string, unknown>;
  lineOf(...path: YamlPath): number;
  /** The items of a list, which may be left empty. */
  itemsOf(value: unknown, ...path: YamlPath): unknown[];
  /** The pairs of a mapping, which may be left empty. */
  pairsOf(value: unknown, ...path: YamlPath): [string, unknown][];
}

/** `fields` are the keys of an entry. One that stands outside any has slipped out of the entry that it narrowed. */
export function yamlDocument(text: string, file: string, fields: readonly string[]): YamlDocument {
  const yaml = parseYaml(text, file);
  const lineOf = (...path: YamlPath): number => yaml.lineOf([0, ...path]);
  const misshapen = (path: YamlPath, why: string): never =>
    refuse("invalid-import", `${shorten(path.join("."), 80) || "the file"} ${why}`, "check its indentation", {
      file,
      line: lineOf(...path),
    });
  const isEmpty = (value: unknown): boolean => !value || (typeof value === "object" && Object.keys(value).length === 0);
  const itemsOf = (value: unknown, ...path: YamlPath): unknown[] =>
    Array.isArray(value) ? value : isEmpty(value) ? [] : misshapen(path, "must be a list");
  const pairsOf = (value: unknown, ...path: YamlPath): [string, unknown][] => {
    if (!isMapping(value)) return isEmpty(value) ? [] : misshapen(path, "must be keys with values");
    const stray = fields.find((key) => Object.hasOwn(value, key));
    return stray ? misshapen([...path, stray], "belongs inside an entry") : Object.entries(value);
  };
  if (!yaml.documents.slice(1).every(isEmpty))
    refuse("invalid-import", "holds several YAML documents", "remove the --- between them", { file });
  return { top: Object.fromEntries(pairsOf(yaml.documents[0])), lineOf, itemsOf, pairsOf };
}

export function jsonDocument(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    // V8's message can quote the file, and so a secret. Only the position is used.
    const position = / at position (\d+)/.exec((thrown as Error).message)?.[1];
    const line = position === undefined ? null : text.slice(0, Number(position)).split("\n").length;
    return refuse("invalid-json", "is not valid JSON, or is cut short", "restore it, or save it again", { file, line });
  }
}

export function jsonList(value: unknown, file: string, what: string): unknown[] {
  return Array.isArray(value) ? value : refuse("invalid-import", `holds no list of ${what}`, "check --from", { file });
}
