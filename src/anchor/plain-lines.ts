// Part of the frozen normaliser: a change here changes stored digests.
import { lex, lexiconOf } from "../model/lexicon.ts";
import type { Range, SourceFile } from "../model/source.ts";
import { CONTINUATION, type Line, Listing } from "./listing.ts";
import type { Seal, Token } from "./token.ts";

/** Stands for white space inside a string, so that tidying the line leaves it alone. */
const KEPT = { " ": "\u2420", "\t": "\u2409" } as const;

function replaceRanges(text: string, ranges: readonly Range[], by: (piece: string) => string): string {
  let result = "";
  let from = 0;
  for (const { start, end } of ranges) {
    result += text.slice(from, start) + by(text.slice(start, end));
    from = end;
  }
  return result + text.slice(from);
}

/** A file without a grammar, or one that does not parse: a token for each line, without comments. */
export function listPlainLines(file: SourceFile, seal: Seal): Listing {
  const { comments, strings } = lex(file);
  const { freeForm } = lexiconOf(file.path);
  const uncommented = replaceRanges(file.text, comments, (comment) => comment.replace(/[^\n]/g, " "));
  const code = replaceRanges(uncommented, strings, (string) =>
    string.replace(/[ \t]/g, (space) => KEPT[space as keyof typeof KEPT]),
  );
  const tokens: Token[] = [];
  const lines: Line[] = [];
  const open: { line: Line; indent: number }[] = [];
  for (let number = 1; number <= file.lineCount; number++) {
    const [start, end] = [file.startOf(number), file.endOf(number)];
    const row = code.slice(start, end);
    const indent = row.search(/\S/);
    if (indent < 0) continue;
    const written = file.text.slice(start, end);
    const sealed = seal(written);
    // A secret may hold a quote or a comment sign, so its line is taken whole.
    const text = sealed === written ? row.trim().replace(/\s+/g, " ") : sealed.trim();
    // A brace on a line of its own belongs to the header above it.
    const trivial = !/[^\s{}()[\];,]/.test(text);
    let sibling: Line | undefined;
    while (!trivial && (open.at(-1)?.indent ?? -1) >= indent) sibling = open.pop()?.line;
    const continues = CONTINUATION.test(text) ? sibling : undefined;
    const line: Line = {
      from: tokens.length,
      to: tokens.length + 1,
      parent: open.at(-1)?.line,
      continues,
      indent: freeForm ? undefined : indent,
      trivial,
    };
    tokens.push({ kind: "literal", text, start: start + indent, end: start + row.trimEnd().length });
    lines.push(line);
    if (!trivial) open.push({ line, indent });
  }
  return new Listing(tokens, lines);
}
