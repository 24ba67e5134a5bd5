// A sample marks values as «in» or «out» of the reviewed code, and each is changed in turn.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Code } from "../../src/anchor/code.ts";
import { SourceFile } from "../../src/model/source.ts";
import { outlineOf } from "../../src/source/syntax/grammars.ts";
import { DIST } from "../support/project.ts";

const MARK = /«(in|out)»/g;

export async function settingOf(extension, text, flagged = /run\(.*?\)/s) {
  const file = new SourceFile(`a.${extension}`, text);
  const code = new Code(file, await outlineOf(file, pathToFileURL(join(DIST, "grammars/"))), (piece) => piece);
  const { index, 0: found } = flagged.exec(text);
  const [line, endLine] = [file.lineAt(index), file.lineAt(index + found.length - 1)];
  const columns = {
    column: index - file.startOf(line) + 1,
    endColumn: index + found.length - file.startOf(endLine) + 1,
  };
  const wholeLines = code.settingOf({ line, endLine, column: null, endColumn: null });
  return {
    ...code.settingOf({ line, endLine, ...columns }),
    wholeLines,
    further: code.furtherOf({ line, endLine, ...columns }),
    step: code.stepAt({ line, endLine, ...columns }),
  };
}

/** The sample with each mark saying whether changing its value changes what `isSame` compares. */
export async function measured(extension, sample, isSame, flagged = undefined) {
  const withEdit = (at) =>
    settingOf(
      extension,
      sample.replace(MARK, (_, __, offset) => (offset === at ? 2 : 1)),
      flagged,
    );
  const original = await withEdit(-1);
  const answers = new Map();
  for (const { index } of sample.matchAll(MARK)) answers.set(index, isSame(original, await withEdit(index)));
  return sample.replace(MARK, (_, __, offset) => (answers.get(offset) ? "«out»" : "«in»"));
}
