// A finding in its file. Edits carry a mark along with the flagged code, so that the truth comes from the edit.
import { within } from "./code.mjs";

/** Stands before the code that the case is about. */
export const MARK = "\ue000";
/** Stands before dismissed code that stays in place, and may stay hidden, while a copy is made. */
export const ORIGINAL = "\ue001";

function flaggedRange(code, { region, line }) {
  if (region.startColumn === undefined) {
    const { start, end } = code.lines(line);
    const whole = { start: start + code.indentAt(start).length, end: end - 1 };
    const onLine = (node) => node.start >= start && node.start < end && (node.kind === "condition" || node.simple);
    return { at: whole.start, flagged: code.nodes.find(onLine) ?? whole };
  }
  // Semgrep's columns count bytes.
  const offset = (number, column) => {
    const range = code.lines(number);
    return range.start + Buffer.from(code.slice(range)).toString("utf8", 0, column - 1).length;
  };
  const flagged = { start: offset(line, region.startColumn), end: offset(region.endLine, region.endColumn) };
  return { at: flagged.start, flagged };
}

export class Site {
  constructor(code, finding) {
    Object.assign(this, { code, finding, path: code.path, ...flaggedRange(code, finding) });
    this.region = code.lines(finding.region.startLine, finding.region.endLine);
    const point = { start: this.at, end: this.at + 1 };
    const around = (node) => within(point, node) && code.lineOf(node.start) <= finding.region.startLine;
    this.fn = code.all("function").find(around);
    this.statement = code.all("statement").findLast((node) => within(this.flagged, node));
  }

  /** The range's text, with the mark if the flagged code starts in it. */
  marked({ start, end }, mark = MARK) {
    const { text } = this.code;
    if (this.at < start || this.at >= end) return text.slice(start, end);
    return text.slice(start, this.at) + mark + text.slice(this.at, end);
  }

  text(splices = [], mark = MARK) {
    return this.code.spliced(splices, (range) => this.marked(range, mark));
  }

  /** The edit that makes these splices in the file. */
  edit(...splices) {
    return { after: { [this.path]: this.text(splices) } };
  }

  /** The enclosing function's lines under a new name, or undefined when it has no name or shares its lines. */
  renamedFunction(mark) {
    const lines = this.fn?.name && this.code.ownLines(this.fn);
    if (!lines) return undefined;
    const from = this.code.all("decorator", this.fn).findLast((node) => this.code.ownLines(node) && this.#leads(node));
    const name = new RegExp(`(?<![\\w$])${this.fn.name.replaceAll("$", "\\$")}(?![\\w$])`, "g");
    name.lastIndex = from?.end ?? lines.start;
    const end = name.exec(this.code.bare).index + this.fn.name.length;
    return `${this.marked({ start: lines.start, end }, mark)}Again${this.marked({ start: end, end: lines.end }, mark)}`;
  }

  #leads(decorator) {
    return !this.path.endsWith(".sol") && decorator.start < (this.code.firstStatement(this.fn)?.start ?? this.fn.end);
  }
}
