export declare const MASK = "[secret]";
/** The values that a run's findings say are secrets. */
export declare class Secrets {
    #private;
    /** A value of several lines is kept line by line, since excerpts show only some of them. */
    add(value: string, path: string | null): void;
    get isEmpty(): boolean;
    areIn(path: string | null): boolean;
    /** Text fit to print, post, store or send. `path` is the file that it came from or speaks of. */
    mask(text: string, path?: string | null): string;
    /** Masks only the file's own secrets, so that the result does not depend on findings elsewhere. */
    maskOwn(text: string, path: string | null): string;
    /** Text fit to hash: 16 bits of each secret's digest notice a new value, and are too few to confirm a guess. */
    seal(text: string, path: string | null): string;
}
