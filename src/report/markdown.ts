// Text from scanners, files and users, made inert. Only a code span stops GitHub's mentions and automatic links, so
// each word that could mean something goes into one, and ordinary prose stays as it is.
import { printable } from "./log-text.ts";

/** Anything but letters, digits and plain punctuation; then links, references, commits, emoji and emphasis. */
const ACTIVE =
  /[^\p{L}\p{M}\p{N} .,;:!?'"()%/+=_—–…‘’“”«»-]|:\/\/|www\.|gh-\d|[0-9a-f]{7}|:[\w+-]+:|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/iu;
/** A cheaper test that most text passes. */
const MAYBE_ACTIVE = /[^a-z0-9 .,;!?'"()%/+=-]|www\.|gh-\d|[0-9a-f]{7}/i;
const OPENS_BLOCK = /^([-+=]+|\d+[.)])( |$)/;

function longestBackticks(text: string): number {
  return text.includes("`") ? (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0) : 0;
}

function span(text: string): string {
  const ticks = "`".repeat(longestBackticks(text) + 1);
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : `\`${text}\``;
}

export function code(text: string): string {
  const line = printable(text).replace(/\s+/g, " ").trim();
  return line === "" ? "" : span(line);
}

function inertLine(line: string): string {
  if (!MAYBE_ACTIVE.test(line) && !OPENS_BLOCK.test(line)) return line;
  const pieces: string[] = [];
  let active: string[] = [];
  for (const word of [...line.split(/\s+/), ""]) {
    if (ACTIVE.test(word) || (pieces.length === 0 && OPENS_BLOCK.test(word))) {
      active.push(word);
      continue;
    }
    if (active.length > 0) pieces.push(span(active.join(" ")));
    active = [];
    if (word !== "") pieces.push(word);
  }
  return pieces.join(" ");
}

/** For a paragraph, a list item or a heading. Line ends become `<br>`. */
export function prose(text: string): string {
  const trimmed = text.trim();
  if (!MAYBE_ACTIVE.test(trimmed) && !OPENS_BLOCK.test(trimmed)) return trimmed;
  return printable(trimmed)
    .split("\n")
    .map((line) => inertLine(line.trim()))
    .filter(Boolean)
    .join("<br>");
}

/** Fits Markdown from this file into a table. A backslash must not cancel the one before a pipe. */
export function cell(markdown: string): string {
  return markdown.includes("|") ? markdown.replaceAll("\\|", "\\ |").replaceAll("|", "\\|") : markdown;
}

export function row(cells: readonly string[]): string {
  return `| ${cells.map(cell).join(" | ")} |\n`;
}

export function tableHead(titles: readonly string[]): string {
  return row(titles) + row(titles.map(() => "---"));
}

export function fence(text: string, language = ""): string {
  const ticks = "`".repeat(Math.max(longestBackticks(text) + 1, 3));
  return `${ticks}${language}\n${printable(text)}\n${ticks}\n`;
}

export function encodePath(path: string): string {
  const encode = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join("");
  return path.replace(/[^\w./-]/gu, encode);
}

/** The address as a link's target, if it is http or https. */
export function webAddress(uri: string | null): string | undefined {
  if (uri === null || !/^https?:\/\/\S+$/i.test(uri) || !URL.canParse(uri)) return undefined;
  return new URL(uri).href.replace(
    /[()<>[\]|`'"\\]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
