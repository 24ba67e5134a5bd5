// A further part is reviewed code that version 1 of anchors did not take in. Version 2 adds these beside the old parts,
// and so leaves identities and stored dismissals as they were. A change in this folder changes stored digests.
import type { Part } from "../../model/anchor.ts";
import { digest } from "../../model/digest.ts";
import { groupBy } from "../../model/grouping.ts";
import type { Definition } from "../../model/syntax.ts";
import { labelOf } from "../named.ts";
import type { Seal } from "../token.ts";

/** No part when there are no pieces. */
export function partOf(what: string, pieces: readonly string[]): Part[] {
  return pieces.length === 0 ? [] : [{ what, digest: digest(JSON.stringify(pieces)) }];
}

/** Definitions of one kind and name are one part, whatever their order. */
export function partsByName(
  definitions: readonly Definition[],
  seal: Seal,
  digestOf: (definition: Definition) => string,
): Part[] {
  return [...groupBy(definitions, (each) => labelOf(each, seal))].flatMap(([what, namesakes]) =>
    partOf(what, namesakes.map(digestOf).sort()),
  );
}
