import fc from "fast-check";
import ignore from "ignore";
import { parseGlob } from "../../src/policy/glob.ts";
import { readList } from "../../src/policy/import/formats.ts";
import { CASES } from "./cases.ts";
import { contextFor, readerFor } from "./in-process.ts";

const RUNS = { seed: 5, numRuns: Number(process.env.REPRIEVE_FUZZ_RUNS ?? 300) };

const SAVED_AS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "CRLF twice over": (text) => text.replaceAll("\n", "\r\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
  "no final line end": (text) => text.trimEnd(),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "blank lines around it": (text) => `\n\n${text}\n\n`,
  "a final Ctrl-Z": (text) => `${text}\x1a`,
};

const position = fc.nat(2000);
const spliced = (text, at, length, added) =>
  text.slice(0, at % text.length) + added + text.slice((at % text.length) + length);

/** Changes the match of `pattern` that `pick` lands on. */
function changed(text, pattern, pick, change) {
  const found = [...text.matchAll(pattern)];
  const match = found[pick % found.length];
  return match ? spliced(text, match.index, match[0].length, change(match[0])) : text;
}

/**
 * Damage that leaves a trace. A file that has cleanly lost an entry's last lines is a valid, wider list, which no reader
 * can tell from one that was written so.
 */
const damage = fc.oneof(
  fc.tuple(position, fc.integer({ min: 1, max: 60 })).map(
    ([at, length]) =>
      (text) =>
        spliced(text, at, length, "\0".repeat(length)),
  ),
  fc.tuple(position, fc.constantFrom("\x1b", "\x01", "\n<<<<<<< HEAD\n", "\n=======\n")).map(
    ([at, junk]) =>
      (text) =>
        spliced(text, at, 0, junk),
  ),
  // A misspelt key.
  fc.tuple(position, position, fc.constantFrom("", "x", "é", "_")).map(
    ([pick, at, letter]) =>
      (text) =>
        changed(text, /\w+(?="?:\s| =|:\d{4}-)/g, pick, (key) => spliced(key, at, 1, letter)),
  ),
  // An emptied value.
  position.map((pick) => (text) => changed(text, /(?<=\w"?: | = |exp:|^ +- )\S.*$/gm, pick, () => "")),
  // A mangled date.
  fc.tuple(position, fc.constantFrom("01/02/2026", "2027-02-30", "never", "2026", "46023")).map(
    ([pick, date]) =>
      (text) =>
        changed(text, /\d{4}-\d\d-\d\d/g, pick, () => date),
  ),
  // A line that has slipped sideways.
  fc.tuple(position, fc.nat(10)).map(
    ([pick, spaces]) =>
      (text) =>
        changed(text, /^ *(?=\S)/gm, pick, () => " ".repeat(spaces)),
  ),
  // A repeated line.
  position.map((pick) => (text) => changed(text, /^.+\n/gm, pick, (line) => line + line)),
);

describe.each(Object.entries(CASES))("%s", (format, sample) => {
  let read = null;
  let clean = null;
  beforeAll(async () => {
    read = await readerFor(sample);
    clean = await read(sample.text);
  });

  test("is recognised under any name", () => {
    expect(readList(sample.text, contextFor("list.txt")).format).toBe(format);
  });

  test.each(Object.entries(SAVED_AS))("reads the same when saved with %s", async (_name, save) => {
    expect(clean.ids).toHaveLength(sample.hidden.length);
    expect(await read(save(sample.text))).toEqual(clean);
  });

  test("covers nothing more when it is damaged", () =>
    fc.assert(
      fc.asyncProperty(damage, async (harm) => {
        const text = harm(sample.text);
        const { ids } = await read(text);
        expect({ text, extra: ids.filter((id) => !clean.ids.includes(id)) }).toEqual({ text, extra: [] });
      }),
      RUNS,
    ));

  test("is read or refused, whatever is cut from it or put into it", () => {
    const junk = fc.oneof(
      fc.string({ maxLength: 6 }),
      fc.constantFrom("\n", "\n- ", ": ", "null", "[]", "{}", "__proto__", "*a", "&a ", "[", "\\", "**", "@", "::"),
    );
    return fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(position, fc.nat(30), junk), { minLength: 1, maxLength: 4 }),
        async (edits) => {
          const { refused, terms } = await read(
            edits.reduce((text, edit) => spliced(text || " ", ...edit), sample.text),
          );
          expect(refused ?? terms).toBeDefined();
        },
      ),
      RUNS,
    );
  });
});

test("globs made from gitignore patterns cover, among the files that exist, exactly what git ignores, and never more", () => {
  const name = fc.constantFrom("a", "b", "a.py", "{a,b}", "!a");
  const segment = fc.constantFrom("a", "b", "*", "**", "*.py", "a*", "?", "[ab]", "{a,b}", "\\!a");
  const pattern = fc
    .tuple(
      fc.constantFrom("", "", "!"),
      fc.constantFrom("", "/"),
      fc.array(segment, { minLength: 1, maxLength: 3 }),
      fc.constantFrom("", "/"),
    )
    .map(([not, start, segments, end]) => not + start + segments.join("/") + end);
  const paths = fc.array(
    fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => names.join("/")),
    { minLength: 10, maxLength: 20 },
  );
  fc.assert(
    fc.property(fc.array(pattern, { minLength: 1, maxLength: 4 }), paths, paths, (patterns, existing, later) => {
      const { entries } = readList(patterns.join("\n"), contextFor(".semgrepignore", { paths: () => existing }));
      const globs = entries.flatMap(({ scope }) => scope.paths ?? []).map(parseGlob);
      const git = ignore({ ignorecase: false }).add(patterns);
      const covered = (path) => globs.some((glob) => glob.matches(path));
      expect(existing.filter(covered)).toEqual(existing.filter((path) => git.ignores(path)));
      expect(later.filter((path) => covered(path) && !git.ignores(path))).toEqual([]);
    }),
    RUNS,
  );
});
