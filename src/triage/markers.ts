import type { Finding } from "../model/finding.ts";
import { lex, lexiconOf } from "../model/lexicon.ts";
import { LIMITS } from "../model/limits.ts";
import { firstIndex } from "../model/order.ts";
import type { Considered, Suppression } from "../model/outcome.ts";
import type { Secrets } from "../model/secrets.ts";
import type { Settings } from "../model/settings.ts";
import type { Range, Source, SourceFile } from "../model/source.ts";
import { some } from "../model/wording.ts";
import { unlessTooQuiet } from "./critical.ts";
import { MARKER_WORD, type MarkerText, parseMarker } from "./marker-text.ts";
import { type RuleNames, ruleOf } from "./rule-names.ts";

export interface Marker extends MarkerText {
  line: number;
  /** The last line of the function that it stands in, past which it does not reach. */
  functionEnd: number;
  suppression: Suppression;
}

/** In a file of an unknown kind: any usual comment sign, with no quote open before it. */
const SOME_COMMENT = /^(?:[^"'`]|"[^"]*"|'[^']*')*?(?<!\S)(#|\/\/|\/\*|--|;|%|<!--|\(\*|\{#|')/;

/** From the grammar when it followed the whole file. Comments are undefined in a file of an unknown kind. */
async function layoutOf(
  file: SourceFile,
  source: Source,
): Promise<{ comments: readonly Range[] | undefined; functions: readonly Range[] }> {
  const outline = await source.outline(file.path);
  if (outline?.errors.length !== 0) {
    return { comments: lexiconOf(file.path).pattern ? lex(file).comments : undefined, functions: [] };
  }
  return { comments: outline.comments, functions: outline.definitions.filter(({ kind }) => kind !== "constant") };
}

function functionEndAt(line: number, functions: readonly Range[], file: SourceFile): number {
  const around = functions[firstIndex(functions, ({ end }) => end > file.startOf(line))];
  if (!around || around.start > file.endOf(line)) return Number.POSITIVE_INFINITY;
  const last = file.lineAt(around.end - 1);
  // Python's grammar counts a comment after a function's last statement as part of it.
  return last === line && /^\s*#/.test(file.lines(line)) ? Number.POSITIVE_INFINITY : last;
}

/** The markers in a file's comments, down the file. */
export async function markersIn(file: SourceFile, source: Source, secrets: Secrets): Promise<Marker[]> {
  const found = [...file.text.matchAll(MARKER_WORD)];
  if (found.length === 0) return [];
  const { comments, functions } = await layoutOf(file, source);
  return found.flatMap(({ index, 0: word }) => {
    const line = file.lineAt(index);
    const comment = comments?.[firstIndex(comments, ({ end }) => end > index)];
    const before = (): string => file.text.slice(file.startOf(line), index);
    const inComment = comments
      ? comment && comment.start <= index
      : index - file.startOf(line) < 1000 && SOME_COMMENT.test(before());
    if (!inComment) return [];
    const end = Math.min(file.endOf(line), comment?.end ?? Number.POSITIVE_INFINITY, index + LIMITS.reasonLength);
    const text = parseMarker(file.text.slice(index + word.length, end));
    const reason = secrets.mask(text.reason, file.path);
    const origin = { file: file.path, line };
    const suppression: Suppression = {
      kind: "marker",
      id: `${file.path}:${line}`,
      reason,
      origin,
      by: null,
      on: null,
      reviewBy: null,
      as: null,
    };
    return { ...text, line, functionEnd: functionEndAt(line, functions, file), suppression };
  });
}

/** The markers of each file that has findings. A file without the word is not parsed. */
export async function findMarkers(
  findings: readonly Finding[],
  source: Source,
  secrets: Secrets,
): Promise<Map<string | null, Marker[]>> {
  const markers = new Map<string | null, Marker[]>();
  for (const path of new Set(findings.map((finding) => finding.path))) {
    const file = path === null ? undefined : source.file(path);
    if (file?.text.includes("-ignore")) markers.set(path, await markersIn(file, source, secrets));
  }
  return markers;
}

/** The markers within reach of a finding, nearest first. */
export function weighMarkers(
  finding: Finding,
  markers: readonly Marker[],
  settings: Settings,
  names: RuleNames,
  into: Considered[],
): void {
  const line = finding.span?.line ?? 0;
  const below = firstIndex(markers, (marker) => marker.line > line);
  const late = markers[below];
  // A formatter that wraps a statement carries its comment down to the last line.
  if (
    late &&
    finding.subject === "code" &&
    late.line <= (finding.span?.endLine ?? 0) + 1 &&
    !whyNot(late, finding, settings, names)
  ) {
    into.push({ suppression: late.suppression, result: "missed", why: "it is below the finding's first line" });
  }
  for (let index = below - 1; index >= 0; index--) {
    const marker = markers[index] as Marker;
    if (marker.line < line - settings.markerReach) break;
    if (line > marker.functionEnd) continue;
    const why = whyNot(marker, finding, settings, names);
    into.push(
      why ? { suppression: marker.suppression, result: "missed", why } : unlessTooQuiet(marker.suppression, finding),
    );
  }
}

function whyNot({ rules, reason }: Marker, finding: Finding, settings: Settings, names: RuleNames): string | undefined {
  const form = "write `reprieve-ignore: <rule> — <reason>`";
  if (rules.length === 0) return `it names no rule; ${form}`;
  const fitting = rules.map((name) => names.select(name)).filter((selection) => selection.rules.has(ruleOf(finding)));
  if (fitting.length === 0) return `it is for another rule, ${some(rules)}`;
  if (fitting.every(({ ambiguity }) => ambiguity)) return fitting[0]?.ambiguity ?? undefined;
  if (reason === "") return `it gives no reason; ${form}`;
  if (finding.stale) return "the file has changed since the scan";
  return finding.severity >= settings.markersOffFrom
    ? "markers-off-from switches markers off at this severity"
    : undefined;
}
