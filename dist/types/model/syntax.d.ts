import type { Range } from "./source.js";
export type Language = "solidity" | "python" | "javascript" | "go" | "java" | "rust";
/** Something that code can name. The range takes in its decorators and attributes. */
export interface Definition extends Range {
    kind: "function" | "modifier" | "constant";
    name: string;
    /** The classes, contracts or modules around it, outermost first. */
    owners: readonly string[];
}
/** What a grammar says about a file. All ranges are in source order. TypeScript counts as `javascript`. */
export interface Outline {
    language: Language;
    /** Where the grammar could not follow. */
    errors: readonly Range[];
    comments: readonly Range[];
    /** Text that means nothing to the program: docstrings, and punctuation that formatters add or drop. */
    optional: readonly Range[];
    /** String, character and regular expression literals; of a template, the parts between its holes. */
    literals: readonly Literal[];
    /** The offsets of opening parentheses that only group. */
    groups: ReadonlySet<number>;
    /** Where statements end, in languages whose semicolons are optional. */
    statementEnds: readonly number[];
    /** Blocks marked by indentation alone. */
    indentedBlocks: readonly Range[];
    /** Outermost functions and modifiers, and the constants outside them. */
    definitions: readonly Definition[];
    imports: readonly Range[];
}
export interface Literal extends Range {
    /** `fragment` and `key` ranges hold no quotes; a `key` is a quoted property name; `markup` is JSX text. */
    kind: "quoted" | "fragment" | "key" | "markup" | "verbatim";
}
