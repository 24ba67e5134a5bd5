// Parsing is not mutated and is most of a test's time, so each text is parsed once for all mutants.
import { memo } from "../../src/model/grouping.ts";
import { readOutline as parse } from "../../src/source/syntax/outline.ts";

const outlines = new Map();

export function readOutline(file, grammar, folder) {
  return memo(outlines, `${grammar.name}\0${file.text}`, () => parse(file, grammar, folder));
}
