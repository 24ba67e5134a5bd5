import { CsvError, type Info, parse } from "csv-parse/sync";
import { digest } from "../model/digest.ts";
import { type Problem, refuse, warning } from "../model/problem.ts";
import { parseSeverity } from "../model/severity.ts";
import { figure, shorten } from "../model/wording.ts";
import { REPORT_LENGTH, type Subject, writtenSubject } from "./subject.ts";

const COLUMNS = ["number", "title", "summary"] as const;
/** How far down the header may be, under a title and blank rows. */
const HEADER_REACH = 20;

interface Row {
  record: string[];
  info: Info;
}

/** The reports in a spreadsheet's CSV. `text` is already decoded. */
export function readReports(
  file: string,
  text: string,
  mask: (text: string) => string,
): { subjects: Subject[]; problems: Problem[] } {
  const { rows, header } = findTable(file, text.replace(/\r\n?/g, "\n"));
  const names = headings(rows[header]);
  const twice = COLUMNS.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice)
    refuse("invalid-csv", `two columns are called ${twice}`, "rename one of them", {
      file,
      line: rows[header]?.info.lines,
    });

  const subjects: Subject[] = [];
  const problems: Problem[] = [];
  const taken = new Set<string>();
  for (const [index, { record }] of rows.entries()) {
    if (index <= header || record.every((cell) => cell.trim() === "")) continue;
    const at = { file, line: (rows[index - 1]?.info.lines ?? 0) + 1 };
    const cell = (name: string) => mask(record[names.indexOf(name)]?.trim() ?? "");
    const [number, summary] = [cell("number"), cell("summary")];
    const label = number === "" ? "a report" : `report ${shorten(number, 40)}`;
    if (record.slice(names.length).some((extra) => extra.trim() !== "")) {
      refuse(
        "invalid-csv",
        `${label} has more cells than the header`,
        "put quotes around a cell that holds the separator",
        at,
      );
    }
    if (summary === "") {
      problems.push(warning("empty-summary", `${label} has no summary, and is skipped`, undefined, at));
    } else if (summary.length > REPORT_LENGTH.most) {
      refuse("report-too-long", `${label} is longer than ${figure(REPORT_LENGTH.most)} characters`, "shorten it", at);
    } else {
      const id = freeId(number === "" ? `line-${at.line}` : number, taken);
      if (id !== number)
        problems.push(
          warning(
            "renamed-report",
            `${label} is filed as ISSUE-${id}`,
            "give each report its own Number, of letters, digits and dashes",
            at,
          ),
        );
      const severity = parseSeverity(cell("severity").replace(/^informational$/i, "info")) ?? null;
      subjects.push(writtenSubject(id, cell("title"), summary, severity));
    }
  }
  return { subjects, problems };
}

function headings(row: Row | undefined): string[] {
  return row?.record.map((cell) => cell.trim().toLowerCase()) ?? [];
}

/** The separator is the one under which a row near the top has all three headings. */
function findTable(file: string, text: string): { rows: Row[]; header: number } {
  for (const delimiter of [",", ";", "\t"]) {
    const options = { delimiter, bom: true, info: true, relax_column_count: true, relax_quotes: true };
    const top = parse(text, { ...options, to: HEADER_REACH, skip_records_with_error: true }) as unknown as Row[];
    const header = top.findIndex((row) => COLUMNS.every((name) => headings(row).includes(name)));
    if (header < 0) continue;
    try {
      return { rows: parse(text, options) as unknown as Row[], header };
    } catch (thrown) {
      if (!(thrown instanceof CsvError)) throw thrown;
      refuse("invalid-csv", thrown.message, "close the quote, or save the sheet as CSV again", {
        file,
        line: Number(thrown.lines) || null,
      });
    }
  }
  return refuse(
    "invalid-csv",
    "no row has the headings Number, Title and Summary",
    "add them above the reports, and save the sheet as CSV",
    { file },
  );
}

/** Only letters, digits, dashes and inner dots reach a file name, and no two differ by letter case alone. */
function freeId(number: string, taken: Set<string>): string {
  const plain =
    number
      .replace(/\.{2,}|[^\w.-]+/g, "-")
      .slice(0, 60)
      .replace(/^[.-]+|[.-]+$/g, "") || digest(number, 8);
  let id = plain;
  for (let copy = 2; taken.has(id.toLowerCase()); copy++) id = `${plain}-${copy}`;
  taken.add(id.toLowerCase());
  return id;
}
