import { LIMITS } from "../model/limits.ts";
import { refuse } from "../model/problem.ts";
import { isObject, type Json, list, object } from "./json.ts";

/** A parsed SARIF file. */
export interface Log {
  /** As reports name it. */
  file: string;
  json: Json;
  runs: Json[];
}

const RESCAN = "run the scanner again, and check that it finishes";

export function parseLog(content: string, file: string): Log {
  const json = parseJson(content, file);
  if (!isObject(json) || !("runs" in json)) refuse("not-sarif", ...whatItIsInstead(json), { file });
  if (json.version !== undefined && !/^2\.1(\.|$)/.test(typeof json.version === "object" ? "" : String(json.version))) {
    const help = "have the scanner write SARIF 2.1.0, or convert it with `sarif rewrite` from Microsoft's multitool";
    refuse("sarif-version", `is SARIF ${JSON.stringify(json.version)}, and only 2.1.0 is supported`, help, { file });
  }
  if (nestsDeeper(json, LIMITS.sarifDepth)) {
    refuse("too-deep", `is nested more than ${LIMITS.sarifDepth} levels deep`, `no scanner writes that; ${RESCAN}`, {
      file,
    });
  }
  if (json.runs !== null && !Array.isArray(json.runs))
    refuse("invalid-sarif", "`runs` is not a list", RESCAN, { file });
  const runs = list(json.runs).map((run, index) => {
    const fault = faultIn(run);
    if (fault) refuse("invalid-sarif", `runs[${index}]${fault}`, RESCAN, { file });
    return object(run);
  });
  return { file, json, runs };
}

function faultIn(run: unknown): string | undefined {
  if (!isObject(run)) return " is not an object";
  if (run.results !== undefined && run.results !== null && !Array.isArray(run.results)) return ".results is not a list";
  if (list(object(run.externalPropertyFileReferences).results).length > 0) {
    return " keeps its results in external property files, which are not supported";
  }
  const index = list(run.results).findIndex((result) => !isObject(result));
  return index < 0 ? undefined : `.results[${index}] is not an object`;
}

function parseJson(content: string, file: string): unknown {
  try {
    return JSON.parse(content);
  } catch (thrown) {
    if (!/\S/.test(content)) refuse("empty-sarif", "is empty, so the scanner wrote no results", RESCAN, { file });
    if (!/^\s*[[{]/.test(content)) {
      const help =
        "have the scanner write SARIF to a file of its own (Semgrep: --sarif --output FILE; Slither: --sarif FILE)";
      refuse("invalid-json", "is not JSON; it may be the scanner's log", help, { file, line: 1 });
    }
    // V8's message can quote the file, and so a secret. Only the position is used.
    const message = (thrown as Error).message;
    const position = /^Unexpected end/.test(message) ? content.length : Number(/ at position (\d+)/.exec(message)?.[1]);
    const line = Number.isNaN(position) ? null : lineAt(content, position);
    if (position >= content.trimEnd().length) {
      refuse("truncated-sarif", "is truncated: it ends in the middle of its JSON", RESCAN, { file, line });
    }
    const cause = /after JSON/.test(message) ? "has more text after its JSON" : "is not valid JSON";
    return refuse("invalid-json", cause, "write each scan to a file of its own, with no log output mixed in", {
      file,
      line,
    });
  }
}

function lineAt(content: string, position: number): number {
  let line = 1;
  for (let at = content.indexOf("\n"); at >= 0 && at < position; at = content.indexOf("\n", at + 1)) line++;
  return line;
}

function whatItIsInstead(json: unknown): [message: string, help: string] {
  const top = object(json);
  if ("success" in top && "results" in top)
    return ["is Slither's own JSON, not SARIF", "use `slither --sarif FILE` in place of --json"];
  if (Array.isArray(top.results) && Array.isArray(top.errors) && !("metrics" in top)) {
    return ["is Semgrep's own JSON, not SARIF", "use `semgrep --sarif --output FILE` in place of --json"];
  }
  return ["is JSON but not SARIF: it has no `runs`", "have the scanner write SARIF 2.1.0"];
}

function nestsDeeper(value: object, levels: number): boolean {
  if (levels === 0) return true;
  if (Array.isArray(value)) {
    for (const item of value)
      if (typeof item === "object" && item !== null && nestsDeeper(item, levels - 1)) return true;
    return false;
  }
  for (const key in value) {
    const item = (value as Json)[key];
    if (typeof item === "object" && item !== null && nestsDeeper(item, levels - 1)) return true;
  }
  return false;
}
