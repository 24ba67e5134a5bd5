/** A place in one of the user's files. */
export interface Origin {
    file: string;
    line: number | null;
}
/** Something wrong with the input or the policy. An error makes the run exit 2. */
export interface Problem {
    level: "error" | "warning";
    /** Stable, for scripts. */
    code: string;
    file: string | null;
    line: number | null;
    message: string;
    /** What to do next. */
    help: string | null;
}
export declare function error(code: string, message: string, help?: string, at?: Partial<Origin>): Problem;
export declare function warning(code: string, message: string, help?: string, at?: Partial<Origin>): Problem;
export declare function isError(problem: Problem): boolean;
/** Stops a command because of something the user can put right. Shown without a stack trace; exit 2. */
export declare class Refusal extends Error {
    readonly problems: Problem[];
    constructor(problems: Problem | Problem[]);
}
export declare function refuse(code: string, message: string, help?: string, at?: Partial<Origin>): never;
export declare function messageOf(thrown: unknown): string;
/** The problems behind anything thrown, so that no entry point ever shows a stack trace. */
export declare function problemsOf(thrown: unknown): Problem[];
/** Runs one step, and turns its refusal into problems so that the other steps can go on. */
export declare function attempt<T>(problems: Problem[], step: () => T): T | undefined;
export declare const FAILED_SCAN = "failed-scan";
/** Of a problem with the scans: whether findings may be missing because of it. `--allow-incomplete` does not change that. */
export declare function isIncomplete(problem: Problem): boolean;
