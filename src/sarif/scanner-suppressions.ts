import { addDays, parseDay } from "../model/day.ts";
import type { ScannerSuppression } from "../model/finding.ts";
import { isObject, object, text } from "./json.ts";

/** An entry that cannot be read gets a status that no one accepts. */
export function scannerSuppression(entry: unknown): ScannerSuppression {
  if (!isObject(entry)) return { kind: "", status: "unreadable", justification: "", expires: null };
  const stated = entry.status ?? entry.state ?? null;
  const expiry = object(entry.properties).expiration ?? null;
  const lapses = expiry === null ? null : parseDay(text(expiry) ?? "");
  return {
    kind: text(entry.kind) ?? "",
    status: lapses === undefined ? "unreadable" : stated === null ? null : (text(stated) ?? "unreadable"),
    justification: text(entry.justification)?.trim() ?? "",
    // Snyk stops honouring it at some moment of that day.
    expires: lapses ? addDays(lapses, -1) : null,
  };
}
