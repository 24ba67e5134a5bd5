import * as linguist from "linguist-languages";

interface Definition {
  name: string;
  type: string;
  group?: string;
  extensions?: readonly string[];
  filenames?: readonly string[];
}

export interface FileLanguage {
  name: string;
  /** False for data, markup and prose. */
  programming: boolean;
}

/** Linguist settles a shared extension by reading the file. Here the commoner language takes it. */
const COMMON = new Set(
  "C,C#,F#,HTML,JSON,Markdown,Objective-C,OCaml,Perl,PHP,R,Rust,Shell,Solidity,SQL,Text,TSX,TypeScript,YAML,INI".split(
    ",",
  ),
);

function claim({ name, type, extensions }: Definition, extension: string): number {
  return (COMMON.has(name) ? 4 : 0) + (extensions?.[0] === extension ? 2 : 0) + (type === "programming" ? 0 : 1);
}

const byName = new Map<string, Definition>();
const byExtension = new Map<string, Definition>();
for (const definition of Object.values<Definition>(linguist)) {
  for (const name of definition.filenames ?? []) byName.set(name, definition);
  for (const extension of definition.extensions ?? []) {
    const rival = byExtension.get(extension);
    if (!rival || claim(definition, extension) > claim(rival, extension)) byExtension.set(extension, definition);
  }
}

/** By the file's name alone. */
export function languageOf(path: string): FileLanguage | undefined {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const found = byName.get(name) ?? byExtension.get(name.slice(Math.max(name.lastIndexOf("."), 0)).toLowerCase());
  return found && { name: found.group ?? found.name, programming: found.type === "programming" };
}
