import { groupBy } from "../model/grouping.ts";
import type { Suppression } from "../model/outcome.ts";
import { type Json, list, object, text } from "./json.ts";
import type { Reading } from "./read.ts";
import type { ReadRun } from "./run.ts";

/** What hides each finding, by id. */
export type Hidden = ReadonlyMap<string, Suppression>;

/** The results of a run after filtering, given what hides each of a result's findings. */
type Rewrite = (result: Json, suppressions: (Suppression | undefined)[]) => Json[];

/** SARIF wants the items of some lists to be unique. */
function distinct(items: readonly unknown[]): unknown[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function locationsWhere(result: Json, keep: (index: number) => boolean): Json {
  return { ...result, locations: list(result.locations).filter((_location, index) => keep(index)) };
}

const remove: Rewrite = (result, suppressions) => {
  if (suppressions.every(Boolean)) return [];
  return [locationsWhere(result, (index) => !suppressions[index])];
};

const annotate: Rewrite = (result, suppressions) => [
  ...remove(result, suppressions),
  ...suppressions.flatMap((suppression, index): Json[] => {
    if (!suppression) return [];
    const own = suppressions.length === 1 ? result : locationsWhere(result, (other) => other === index);
    return [
      suppression.kind === "scanner"
        ? own
        : { ...own, suppressions: distinct([...list(own.suppressions), entryFor(suppression)]) },
    ];
  }),
];

function entryFor({ kind, id, reason, reviewBy }: Suppression): Json {
  return {
    kind: kind === "marker" ? "inSource" : "external",
    status: "accepted",
    justification: reason,
    properties: { "reprieve/kind": kind, "reprieve/id": id, ...(reviewBy && { "reprieve/reviewBy": reviewBy }) },
  };
}

function rewriteResults({ json, findings, resultIndices }: ReadRun, hidden: Hidden, rewrite: Rewrite): Json[] {
  const results: Json[] = [];
  let next = 0;
  (list(json.results) as Json[]).forEach((result, index) => {
    const from = next;
    let anyHidden = false;
    for (; resultIndices[next] === index; next++) anyHidden ||= hidden.has(findings[next]?.id ?? "");
    if (!anyHidden) results.push(result);
    else
      for (const each of rewrite(
        result,
        findings.slice(from, next).map(({ id }) => hidden.get(id)),
      ))
        results.push(each);
  });
  return results;
}

/** Code scanning takes `automationDetails.id` up to its last slash. */
function categoryOf(run: Json): string {
  const id = text(object(run.automationDetails).id) ?? "";
  return id.slice(0, id.lastIndexOf("/") + 1);
}

/** Code scanning refuses two runs with one tool and category. The name rests on the file, so it is the same each time. */
function distinctCategories(runs: readonly ReadRun[]): Map<ReadRun, string> {
  const categories = new Map<ReadRun, string>();
  for (const clashing of groupBy(runs, (run) => `${run.scan.tool.key}\0${categoryOf(run.json)}`).values()) {
    if (clashing.length === 1) continue;
    const byLabel = groupBy(
      clashing,
      ({ scan }) =>
        scan.name ?? scan.file.replace(/^(\/|[A-Z]:\/|\.\.\/).*\//, "").replace(/(\.sarif)?(\.json)?$/i, ""),
    );
    for (const [label, sharing] of byLabel) {
      sharing.forEach((run, index) => {
        const id = text(object(run.json.automationDetails).id) ?? "";
        const category = categoryOf(run.json);
        categories.set(
          run,
          `${category}${label}${sharing.length > 1 ? `/${index + 1}` : ""}/${id.slice(category.length)}`,
        );
      });
    }
  }
  return categories;
}

function rewriteLog(reading: Reading, resultsOf: (run: ReadRun) => Json[]): Json {
  const categories = distinctCategories(reading.runs);
  const runs = reading.runs.map((run) => {
    const id = categories.get(run);
    return {
      ...run.json,
      ...(Array.isArray(run.json.results) && { results: resultsOf(run) }),
      ...(id && { automationDetails: { ...object(run.json.automationDetails), id } }),
    };
  });
  const tops = reading.logs.map((log) => log.json);
  if (tops.length === 1) return { ...tops[0], runs: tops[0]?.runs === null ? null : runs };
  const properties = tops.filter((top) => top.properties !== undefined).map((top) => object(top.properties));
  const external = distinct(tops.flatMap((top) => list(top.inlineExternalProperties)));
  const merged = (objects: Json[]): Json => Object.fromEntries(objects.toReversed().flatMap(Object.entries));
  return {
    version: "2.1.0",
    ...merged(tops),
    ...(properties.length > 0 && { properties: merged(properties) }),
    ...(external.length > 0 && { inlineExternalProperties: external }),
    runs,
  };
}

/** Every input as one log, with hidden results removed: code scanning ignores `suppressions`. */
export function filteredLog(reading: Reading, hidden: Hidden): Json {
  return rewriteLog(reading, (run) => rewriteResults(run, hidden, remove));
}

/** Every input as one log, with hidden results kept and marked. In a run, all results have `suppressions` or none do. */
export function auditLog(reading: Reading, hidden: Hidden, resurfaced: ReadonlyMap<string, string>): Json {
  return rewriteLog(reading, (run) =>
    rewriteResults(withHistories(run, resurfaced), hidden, annotate).map((result) =>
      result.suppressions ? result : { ...result, suppressions: [] },
    ),
  );
}

/** The run, with the old decision and the cause in the properties of each result that has resurfaced. */
function withHistories(run: ReadRun, resurfaced: ReadonlyMap<string, string>): ReadRun {
  const results = [...list(run.json.results)].map(object);
  run.findings.forEach(({ id }, at) => {
    const [history, index = -1] = [resurfaced.get(id), run.resultIndices[at]];
    if (history === undefined) return;
    const properties = object(results[index]?.properties);
    results[index] = {
      ...results[index],
      properties: { ...properties, "reprieve/resurfaced": [...list(properties["reprieve/resurfaced"]), history] },
    };
  });
  return { ...run, json: { ...run.json, results } };
}

const RESULTS_PER_PIECE = 500;

/** The log as JSON, in pieces, so that a large one is never in memory twice. */
export function* serialiseLog(log: Json): Generator<string> {
  const opening = (json: Json, key: string): string => {
    const { [key]: _rest, ...others } = json;
    const head = JSON.stringify(others).slice(0, -1);
    return `${head}${head === "{" ? "" : ","}"${key}":[`;
  };
  if (!Array.isArray(log.runs)) return yield `${JSON.stringify(log)}\n`;
  yield opening(log, "runs");
  for (const [index, run] of (log.runs as Json[]).entries()) {
    if (index > 0) yield ",";
    if (!Array.isArray(run.results)) {
      yield JSON.stringify(run);
      continue;
    }
    yield opening(run, "results");
    for (let from = 0; from < run.results.length; from += RESULTS_PER_PIECE) {
      if (from > 0) yield ",";
      yield JSON.stringify(run.results.slice(from, from + RESULTS_PER_PIECE)).slice(1, -1);
    }
    yield "]}";
  }
  yield "]}\n";
}
