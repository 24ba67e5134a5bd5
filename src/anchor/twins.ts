import type { Part } from "../model/anchor.ts";
import { digest } from "../model/digest.ts";
import type { Sighting } from "./survey.ts";

/** A part's name can change with a file's, so only digests are compared. */
export function digestsOf(parts: readonly Part[]): string {
  return [...new Set(parts.map((part) => part.digest))].sort().join();
}

export function sameParts(a: readonly Part[], b: readonly Part[]): boolean {
  return a[0]?.digest === b[0]?.digest && (a === b || digestsOf(a) === digestsOf(b));
}

/** The message without its numbers, which may be lines. */
export function siblingOf({ finding }: Sighting): string {
  return digest((finding.subject === "code" ? finding.message : finding.detail).replace(/\d+/g, ""), 8);
}

/** Those that stand at the same position in the very same reviewed code. */
export function twinsOf(
  like: Pick<Sighting, "symbol" | "flagged" | "position" | "reviewed">,
  among: readonly Sighting[],
): Sighting[] {
  return among.filter(
    (other) =>
      other.position === like.position &&
      other.flagged === like.flagged &&
      other.symbol === like.symbol &&
      sameParts(other.reviewed, like.reviewed),
  );
}
