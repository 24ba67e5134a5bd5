import { hasWords } from "../model/wording.ts";

/** What a `reprieve-ignore` comment says. */
export interface MarkerText {
  rules: string[];
  reason: string;
}

export const MARKER_WORD = /(?<![\w-])(?:reprieve|rugproof)-ignore(?![\w-])/g;

/** A hyphen needs space around it and a colon space after it, since rule ids hold both. */
const SEPARATOR = /\s?[\u2013\u2014]|\s--?(?=\s|$)|:(?=\s|$)/;
const COMMENT_END = /(\*\/|-->|#\}|%>|\?>).*$/;

/** Reads `: <rule>[, <rule>] — <reason>`, the rest of a line after the marker's word. Either part may come back empty. */
export function parseMarker(rest: string): MarkerText {
  const body = /^\s*:(.*)/s.exec(rest.replace(COMMENT_END, ""))?.[1] ?? "";
  const separator = SEPARATOR.exec(body);
  const names = (separator ? body.slice(0, separator.index) : body).split(",").map((name) => name.trim());
  const reason = separator ? body.slice(separator.index + separator[0].length).trim() : "";
  // Words after a rule with no dash before them are not taken for a reason.
  const isList = names.every((name) => !/\s/.test(name));
  return {
    rules: names.map((name) => name.split(/\s/)[0] ?? "").filter(Boolean),
    reason: isList && hasWords(reason) ? reason : "",
  };
}
