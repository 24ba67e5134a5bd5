import { type Problem } from "./model/problem.js";
import { type JsonReport } from "./report/json.js";
export { type Problem, Refusal } from "./model/problem.js";
export type { JsonFinding as Finding, JsonReport as Report, JsonScan as Scan, JsonSuppression as Suppression, } from "./report/json.js";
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
export declare function check(options: CheckOptions): Promise<JsonReport>;
/** Checks the policy without a scan. */
export declare function validate(options?: Options): Promise<Validation>;
