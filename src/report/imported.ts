import type { Carried, Imported } from "../model/import.ts";
import { count } from "../model/wording.ts";

function rowsOf({ line, entry, result, id, covers, reviewBy, note }: Carried, written: boolean): string[] {
  const head = `  ${line === null ? "" : `line ${line}: `}${entry}`;
  // A dismissal's id depends on the moment that it is made, so a preview's would mislead.
  const name = written || result === "present" || !id?.startsWith("D-") ? id : "a dismissal";
  const account = [name, covers, reviewBy && `until ${reviewBy}`].filter(Boolean).join("  ");
  return [head, ...[account, note].flatMap((detail) => (detail ? `    ${detail}` : []))];
}

/** What became of each entry, as lines that may hold anyone's text. */
export function importedLines({ source, format, written, entries }: Imported): string[] {
  const having = (result: Carried["result"]): Carried[] => entries.filter((each) => each.result === result);
  const [imported, present, skipped] = [having("imported"), having("present"), having("skipped")];
  const section = (title: string, rows: readonly Carried[]): string[] =>
    rows.length === 0 ? [] : ["", title, ...rows.flatMap((row) => rowsOf(row, written))];
  const made = (kind: "exception" | "dismissal"): string =>
    count(new Set(imported.flatMap((each) => (each.kind === kind ? [each.id] : []))).size, kind);
  const hints = [
    skipped.some(({ note }) => note?.startsWith("no finding")) &&
      "A scanner leaves out what its own list ignores. If this scan used the list, scan without it and import again.",
    imported.length > 0 &&
      (written ? "Read the new files, then commit them." : "This was a dry run: nothing was written."),
  ];
  return [
    `Read ${source} as ${format}.`,
    ...section(written ? "Imported:" : "Would import:", imported),
    ...section("Already there:", present),
    ...section("Not carried over:", skipped),
    "",
    `${written ? "Added" : "Would add"} ${made("exception")} and ${made("dismissal")}; ${present.length} already there, ${skipped.length} not carried over.`,
    ...hints.filter((hint) => hint !== false),
  ];
}
