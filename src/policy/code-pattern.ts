import type { CodePattern } from "../model/exception.ts";
import { LIMITS } from "../model/limits.ts";
import { messageOf } from "../model/problem.ts";
import { Invalid } from "./fields.ts";

/** Ordinary characters, and punctuation behind a backslash. Such a pattern needs no engine. */
const LITERAL = /^(?:[^\\.*+?()[\]{}|^$]|\\[!-/:-@[-`{-~])+$/;

/** RE2 matches in linear time whatever the pattern. `^` and `$` match at each flagged line. */
export async function parseCodePattern(text: string): Promise<CodePattern | Invalid> {
  // A block scalar ends in a line end that nobody meant.
  const pattern = text.replace(/\n$/, "");
  if (pattern.trim() === "")
    return new Invalid("invalid-pattern", "which would match anything", "write a pattern, or remove the key");
  if (pattern.length > LIMITS.patternLength) {
    return new Invalid("invalid-pattern", `which is longer than ${LIMITS.patternLength} characters`, "shorten it");
  }
  if (LITERAL.test(pattern)) {
    const literal = pattern.replace(/\\(.)/g, "$1");
    return { text, matches: (code) => code.includes(literal) };
  }
  const { RE2JS } = await import("re2js");
  try {
    const compiled = RE2JS.compile(pattern, RE2JS.MULTILINE);
    return { text, matches: (code) => compiled.test(code) };
  } catch (thrown) {
    const why = `which is not valid RE2: ${messageOf(thrown).replace("error parsing regexp: ", "").replace(/: `.*/s, "")}`;
    return new Invalid(
      "invalid-pattern",
      why,
      "put a backslash before ( [ and the like; RE2 has no look-around or back-references",
    );
  }
}
