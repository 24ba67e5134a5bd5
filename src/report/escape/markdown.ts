// Text from scanners, files and users, made inert. Only a code span stops GitHub's mentions and automatic links, so
// each word that could mean something goes into one, and ordinary prose stays as it is.
import { once } from "../../model/grouping.ts";
import { printable } from "./log-text.ts";

const [ACTIVE, PLAIN, HEX_DIGIT, DEPENDS] = [0, 1, 2, 3];
/** What each ASCII character is. Large summaries spend most of their time here, and a table beats a pattern. */
const KINDS = Uint8Array.from({ length: 0x80 }, (_slot, code) => {
  const character = String.fromCharCode(code);
  return /[0-9a-f]/i.test(character)
    ? HEX_DIGIT
    : /[a-z ,;!?'"()%/+=]/i.test(character)
      ? PLAIN
      : /[.:_-]/.test(character)
        ? DEPENDS
        : ACTIVE;
});
/** Where punctuation makes a link, a reference, an emoji or emphasis. */
const ACTIVE_PUNCTUATION = /(?<=www)\.|(?<=gh)-\d|:\/\/|:[\w+-]{1,40}:|_(?![a-z0-9])|(?<![a-z0-9])_/iy;
/** GitHub links this many hex digits to a commit. */
const SHORTEST_COMMIT = 7;
const TYPOGRAPHY = "—–…‘’“”«»";
/** Letters and punctuation beyond ASCII, which mean nothing in Markdown. */
const HARMLESS = once(() => new RegExp(`[\\p{L}\\p{M}\\p{N}${TYPOGRAPHY}]`, "uy"));
const OPENS_BLOCK = /^([-+=]+|\d+[.)])(?= |$)/;
/** What has to be tidied before a text can be taken as one line of words. */
const UNTIDY = /[^ -~]/;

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

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** The offset of the next character that could mean something, or -1. */
function nextActive(line: string, from: number): number {
  for (let at = from, hexDigits = 0; at < line.length; at++) {
    const code = line.charCodeAt(at);
    const kind = code < 0x80 ? KINDS[code] : undefined;
    hexDigits = kind === HEX_DIGIT ? hexDigits + 1 : 0;
    if (kind === ACTIVE || hexDigits === SHORTEST_COMMIT) return at;
    if (
      kind === DEPENDS
        ? matchesAt(ACTIVE_PUNCTUATION, line, at)
        : kind === undefined && !matchesAt(HARMLESS(), line, at)
    )
      return at;
  }
  return -1;
}

/** Takes a line whose only white space is the space. Active words that follow each other share one span. */
function inertLine(line: string): string {
  let result = "";
  let copied = 0;
  let at = OPENS_BLOCK.test(line) ? 0 : nextActive(line, 0);
  while (at >= 0) {
    const start = line.lastIndexOf(" ", at) + 1;
    let end: number;
    do {
      const space = line.indexOf(" ", at);
      end = space < 0 ? line.length : space;
      at = nextActive(line, end);
    } while (at >= 0 && line.lastIndexOf(" ", at) === end);
    result += line.slice(copied, start) + span(line.slice(start, end));
    copied = end;
  }
  return copied === 0 ? line : result + line.slice(copied);
}

/** For a paragraph, a list item or a heading. Line ends become `<br>`. */
export function prose(text: string): string {
  return inert(text, "<br>");
}

/** The same, with line ends as spaces. */
export function runOn(text: string): string {
  return inert(text, " ");
}

function inert(text: string, lineEnd: string): string {
  const trimmed = text.trim();
  if (!UNTIDY.test(trimmed)) return inertLine(trimmed);
  const lines = printable(trimmed)
    .split("\n")
    .map((line) => inertLine(line.replace(/[^\S ]/g, " ").trim()));
  return lines.filter(Boolean).join(lineEnd);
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
