import { type Json, list, object, plain, text } from "./json.ts";
import type { RuleEntry } from "./rules.ts";

export function withArguments(template: string, message: Json): string {
  const values = list(message.arguments);
  // Scanners that pass no arguments do not escape their braces either.
  if (values.length === 0) return template;
  return template.replace(/\{\{|\}\}|\{(\d+)\}/g, (found, index?: string) => {
    if (index === undefined) return found.slice(1);
    const value = values[Number(index)];
    return value === undefined || typeof value === "object" ? found : String(value);
  });
}

export function messageOf(result: Json, { rule, descriptor, component }: RuleEntry): string {
  const message = object(result.message);
  const id = text(message.id) ?? "";
  const template =
    text(message.text) ??
    plain(object(descriptor.messageStrings)[id]) ??
    plain(object(component.globalMessageStrings)[id]) ??
    plain(result.message);
  if (template === undefined) return rule.title;
  const filled = withArguments(template, message);
  // `[text](1)` points at a related location, and means nothing outside a SARIF viewer.
  return result.relatedLocations ? filled.replace(/\[([^[\]\n]+)\]\(\d+\)/g, "$1") : filled;
}

/** The code that the scanner proposes, or else its description of the fix. */
export function fixOf(result: Json): string | null {
  const fix = object(list(result.fixes)[0]);
  const replacements = list(fix.artifactChanges).flatMap((change) => list(object(change).replacements));
  const inserted = replacements.flatMap((replacement) => text(object(object(replacement).insertedContent).text) ?? []);
  return inserted.length > 0 ? inserted.join("\n") : (plain(fix.description) ?? null);
}
