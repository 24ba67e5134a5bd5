import * as z from "zod/mini";
import type { Finding } from "../../model/finding.ts";
import { BAND_FLOOR, BANDS, type Severity } from "../../model/severity.ts";
import { oneLine } from "../../model/wording.ts";
import { prose, upTo, verbatim } from "../answer.ts";
import type { Court } from "../court.ts";
import { data, sections } from "../prompt.ts";
import type { Repository } from "../repository.ts";
import { estimate, LEVELS } from "../severity.ts";
import type { Subject } from "../subject.ts";
import type { Trace } from "../trace.ts";

const PARTS = {
  place: "a place (which file or function is at fault?)",
  mechanism: "a mechanism (what goes wrong, and how is it triggered?)",
  impact: "an impact (who loses what?)",
} as const;

/** "Vault.withdraw" has the shape of a file name too, so only these endings make a name a file's. */
const SOURCE_FILE =
  /\.(sol|vy|cairo|move|rs|go|py|[cm]?[jt]sx?|java|kt|scala|rb|php|cs|c|cc|cpp|h|hpp|swift|sh|sql|tf|vue)$/i;

const SWEEP = {
  step: "sweep",
  tier: "strong",
  instructions: `Read the report and take down what it says. Do not judge it yet.
"states": whether it gives a place in the code, a mechanism, and an impact.
"file" and "function": the project's own existing file and function that it says are at fault, spelt as in the report; \
empty if it names none. Not a library's, an attacker's, or one that it says should be added.
"contradiction": two exact quotes from the report that cannot both be true; usually there are none.
"severity": the severity that the report itself states, if any. "impact" and "likelihood": your own estimate, were it true.
"outsideClaims": what it assumes about how an outside protocol or library behaves.`,
  schema: z.object({
    states: z.object({ place: z.boolean(), mechanism: z.boolean(), impact: z.boolean() }),
    file: verbatim(200),
    function: verbatim(100),
    contradiction: upTo(2, verbatim(200)),
    severity: z.enum(["unstated", ...BANDS]),
    impact: z.enum(LEVELS),
    likelihood: z.enum(LEVELS),
    outsideClaims: upTo(3, z.object({ protocol: prose(60), claim: prose(250) })),
  }),
} as const;

type Reading = z.output<typeof SWEEP.schema>;
export type OutsideClaim = Reading["outsideClaims"][number];

export interface Sweep {
  exit?: { word: "INVALID" | "INCOMPLETE"; reasoning: string };
  claimed: Severity | null;
  estimated: Severity | null;
  path: string | null;
  code: string;
  textOnly: boolean;
  outsideClaims: OutsideClaim[];
}

export async function sweep(court: Court, subject: Subject, trace: Trace): Promise<Sweep> {
  const reading = trace.take("sweep", await court.models.ask(SWEEP, data("Report", subject.text)));
  const { repository } = court;
  const place = subject.finding
    ? placeFinding(repository, subject.finding)
    : placeReport(repository, subject.text, reading);
  if (place.path !== null && !court.inScope(place.path)) trace.flags.push(`${place.path} is out of scope.`);
  if (place.textOnly) trace.flags.push("Its source could not be read, so only its text was examined.");

  // A scanner's terse message is no fault of the finding, and a file that it saw did exist.
  const exit = reading && !subject.finding ? (place.exit ?? faultOf(subject.text, reading)) : undefined;
  if (reading) trace.note("sweep", exit?.reasoning ?? "Nothing in the report rules it out.");
  const stated = BANDS.find((band) => band === reading?.severity && isStated(band, subject.text));
  return {
    ...place,
    exit,
    claimed: subject.claimed ?? (stated ? BAND_FLOOR[stated] : null),
    estimated: reading ? estimate(reading.impact, reading.likelihood) : null,
    outsideClaims: reading?.outsideClaims.filter((each) => each.protocol && each.claim) ?? [],
  };
}

/** In words, or as contests number their reports: H-01. */
function isStated(band: string, text: string): boolean {
  return new RegExp(`\\b(${band}|${band[0]}-\\d)`, "i").test(text);
}

type Place = Pick<Sweep, "exit" | "path" | "code" | "textOnly">;

function placeFinding(repository: Repository, { path, span, steps, subject }: Finding): Place {
  const [from, to] = span ? [span.line - 30, span.endLine + 30] : [1, 100];
  const main = path === null ? "" : repository.excerpt(path, from, to);
  const elsewhere = steps.filter((step) => step.path !== path || step.span.line < from || step.span.line > to);
  const flow = elsewhere
    .slice(0, 6)
    .map((step) => repository.excerpt(step.path, step.span.line - 4, step.span.line + 4));
  // Whether a dependency is used can be searched for, even when the scanner names no file.
  return {
    path,
    code: sections(main, ...flow),
    textOnly: main === "" && !(subject === "dependency" && repository.hasCode),
  };
}

function placeReport(repository: Repository, text: string, reading: Reading | undefined): Place {
  // Only a name that the report really has may count against it.
  const quoted = (name: string | undefined) => (name && text.includes(name) ? name : undefined);
  const file = quoted(/^[^\s:#()`]+\.[a-z]\w*/i.exec(reading?.file.replace(/^`|^https?:\/\//, "") ?? "")?.[0]);
  const name = quoted(/([A-Za-z_$][\w$]*)$/.exec(reading?.function.replace(/\(.*|`/gs, "").trim() ?? "")?.[1]);
  const files = file ? repository.filesNamed(file) : [];
  const [first = null] = files;
  const readable = files.filter((path) => repository.lines(path));
  if (readable.length === 0 && (first !== null || !repository.hasCode))
    return { path: first, code: "", textOnly: true };

  const absent = (what: string): Place => {
    const exit = {
      word: "INVALID",
      reasoning: `The report rests on ${what}, which is not in the repository.`,
    } as const;
    return { exit, path: first, code: "", textOnly: false };
  };
  if (file && first === null && SOURCE_FILE.test(file)) return absent(`the file ${file}`);
  if (name && !repository.mentions(name, files)) return absent(`the function ${name}`);

  const hits = name ? repository.find((line) => line.includes(name), 200, file && first ? readable : undefined) : [];
  const hit = hits.find((each) => /\b(function|def|fn|func|modifier)\b/.test(each.text)) ?? hits[0];
  const path = hit?.path ?? readable[0] ?? null;
  const line = hit?.line ?? 1;
  return { path, code: path === null ? "" : repository.excerpt(path, line - 30, line + 100), textOnly: false };
}

function faultOf(text: string, { states, contradiction }: Reading): Sweep["exit"] {
  const missing = (["place", "mechanism", "impact"] as const)
    .filter((part) => !states[part])
    .map((part) => PARTS[part]);
  if (missing.length > 0) return { word: "INCOMPLETE", reasoning: `Add to the report ${missing.join(" and ")}.` };
  const [one, other] = contradiction
    .map(oneLine)
    .filter((quote) => quote.length >= 10 && oneLine(text).includes(quote));
  if (!one || !other || one.includes(other) || other.includes(one)) return undefined;
  return { word: "INVALID", reasoning: `The report contradicts itself: it says both "${one}" and "${other}".` };
}
