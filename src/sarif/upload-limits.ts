import { type Problem, warning } from "../model/problem.ts";
import { figure } from "../model/wording.ts";
import { type Json, list, object } from "./json.ts";

export const UPLOAD_GZIP_BYTES = 10_000_000;

function flowLocations(result: Json): number {
  if (!result.codeFlows) return 0;
  const threads = list(result.codeFlows).flatMap((flow) => list(object(flow).threadFlows));
  return threads.reduce<number>((sum, thread) => sum + list(object(thread).locations).length, 0);
}

/** A warning for each of GitHub code scanning's limits that would get this log refused. */
export function pastUploadLimits(log: Json, gzipBytes: number, file: string): Problem[] {
  const runs = list(log.runs).map(object);
  const most = (items: readonly unknown[], size: (item: Json) => number): number =>
    items.reduce<number>((largest, item) => Math.max(largest, size(object(item))), 0);
  const inResults = (size: (result: Json) => number): number => most(runs, (run) => most(list(run.results), size));
  const rulesOf = (run: Json): unknown[] =>
    [object(run.tool).driver, ...list(object(run.tool).extensions)].flatMap((component) =>
      list(object(component).rules),
    );
  const limits: [found: number, limit: number, what: string][] = [
    [gzipBytes, UPLOAD_GZIP_BYTES, "bytes when gzipped"],
    [runs.length, 20, "runs"],
    [most(runs, (run) => list(run.results).length), 25_000, "results in one run"],
    [most(runs, (run) => rulesOf(run).length), 25_000, "rules in one run"],
    [most(runs, (run) => list(object(run.tool).extensions).length), 100, "tool extensions in one run"],
    [inResults((result) => list(result.locations).length), 1_000, "locations in one result"],
    [inResults(flowLocations), 10_000, "data flow steps in one result"],
    [
      most(runs, (run) => most(rulesOf(run), (rule) => list(object(rule.properties).tags).length)),
      20,
      "tags on one rule",
    ],
  ];
  return limits
    .filter(([found, limit]) => found > limit)
    .map(([found, limit, what]) => {
      const message = `has ${figure(found)} ${what}, and code scanning refuses more than ${figure(limit)}`;
      return warning("upload-limit", message, "if you upload it, split the scan or narrow its rules", { file });
    });
}
