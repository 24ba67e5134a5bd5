// SARIF from real scanners breaks its schema in every way, so each value is checked as it is read.

export type Json = Record<string, unknown>;

const EMPTY: Json = Object.freeze({});
const NONE: readonly unknown[] = Object.freeze([]);

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function object(value: unknown): Json {
  return isObject(value) ? value : EMPTY;
}

export function list(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : NONE;
}

/** A string that is not empty. */
export function text(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function texts(value: unknown): string[] {
  return (Array.isArray(value) ? value : [value]).filter((item): item is string => typeof item === "string");
}

/** A whole number of at least `least`. An index of -1 means unset. */
export function whole(value: unknown, least: number): number | undefined {
  const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  return Number.isSafeInteger(number) && (number as number) >= least ? (number as number) : undefined;
}

/** The plain text of a message or description. */
export function plain(message: unknown): string | undefined {
  return text(object(message).text) ?? text(object(message).markdown) ?? text(message);
}
