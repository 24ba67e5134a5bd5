import type { Audit } from "../../model/audit.ts";
import { safeJson } from "../escape/log-text.ts";

/** One line for each item of a list, so that two audits make a readable diff and no string grows too long. */
export function* auditJson(audit: Audit): Iterable<string> {
  let opening = "{";
  for (const [key, value] of Object.entries(audit)) {
    yield `${opening}\n"${key}": `;
    opening = ",";
    if (!Array.isArray(value) || value.length === 0) {
      yield safeJson(value);
      continue;
    }
    for (const [index, item] of value.entries()) yield `${index === 0 ? "[" : ","}\n  ${safeJson(item)}`;
    yield "\n]";
  }
  yield "\n}\n";
}
