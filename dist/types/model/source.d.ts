import type { Span } from "./finding.js";
import type { Outline } from "./syntax.js";
/** The checkout. Paths are repository-relative, and nothing outside the root is ever read. */
export interface Source {
    /** Absolute, with forward slashes. */
    readonly root: string;
    exists(path: string): boolean;
    /** Undefined when the file is missing, binary or too large. */
    file(path: string): SourceFile | undefined;
    /** Every file that git tracks or does not ignore, sorted. */
    paths(): readonly string[];
    /** Undefined when no grammar covers the file. Loads the grammar on first use. */
    outline(path: string): Promise<Outline | undefined>;
}
/** Policy files, from the work tree or from a commit. */
export interface Tree {
    /** The files at any depth below a folder, sorted. */
    list(folder: string): string[];
    /** Undefined when the file is absent. Refuses one that is unreadable or larger than `maxBytes`. */
    read(path: string, maxBytes?: number): string | undefined;
}
/** Offsets into a file's text; `end` is exclusive. */
export interface Range {
    start: number;
    end: number;
}
export declare class SourceFile {
    #private;
    readonly path: string;
    /** With every line end as LF. */
    readonly text: string;
    /** As saved, for scanners that count bytes or characters from the start of the file. */
    readonly saved: string;
    readonly encoding: "utf8" | "latin1" | "utf16le";
    /** Then bytes, characters and offsets are all the same. */
    readonly isAscii: boolean;
    constructor(path: string, saved: string, encoding?: SourceFile["encoding"]);
    /** Counts the empty line after a final line end, where scanners report a missing ending. */
    get lineCount(): number;
    startOf(line: number): number;
    endOf(line: number): number;
    lineAt(offset: number): number;
    lines(first: number, last?: number): string;
    rangeOf(span: Span): Range;
}
export declare function overlaps(a: Range, b: Range): boolean;
/** Whether a path names something outside the repository, which happens when a scanner's path cannot be resolved. */
export declare function isOutside(path: string): boolean;
/** With accents in one form, since macOS and others spell them differently. Most paths have none, and normalising is slow. */
export declare function composed(path: string): string;
