/** One name for a scanner however its editions and its users spell it: "Semgrep OSS" and "semgrep" are the same. */
export declare function toolKey(name: string): string;
export interface Tool {
    /** As the scanner wrote it. */
    name: string;
    key: string;
    version: string | null;
}
