import { posix } from "node:path";
import { digest } from "../model/digest.ts";
import { memo } from "../model/grouping.ts";
import type { Citation } from "../model/ruling.ts";
import type { Secrets } from "../model/secrets.ts";
import type { Source } from "../model/source.ts";
import { count, oneLine, shorten } from "../model/wording.ts";
import { isSecretFile, maskCredentials } from "./credentials.ts";

const MOST_LINES = 200;
const LINE_LENGTH = 300;
const MOST_HITS = 30;
/** Models miscount lines a little. */
const CITATION_SLACK = 3;
/** A brace or a keyword is found anywhere, and proves nothing. */
const SHORTEST_QUOTE = 8;

/** Prose, data and configuration: a folder that holds only these has no source to test a report against. */
const NOT_CODE = /(^|\/)(\.[^/]*|[^./]*)$|\.(md|txt|rst|pdf|docx?|xlsx?|[ct]sv|jsonl?|ya?ml|toml|lock|log|png|jpe?g)$/i;

export function isCode(path: string): boolean {
  return !NOT_CODE.test(path);
}

export interface Hit {
  path: string;
  line: number;
  text: string;
}

/** All that a model may see of the repository: listed files that are neither ignored nor secret, masked. */
export class Repository {
  readonly paths: readonly string[];
  readonly #source: Source;
  readonly #secrets: Secrets;
  readonly #readable: ReadonlySet<string>;
  readonly #lines = new Map<string, string[] | undefined>();

  constructor(source: Source, secrets: Secrets, withheld: (path: string) => boolean) {
    this.#source = source;
    this.#secrets = secrets;
    this.paths = source.paths().filter((path) => !isSecretFile(path) && !withheld(path));
    this.#readable = new Set(this.paths);
  }

  get hasCode(): boolean {
    return this.paths.some(isCode);
  }

  /** Changes when the code or one of `docs` does, and not when a log or the judge's own output is saved beside them. */
  digest(docs: readonly string[]): string {
    const paths = [...docs, ...this.paths.filter(isCode)];
    return digest(paths.map((path) => `${path}\0${digest(this.#source.file(path)?.text ?? "")}`).join("\0"));
  }

  lines(path: string): readonly string[] | undefined {
    if (!this.#readable.has(path)) return undefined;
    return memo(this.#lines, path, () => {
      const text = this.#source.file(path)?.text;
      return text === undefined ? undefined : maskCredentials(this.#secrets.mask(text, path)).split("\n");
    });
  }

  /** Numbered lines under the file's name. Empty when the file cannot be read. */
  excerpt(path: string, from: number, to: number): string {
    const lines = this.lines(path);
    if (!lines) return "";
    const first = Math.max(1, Math.min(from, lines.length));
    const shown = lines.slice(first - 1, Math.max(first, Math.min(to, first + MOST_LINES - 1)));
    const numbered = shown.map((text, index) => `${first + index}| ${shorten(text, LINE_LENGTH)}`);
    return [`${path} (${count(lines.length, "line")})`, ...numbered].join("\n");
  }

  /** The model's `read` tool. A withheld file looks the same as an absent one. */
  read(path: string, line: number): string {
    return this.excerpt(posix.normalize(path), line, line + MOST_LINES) || `${path} is not a file that can be read.`;
  }

  /** The model's `search` tool: plain text in any letter case, in file names and contents. */
  search(text: string): string {
    const wanted = text.toLowerCase();
    if (wanted === "") return "There was nothing to search for.";
    const fits = (each: string) => each.toLowerCase().includes(wanted);
    const found = [...this.paths.filter(fits).slice(0, MOST_HITS), ...this.find(fits, MOST_HITS + 1).map(showHit)];
    if (found.length === 0) return `No readable file holds ${text}. Ignored and secret files are not searched.`;
    return [...found.slice(0, MOST_HITS), ...(found.length > MOST_HITS ? ["There are more matches."] : [])].join("\n");
  }

  find(fits: (line: string) => boolean, most: number, paths = this.paths): Hit[] {
    const hits: Hit[] = [];
    for (const path of paths) {
      for (const [index, text] of (this.lines(path) ?? []).entries()) {
        if (fits(text) && hits.push({ path, line: index + 1, text }) >= most) return hits;
      }
    }
    return hits;
  }

  /** The files that a report may mean by a name, best first. Withheld files count: they exist. */
  filesNamed(name: string): string[] {
    const wanted = `/${name.replaceAll("\\", "/").toLowerCase()}`;
    const base = posix.basename(wanted);
    const named = this.#source.paths().filter((path) => posix.basename(path).toLowerCase() === base);
    const exact = named.filter(
      (path) => wanted.endsWith(`/${path}`.toLowerCase()) || `/${path}`.toLowerCase().endsWith(wanted),
    );
    if (named.length === 0 && this.#source.exists(name)) return [name];
    return exact.length > 0 ? exact : named;
  }

  /** Whether any source file has the word, withheld ones included. Nothing of them is shown. */
  mentions(word: string, alsoIn: readonly string[]): boolean {
    const wanted = word.toLowerCase();
    const code = this.#source.paths().filter(isCode);
    return [...alsoIn, ...code].some((path) => this.#source.file(path)?.text.toLowerCase().includes(wanted));
  }

  /** A citation is true when its quote starts on, or within a few lines of, the line that it names. */
  verify(cited: Omit<Citation, "verified">): Citation {
    const path = posix.normalize(cited.path);
    const quote = oneLine(cited.quote.replace(/^\s*\d+\| ?/gm, ""));
    const lines = this.lines(path) ?? [];
    const nearest = Array.from({ length: 2 * CITATION_SLACK + 1 }, (_, n) => cited.line + (n % 2 ? -(n + 1) : n) / 2);
    const startsOn = (line: number) => {
      const at = oneLine(lines.slice(line - 1, line + 30).join(" ")).indexOf(quote);
      return line >= 1 && at >= 0 && at < oneLine(lines[line - 1] ?? "").length;
    };
    const line = quote.length >= SHORTEST_QUOTE && /\w/.test(quote) ? nearest.find(startsOn) : undefined;
    return { path, line: line ?? cited.line, quote, verified: line !== undefined };
  }
}

export function showHit({ path, line, text }: Hit): string {
  return `${path}:${line}| ${shorten(text.trim(), LINE_LENGTH)}`;
}
