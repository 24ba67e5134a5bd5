import { memo } from "../../model/grouping.ts";
import { LIMITS } from "../../model/limits.ts";
import { refuse } from "../../model/problem.ts";
import { count, figure } from "../../model/wording.ts";
import { ignoreList } from "../ignore-list.ts";
import { literalGlob } from "../literal-glob.ts";
import { type Context, type Entry, leftOut } from "./entry.ts";
import { excluding, withContents } from "./exclusions.ts";
import { type Line, linesOf } from "./lines.ts";
import { globUnder, isUnder, pathUnder, readsWider } from "./paths.ts";
import { wholeText } from "./whole-text.ts";

const MOST_LISTED_FILES = 1_000;
const MOST_PATTERNS = 10_000;
const WILDCARD = /[*?[\]\\]/;

/** What one segment of a pattern says for certain: the text before its first wildcard, and after its last. */
interface Name {
  head: string;
  tail: string;
  isLiteral: boolean;
}

interface Pattern extends Line {
  negated: boolean;
  /** Without its `!`. */
  body: string;
  segments: string[];
  first: Name;
  last: Name;
  /** It starts at the file's folder, and does not match at any depth. */
  anchored: boolean;
}

function nameOf(segment = ""): Name {
  const pieces = segment.split(WILDCARD);
  return { head: pieces[0] ?? "", tail: pieces.at(-1) ?? "", isLiteral: pieces.length === 1 };
}

function patternOf(line: Line, { file }: Context): Pattern {
  const text = line.text.trimEnd().normalize("NFC");
  const negated = text.trimStart().startsWith("!");
  // Semgrep still reads `./x` as `/x`, as its first versions did.
  const body = (negated ? text.trimStart().slice(1) : text).replace(/^\.\//, "/");
  const segments = body.replace(/^\/|\/$/g, "").split("/");
  if (text.length > LIMITS.globLength || segments.some((name) => name.split(/\*+/).length - 1 > LIMITS.globStars))
    refuse("invalid-glob", "the pattern is too long, or has too many wildcards in one name", "simplify it", {
      file,
      line: line.line,
    });
  const [first, last] = [nameOf(segments[0]), nameOf(segments.at(-1))];
  return {
    line: line.line,
    comment: line.comment,
    text,
    negated,
    body,
    segments,
    first,
    last,
    anchored: body.slice(0, -1).includes("/"),
  };
}

/** The lines that an `:include` stands for, under its own line number. Undefined when the file is not there. */
function included(line: Line, context: Context): Line[] | undefined {
  const name = /^:include\s+(.+)$/.exec(line.text.trim())?.[1];
  const path = name && pathUnder(context.folder, name);
  const text = path && context.read(path);
  if (!path || text === undefined) return undefined;
  return linesOf(wholeText(text, path)).map((each) => ({
    ...each,
    line: line.line,
    comment: each.comment || line.comment,
  }));
}

/** False only when no name can match both. */
function mayShareName(a: Name, b: Name): boolean {
  if (a.isLiteral && b.isLiteral) return a.head === b.head;
  return (
    (a.head.startsWith(b.head) || b.head.startsWith(a.head)) && (a.tail.endsWith(b.tail) || b.tail.endsWith(a.tail))
  );
}

/** Nothing comes back from inside an ignored folder, so a negation counts only for a path that both match. */
function mayTakeBack(negation: Pattern, pattern: Pattern): boolean {
  const areAnchored = negation.anchored && pattern.anchored;
  return mayShareName(negation.last, pattern.last) && (!areAnchored || mayShareName(negation.first, pattern.first));
}

function globsOf({ body, segments, anchored }: Pattern, folder: string): string[] | undefined {
  // Braces are ordinary characters to git, and so is whatever follows a backslash.
  const own = segments.join("/").replace(/\\([#!: ])/g, "$1");
  if (readsWider(own.replace(/^!/, "x"))) return undefined;
  // A leading ! would negate, and a backslash in a glob with no slash would be read as Windows' separator.
  const escaped = own.replace(/[{}]/g, "\\$&").replace(/^!/, anchored && folder === "" ? "./\\!" : "!");
  const glob = globUnder(folder, `${anchored ? "" : "**/"}${escaped}`);
  if (body.endsWith("/")) return [/(^|\/)\*\*$/.test(glob) ? `${glob}/*/**` : `${glob}/**`];
  return withContents(glob);
}

/** Which files of the checkout each pattern ignores, once every negation has had its say. */
function filesByPattern(patterns: readonly Pattern[], { file, folder, source }: Context): Map<number, string[]> {
  const list = ignoreList(
    patterns.map(({ negated, body }, line) => ({
      pattern: `${negated ? "!" : ""}${body}`,
      reason: "",
      origin: { file, line },
    })),
  );
  const files = new Map<number, string[]>();
  for (const path of source.paths().filter((each) => isUnder(folder, each))) {
    const index = list.match(folder === "" ? path : path.slice(folder.length + 1))?.origin.line;
    if (typeof index === "number") memo(files, index, () => []).push(path);
  }
  return files;
}

export function readSemgrepignore(text: string, context: Context): Entry[] {
  const patterns: Pattern[] = [];
  for (const line of linesOf(text)) {
    for (const each of included(line, context) ?? [line]) patterns.push(patternOf(each, context));
    if (patterns.length > MOST_PATTERNS)
      refuse("too-large", `has more than ${figure(MOST_PATTERNS)} patterns`, "split it up", { file: context.file });
  }
  let files: Map<number, string[]> | undefined;
  return patterns.map((pattern, index) => {
    const { line, text: label, comment: reason } = pattern;
    if (label.startsWith(":"))
      return leftOut(line, label, "only a first :include of a file in the repository is followed");
    if (pattern.negated) return leftOut(line, label, "it hides nothing; what it takes back stays visible");
    const globs = globsOf(pattern, context.folder);
    if (!globs) return leftOut(line, label, "it could match more here than it does in Semgrep");
    const negation = patterns.find((other, at) => at > index && other.negated && mayTakeBack(other, pattern));
    if (!negation) return excluding("semgrep", { line, label, reason }, globs);

    files ??= filesByPattern(patterns, context);
    const own = files.get(index) ?? [];
    const why = `an exception cannot say ${negation.text}`;
    if (own.length === 0 || own.length > MOST_LISTED_FILES)
      return leftOut(
        line,
        label,
        `${why}, and ${own.length === 0 ? "no file is left" : "there are too many files"} to list`,
      );
    const note = `${why}, so it lists the ${count(own.length, "file")} ignored today`;
    return excluding("semgrep", { line, label, reason, note }, own.map(literalGlob));
  });
}
