import { stringify } from "csv-stringify/sync";
import { printable } from "./log-text.ts";

/** CSV that a spreadsheet opens as text: in the right encoding, and with no cell that it would run as a formula. */
export function csv(rows: readonly (readonly (string | number | null)[])[]): string {
  const inert = (value: string | number | null): string | number | null =>
    typeof value === "string" ? printable(value).replace(/^(?=\s*[=+\-@＝＋－＠]|\t)/, "'") : value;
  return stringify(
    rows.map((row) => row.map(inert)),
    { bom: true, quoted_string: true, record_delimiter: "windows" },
  );
}
