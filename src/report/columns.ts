import { inline } from "./escape/log-text.ts";

/** One long cell must not push every other row apart. */
const WIDEST = 60;

/** Rows of anyone's text, aligned for a terminal. The first row holds the titles. */
export function columns(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(inline));
  const widths = (cells[0] ?? []).map((_, index) =>
    cells.reduce((widest, row) => Math.max(widest, Math.min(row[index]?.length ?? 0, WIDEST)), 0),
  );
  return cells
    .map(
      (row) =>
        `${row
          .map((cell, index) => cell.padEnd(widths[index] ?? 0))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}
