// The library. Its types stand alone, so that a user needs none of the bundled packages.
import { check as runCheck } from "./commands/check.ts";
import { validate as runValidate } from "./commands/validate.ts";
import { openWorkspace } from "./commands/workspace.ts";
import { writeOutputs } from "./commands/write-outputs.ts";
import { isError, type Problem } from "./model/problem.ts";
import { type JsonReport, jsonReport } from "./report/json.ts";

export { type Problem, Refusal } from "./model/problem.ts";
export type {
  JsonFinding as Finding,
  JsonReport as Report,
  JsonScan as Scan,
  JsonSuppression as Suppression,
} from "./report/json.ts";

export interface Options {
  /** Where relative paths start. The process's own folder by default. */
  cwd?: string;
  /** The top of the repository. Found from `cwd` by default. */
  root?: string;
  /** The day to judge review dates by, as YYYY-MM-DD. Today in UTC by default. */
  today?: string;
}

/** Each of these is the flag of the same name on `reprieve check`. */
export interface CheckOptions extends Options {
  sarif: string | readonly string[];
  failOn?: "critical" | "high" | "medium" | "low" | "info" | "none" | number;
  output?: string;
  auditOutput?: string;
  summary?: string;
  includeDismissed?: boolean;
  noIgnore?: boolean;
  allowIncomplete?: boolean;
  fullScan?: boolean;
  sourceRoot?: string;
}

export interface Validation {
  valid: boolean;
  problems: Problem[];
}

/**
 * What `reprieve check --format json` prints. Bad scans and bad policy come back as `gate: "error"`; only a bad option
 * rejects, with a `Refusal`.
 */
export async function check(options: CheckOptions): Promise<JsonReport> {
  const workspace = openWorkspace(options);
  const request = {
    ...options,
    sarif: [options.sarif].flat(),
    failOn: options.failOn?.toString(),
    outputs: [options.output, options.auditOutput],
  };
  const { report } = await writeOutputs(workspace, await runCheck(workspace, request), options);
  return jsonReport(report, options.includeDismissed ?? false);
}

/** Checks the policy without a scan. */
export async function validate(options: Options = {}): Promise<Validation> {
  const { problems } = await runValidate(openWorkspace(options));
  return { valid: !problems.some(isError), problems };
}
