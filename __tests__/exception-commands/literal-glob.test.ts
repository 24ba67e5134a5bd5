import fc from "fast-check";
import { Invalid } from "../../src/policy/fields.ts";
import { parseGlob } from "../../src/policy/glob.ts";
import { literalGlob } from "../../src/policy/literal-glob.ts";

const name = fc
  .array(fc.constantFrom(..."ab1,.*?[]{}()!#+@^$-\\ é"), { minLength: 1, maxLength: 5 })
  .map((characters) => characters.join(""))
  .filter((text) => text !== "." && text !== "..");
const path = fc
  .array(name, { minLength: 1, maxLength: 3 })
  .map((names) => names.join("/"))
  .filter((text) => !/^(\\|\.\.)/.test(text));

test("an ordinary path is its own glob", () => {
  expect(literalGlob("app/(auth)/@modal/log in.tsx")).toBe("app/(auth)/@modal/log in.tsx");
});

test("the glob of a path matches that path and none like it", () => {
  fc.assert(
    fc.property(path, fc.nat(), fc.constantFrom("", "a", "1", "\\"), (own, at, put) => {
      const glob = parseGlob(literalGlob(own));
      expect(glob).not.toBeInstanceOf(Invalid);
      expect(glob.matches(own)).toBe(true);
      const other = own.slice(0, at % own.length) + put + own.slice((at % own.length) + 1);
      // A glob also matches its own text, and minimatch reads past an empty segment.
      if (other !== own && !glob.text.endsWith(other) && !/\/(\/|$)/.test(other))
        expect(glob.matches(other)).toBe(false);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
