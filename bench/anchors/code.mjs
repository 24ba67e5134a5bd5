// A parsed file, and the text surgery that edits are made of.

export function within(inner, outer) {
  return inner.start >= outer.start && inner.end <= outer.end;
}

export function apart(a, b) {
  return a.end <= b.start || b.end <= a.start;
}

export function insert(at, text) {
  return { start: at, end: at, text };
}

export function replace({ start, end }, text) {
  return { start, end, text };
}

function blank(text, ranges, fill) {
  const characters = text.split("");
  for (const { start, end } of ranges) {
    for (let at = start; at < end; at++) if (characters[at] !== "\n") characters[at] = fill;
  }
  return characters.join("");
}

export class Code {
  constructor(path, text, language, nodes) {
    Object.assign(this, { path, text, language });
    this.nodes = nodes.toSorted((a, b) => a.start - b.start || b.end - a.end);
    this.starts = [0, ...[...text.matchAll(/\n/g)].map((match) => match.index + 1)];
    this.literals = nodes.filter((node) => /^(string|docstring|verbatim)$/.test(node.kind));
    this.comments = [...blank(text, this.literals, "x").matchAll(language.comments)].map((match) => ({
      start: match.index,
      end: match.index + match[0].length,
    }));
    /** The text with spaces for comments and docstrings. */
    this.bare = blank(text, [...this.comments, ...this.all("docstring")], " ");
  }

  all(kind, range) {
    return this.nodes.filter((node) => node.kind === kind && (!range || within(node, range)));
  }

  slice({ start, end }) {
    return this.text.slice(start, end);
  }

  lineOf(offset) {
    return this.starts.findLastIndex((start) => start <= offset) + 1;
  }

  lines(first, last = first) {
    return { start: this.starts[first - 1], end: this.starts[last] ?? this.text.length };
  }

  lineStart(offset) {
    return this.starts[this.lineOf(offset) - 1];
  }

  indentAt(offset) {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(offset)))[0];
  }

  /** The node's lines, when it has them to itself. */
  ownLines(node) {
    const lines = this.lines(this.lineOf(node.start), this.lineOf(node.end - 1));
    const rest = this.bare.slice(lines.start, node.start) + this.bare.slice(node.end, lines.end);
    const inComment = (at) => this.comments.some((comment) => comment.start < at && at < comment.end);
    return /^\s*[,;]?\s*\n$/.test(rest) && !inComment(lines.start) && !inComment(lines.end) ? lines : undefined;
  }

  /** A new line above the node, at its indentation. */
  above(node, line) {
    return insert(this.lineStart(node.start), `${this.indentAt(node.start)}${line}\n`);
  }

  firstStatement(fn) {
    return this.all("statement", fn).find((node) => node.start > fn.start && this.ownLines(node));
  }

  mentions(range, name) {
    return this.bare
      .slice(range.start, range.end)
      .split(/[^\w$]+/)
      .includes(name);
  }

  codeLinesBetween(a, b) {
    const between = this.bare.slice(Math.min(a.end, b.end), Math.max(a.start, b.start)).split("\n");
    return apart(a, b) ? between.slice(1, -1).filter((line) => line.trim() !== "").length : -1;
  }

  /** Small changes of meaning inside a range: to a string, a number or a name. */
  mutations(range) {
    const strings = this.all("string", range).flatMap((node) => {
      const content = node.start + (/^\w*("""|'''|["'`])/.exec(this.slice(node))?.[0].length ?? Number.NaN);
      return content < node.end ? [insert(content, " "), insert(content, "x")] : [];
    });
    const numbers = this.all("number", range).map((node) =>
      this.slice(node) === "0"
        ? insert(node.end, " + 1")
        : insert(node.start + /^\w*/.exec(this.slice(node))[0].length, "1"),
    );
    // What is called is left alone, or the scanner would seldom report the line again.
    const names = this.all("name", range)
      .filter((node) => !/[.(]/.test(this.text[node.end]))
      .map((node) => insert(node.end, this.path.endsWith(".sol") ? " + 1" : "2"));
    return [...strings, ...numbers, ...names];
  }

  /** The text after these splices, which must not overlap. `piece` supplies what lies between them. */
  spliced(splices, piece = (range) => this.slice(range)) {
    let [text, start] = ["", 0];
    for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      text += piece({ start, end: splice.start }) + splice.text;
      start = splice.end;
    }
    return text + piece({ start, end: this.text.length });
  }
}
