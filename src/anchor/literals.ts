// Part of the frozen normaliser: a change here changes stored digests.
import type { Language, Literal } from "../model/syntax.ts";

const QUOTED = /^([A-Za-z]*)("""|'''|"|')([\s\S]*)\2$/;

function unescapeQuotes(content: string): string {
  return content.replace(/\\([\s\S])/g, (pair, character: string) =>
    character === "'" || character === '"' ? character : pair,
  );
}

/** The same text whichever quotes were used. Contents stay exactly as they are. */
export function normaliseLiteral(text: string, kind: Literal["kind"]): string {
  if (kind === "key") return text.slice(1, -1);
  if (kind === "verbatim" && text[0] === "/")
    return text.replace(/(?<=\/)[a-z]+$/, (flags) => [...flags].sort().join(""));
  if (kind === "markup") return text.trim().replace(/\s+/g, " ");
  if (kind === "fragment") return text === "" ? "" : `"${unescapeQuotes(text)}"`;
  const [, written, , content = ""] = (kind === "quoted" && QUOTED.exec(text)) || [];
  if (written === undefined) return text;
  const prefix = written.length > 2 ? written : [...written.toLowerCase().replace("u", "")].sort().join("");
  return `${prefix}"${prefix.includes("r") ? content : unescapeQuotes(content)}"`;
}

/** Formatters change the case of digits, and add or drop zeros around a decimal point. */
export function normaliseNumber(text: string, language: Language): string {
  const lower = text.toLowerCase();
  if (lower.startsWith("0x")) return lower;
  const padded = lower.replace(/^\./, "0.").replace(/e\+/, "e");
  const trimmed = padded.replace(/(\.\d*?)0+(?=$|e)/, "$1");
  // Outside JavaScript `1.` and `1` are of different types.
  return language === "javascript" ? trimmed.replace(/\.(?=$|e)/, "") : trimmed;
}
