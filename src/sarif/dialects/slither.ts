import type { Finding } from "../../model/finding.ts";
import type { Confidence } from "../../model/severity.ts";
import type { SourceFile } from "../../model/source.ts";
import { object, text } from "../json.ts";
import type { Citation, Dialect } from "./dialect.ts";

/** `<impact>-<confidence>-<detector>`. */
const RULE_ID = /^([0-4])-([0-4])-(.+)$/;
const IMPACT = [8, 5, 4, 2, 1];
const CONFIDENCE: Confidence[] = ["high", "medium", "low"];

/** ` (src/Vault.sol#18-23)`. A path may hold spaces and one level of parentheses. */
const PLACE = / \(((?:[^()\n]|\([^()\n]{0,200}\)){1,1000}?)#(\d+)(?:-(\d+))?\)/g;

function citations(message: string): Citation[] {
  return message.split("\n").flatMap((row) => {
    let from = 0;
    return [...row.matchAll(PLACE)].map((match) => {
      const [whole, path = "", first, last] = match;
      const note = row.slice(from, match.index).replace(/^[\s-]+/, "");
      from = match.index + whole.length;
      const line = Math.max(Number(first), 1);
      return {
        path,
        note,
        span: { line, endLine: Math.max(Number(last ?? first), line), column: null, endColumn: null },
      };
    });
  });
}

/** Slither numbers its temporaries across a whole project, and lists sets in no fixed order. */
function detail(message: string): string {
  const rows = message
    .replace(PLACE, "")
    .replace(/\b(TMP|REF|TUPLE)_\d+/g, "$1")
    .split("\n");
  return rows
    .map((row) => row.trim())
    .filter(Boolean)
    .sort()
    .join("\n");
}

/** There is no snippet, but the message names the function or variable that the region should hold. */
function contradicts(finding: Finding, file: SourceFile): boolean {
  const { span } = finding;
  if (!span) return false;
  const element = new RegExp(
    String.raw`(?:^|\s)[A-Z]\w*\.([\w$]+)(\(\S*\))?(?:\.([\w$]+))? \([^\n]*?#${span.line}(?:-${span.endLine})?\)`,
  );
  const match = element.exec(finding.message.split("\n", 1)[0]?.slice(0, 2000) ?? "");
  // Only the message's first place is the region.
  if (!match || /#\d/.test(finding.message.slice(0, match.index))) return false;
  const [whole, member = "", parameters, local] = match;
  if (whole.split("#").length > 2 || /^(constructor|fallback|receive|slitherConstructor\w*)$/.test(local ?? member))
    return false;
  const code = file.lines(span.line, span.endLine);
  if (local !== undefined || parameters === undefined)
    return !code.includes((local ?? member).replace(/_(scope|asm)_\d.*/, ""));
  const opening = file.lines(span.line);
  return !code.includes(member) || !(opening.includes(member) || /^\s*function\s*$/.test(opening));
}

export const SLITHER: Dialect = {
  rawPaths: true,
  elementRegions: true,
  listsOnlyFiredRules: true,
  emptyRunDoubt: "Slither writes the same empty file when it analysed no contract",
  names: (id) => {
    const detector = RULE_ID.exec(id)?.[3];
    return { key: detector ?? id, shortNames: detector ? [detector] : [] };
  },
  ruleSeverity: (id) => IMPACT[Number(RULE_ID.exec(id)?.[1])],
  confidence: (id) => CONFIDENCE[Number(RULE_ID.exec(id)?.[2])],
  detail,
  citations,
  contradicts,
  reference: (result) => text(object(result.partialFingerprints).id),
};
