// A further part is reviewed code that version 1 of anchors did not take in. Version 2 adds these beside the old parts,
// and so leaves identities and stored dismissals as they were. A change in this folder changes stored digests.
import type { Part } from "../../model/anchor.ts";
import { digest } from "../../model/digest.ts";

/** No part when there are no pieces. */
export function partOf(what: string, pieces: readonly string[]): Part[] {
  return pieces.length === 0 ? [] : [{ what, digest: digest(JSON.stringify(pieces)) }];
}
