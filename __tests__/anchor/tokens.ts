import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { normalise } from "../../src/anchor/normalise.ts";
import { SourceFile } from "../../src/model/source.ts";
import { outlineOf } from "../../src/source/syntax/grammars.ts";
import { DIST } from "../support/project.ts";

/** The normalised code of a file with this extension, or undefined when its grammar cannot follow it. */
export async function tokensOf(extension, text) {
  const outline = await outlineOf(new SourceFile(`a.${extension}`, text), pathToFileURL(join(DIST, "grammars/")));
  if (outline.errors.length > 0) return undefined;
  return normalise(text, outline, (piece) => piece).map((token) => token.text);
}
