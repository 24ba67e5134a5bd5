import { APPLICATIONS } from "./applications.ts";
import { CONTRACTS } from "./contracts.ts";
import type { Reason, Shelf } from "./reason.ts";

const CONTRACT_FILE = /\.(sol|vy|yul|huff|cairo|move)$/i;

function reasonsOn(shelf: Shelf, use: Reason["for"]): Reason[] {
  return Object.entries(shelf).flatMap(([category, reasons]) =>
    Object.entries(reasons).map(([name, text]) => ({ id: `${category}/${name}`, for: use, text })),
  );
}

/** A project's reason replaces a built-in one with the same id. */
export function libraryWith(own: readonly Reason[]): Reason[] {
  const all = [...reasonsOn(CONTRACTS, "contracts"), ...reasonsOn(APPLICATIONS, "applications"), ...own];
  return [...new Map(all.map((reason) => [reason.id, reason])).values()];
}

/** A written report on other files gets both sets, since contracts are written in Rust and Go too. */
export function reasonsFor(library: readonly Reason[], path: string | null, fromScanner: boolean): Reason[] {
  const unwanted = CONTRACT_FILE.test(path ?? "") ? "applications" : fromScanner ? "contracts" : undefined;
  return library.filter((reason) => reason.for !== unwanted);
}
