import { attempt, type Problem } from "../model/problem.ts";
import type { Tree } from "../model/source.ts";
import { parseYaml, type YamlFile } from "./yaml.ts";

export interface ReadYaml {
  file: string;
  text: string;
  /** Undefined when it is not valid YAML. */
  yaml: YamlFile | undefined;
}

/** Whatever could make a file read differently inside a stream: document markers, anchors, or a last line left open. */
const STANDS_ALONE = /^(---|\.\.\.|%)|(^|[\s[{,])&\S|\ufeff|[^\n](?![\s\S])/m;
const FIRST_CONTENT = /^[ \t]*[^\s#]/m;
const STREAM_LENGTH = 4_000_000;
const SMALL_FILE = 10_000;

/** The parser's set-up costs as much as a small file does, so these are parsed as one stream. Empty if any is invalid. */
function parseTogether(texts: readonly string[], typed: boolean): unknown[] {
  const stream = attempt([], () => parseYaml(texts.map((text) => `---\n${text}`).join(""), "", { typed }));
  return stream?.documents.length === texts.length ? stream.documents : [];
}

/** The file is parsed again by itself if anyone asks where something inside it stands. */
function fromStream(document: unknown, text: string, alone: () => YamlFile): YamlFile {
  let parsed: YamlFile | undefined;
  const own = (): YamlFile => {
    parsed ??= alone();
    return parsed;
  };
  const firstLine = (): number => text.slice(0, FIRST_CONTENT.exec(text)?.index).split(/\r\n?|\n/).length;
  return {
    documents: [document],
    lineOf: (path) => (path.length === 1 ? firstLine() : own().lineOf(path)),
    rangeOf: (path) => own().rangeOf(path),
  };
}

function parseBatch(batch: ReadYaml[], typed: boolean, problems: Problem[]): ReadYaml[] {
  const small = batch.filter(({ text }) => text.length <= SMALL_FILE && !STANDS_ALONE.test(text));
  parseTogether(
    small.map(({ text }) => text),
    typed,
  ).forEach((document, index) => {
    const read = small[index] as ReadYaml;
    read.yaml = fromStream(document, read.text, () => parseYaml(read.text, read.file, { typed }));
  });
  for (const read of batch) read.yaml ??= attempt(problems, () => parseYaml(read.text, read.file, { typed }));
  return batch;
}

/** Reads and parses many files, in order. What is wrong with one goes into `problems`. */
export function* readYamlFiles(
  tree: Tree,
  files: readonly string[],
  problems: Problem[],
  { typed = false } = {},
): Generator<ReadYaml> {
  let batch: ReadYaml[] = [];
  let length = 0;
  for (const file of files) {
    const text = attempt(problems, () => tree.read(file));
    if (text === undefined) continue;
    batch.push({ file, text, yaml: undefined });
    length += text.length;
    if (length < STREAM_LENGTH) continue;
    yield* parseBatch(batch, typed, problems);
    [batch, length] = [[], 0];
  }
  yield* parseBatch(batch, typed, problems);
}
