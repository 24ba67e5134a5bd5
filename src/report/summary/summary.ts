import type { Report } from "../../model/outcome.ts";
import { figure } from "../../model/wording.ts";
import { code, tableHead } from "../escape/markdown.ts";
import { ledgerLine } from "../phrases.ts";
import { executiveSummary, type Section, sectionsOf } from "./sections.ts";

/** GitHub drops a job summary of more than 1 MiB whole. The rest is room for what the Action adds. */
export const SUMMARY_BYTES = 1_000_000;

const PIECE_LENGTH = 1 << 16;
/** No row of a finding is shorter, so a summary with enough of them need not be rendered to know that it is too large. */
const SHORTEST_ROW = 50;

/** The Markdown summary of a check. */
export class Summary {
  readonly #opening: string;
  readonly #sections: Section[];
  readonly #closing: string;

  constructor(report: Report, blobUrl = "") {
    this.#opening = executiveSummary(report);
    this.#sections = sectionsOf(report, blobUrl).filter(({ size, whenEmpty }) => size > 0 || whenEmpty);
    this.#closing = `\nChecked on ${report.today}. ${ledgerLine(report)}\n`;
  }

  /** With every row, in pieces. */
  *complete(): Generator<string> {
    let piece = this.#opening;
    for (const section of this.#sections) {
      piece += heading(section);
      for (let index = 0; index < section.size; index++) {
        piece += section.row(index, false);
        if (piece.length < PIECE_LENGTH) continue;
        yield piece;
        piece = "";
      }
    }
    yield piece + this.#closing;
  }

  /** Undefined when it is larger than `bytes`. */
  completeWithin(bytes: number): string | undefined {
    if (this.#sections.reduce((rows, { size }) => rows + size, 0) * SHORTEST_ROW > bytes) return undefined;
    let text = "";
    for (const piece of this.complete()) {
      text += piece;
      if (text.length > bytes) return undefined;
    }
    return Buffer.byteLength(text) <= bytes ? text : undefined;
  }

  /** First the scanners' messages go, then rows from the bottom of the longest tables. Totals stay exact. */
  shrunk(bytes: number, completeFile: string): string {
    const notice = `\n> This summary is shortened to fit. The totals are exact, and ${code(completeFile)} has every row in full.\n`;
    const frame = [
      this.#opening,
      notice,
      ...this.#sections.map((section) => heading(section) + omitted(section.size)),
      this.#closing,
    ];
    let room = bytes - Buffer.byteLength(frame.join(""));
    const tables = new Map<Section, string>();
    // Each table gets an equal share, and a short one passes on what it does not need.
    this.#sections
      .toSorted((a, b) => a.size - b.size)
      .forEach((section, done) => {
        let share = room / (this.#sections.length - done);
        let table = "";
        let shown = 0;
        for (; shown < section.size; shown++) {
          const row = section.row(shown, true);
          const size = Buffer.byteLength(row);
          if (size > share) break;
          [share, room, table] = [share - size, room - size, table + row];
        }
        tables.set(section, heading(section) + table + omitted(section.size - shown));
      });
    return [this.#opening, notice, ...this.#sections.map((section) => tables.get(section)), this.#closing].join("");
  }
}

function heading({ title, size, columns, whenEmpty }: Section): string {
  return `\n## ${title}\n\n${size === 0 ? `${whenEmpty}\n` : `${size > 10 ? `${figure(size)} in all.\n\n` : ""}${tableHead(columns)}`}`;
}

function omitted(rows: number): string {
  return rows === 0 ? "" : `\n…and ${figure(rows)} more.\n`;
}
