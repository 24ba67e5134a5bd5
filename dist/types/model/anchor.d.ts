/** The version of the normaliser and of the matching rules. A change to either needs a new one. */
export declare const ANCHOR_VERSION = 2;
/** With the tool and the rule, answers "is this the same finding?". */
export interface Identity {
    /** The enclosing function, with its class or contract; empty outside one. */
    symbol: string;
    /** A digest of the flagged code and the dialect's detail. */
    flagged: string;
    /** A digest of the exact files and region. While it matches, nothing needs parsing. */
    snapshot: string;
}
/** A piece of the code that was reviewed. */
export interface Part {
    /** As a person would name it: "modifier onlyOwner". */
    what: string;
    digest: string;
}
/** What a dismissal is bound to. */
export interface Anchor extends Identity {
    version: 1 | typeof ANCHOR_VERSION;
    /** Answers "is the review still good?". The enclosing function, or the lines around the finding, comes first. */
    reviewed: Part[];
    /** From version 2: more of the reviewed code, which plays no part in telling findings apart. */
    further?: Part[];
    /** How many tokens into the first part the flagged code starts. */
    position: number;
    /** Its place among findings that nothing else tells apart, and their number. */
    twin: [index: number, of: number];
    /** A digest of the message, kept only when other findings share its rule and region. */
    sibling?: string;
    /** How many findings of its rule its symbol had, itself included. */
    peers: number;
    /** Other files that already had this very code. It never moves to one of them. */
    copies: string[];
    /** False when there were too many copies to list. */
    movable: boolean;
}
export declare function partsOf({ reviewed, further }: Anchor): Part[];
