import { braceExpand, Minimatch } from "minimatch";
import type { Glob } from "../model/exception.ts";
import { memo, once } from "../model/grouping.ts";
import { LIMITS } from "../model/limits.ts";
import { composed, isOutside } from "../model/source.ts";
import { Invalid } from "./fields.ts";

const WILDCARD = /[*?[\]{}()\\]/;
/** Extended globs are off: they backtrack without bound, and folders such as `(auth)` and `@scope` are common. */
const OPTIONS = { dot: true, nonegate: true, nocomment: true, noext: true, platform: "linux" } as const;

function invalid(why: string, help: string): Invalid {
  return new Invalid("invalid-glob", why, help);
}

export const TOO_MANY_STARS = `more than ${LIMITS.globStars} wildcards in one name, or more than ${LIMITS.globStars} globstars`;

export function hasTooManyStars(glob: string): boolean {
  if (glob.split("*").length <= LIMITS.globStars + 1) return false;
  const names = glob.split("/");
  const counts = [names.filter((name) => name === "**").length, ...names.map((name) => name.split(/\*+/).length - 1)];
  return counts.some((stars) => stars > LIMITS.globStars);
}

/** No real path comes near these limits, and a made-up one could keep a matcher busy for hours. */
export function isMatchable(path: string): boolean {
  return (
    path.length <= LIMITS.pathDepth || (path.length <= LIMITS.pathLength && path.split("/").length <= LIMITS.pathDepth)
  );
}

function faultIn(glob: string): Invalid | undefined {
  if (glob === "") return invalid("which is empty", "name a file, or a glob such as src/**");
  if (glob.startsWith("!"))
    return invalid("and a negated glob would cover everything else", "list the paths that it should cover");
  if (glob.length > LIMITS.globLength)
    return invalid(`which is longer than ${LIMITS.globLength} characters`, "split it up");
  const alternatives = glob.includes("{") ? braceExpand(glob, { braceExpandMax: LIMITS.globAlternatives + 1 }) : [glob];
  if (alternatives.length > LIMITS.globAlternatives)
    return invalid(`which expands to more than ${LIMITS.globAlternatives} globs`, "use a wildcard");
  // Minimatch would fold `tests/../**` into `**`.
  if (/[^./]\/\.\.(\/|$)/.test(alternatives.join("/\n")))
    return invalid("which climbs back up with ..", "write the path from the top of the repository");
  if (alternatives.some(hasTooManyStars)) return invalid(`which has ${TOO_MANY_STARS}`, "simplify it");
  return undefined;
}

/** Many exceptions have the same glob. */
const parsed = new Map<string, Glob | Invalid>();

/** Reads `./src/**`, `/src/**`, `src/` and `src\**` as `src/**`. */
export function parseGlob(text: string): Glob | Invalid {
  return memo(parsed, text, () => globOf(text));
}

function globOf(text: string): Glob | Invalid {
  const typed = composed(text.trim());
  const slashed = typed.includes("/") ? typed : typed.replace(/\\(?![[\]{}])/g, "/");
  const rooted = slashed
    .replace(/\/$/, "/**")
    .replace(/^(\.\/)+/, "")
    .replace(/^\.$/, "**");
  const glob = rooted.replace(/^\/+/, "");
  const fault = faultIn(glob);
  if (fault) return fault;
  const segments = glob.split("/");
  const firstWild = segments.findIndex((segment) => WILDCARD.test(segment));
  const matcher = once(() => new Minimatch(glob, OPTIONS));
  const test = (path: string): boolean => path === glob || (firstWild >= 0 && matcher().match(path));
  const matches = (found: string | null): boolean => {
    if (glob === "**" || found === null) return glob === "**";
    if (!isMatchable(found)) return false;
    const path = composed(found);
    if (!isOutside(path)) return test(path);
    // The folders above an unresolved path are the scanning machine's, and must not satisfy a glob meant for ours.
    if (segments[0] === "**") return test(path.slice(path.lastIndexOf("/") + 1));
    return isOutside(rooted) && test(path.replace(/^\/+/, ""));
  };
  // Scanners report a file's findings together.
  let last: { path: string | null; matches: boolean } | undefined;
  return {
    text,
    folder: segments.slice(0, firstWild < 0 ? undefined : firstWild).join("/"),
    // Braces can hold slashes, so what follows one is no segment for certain.
    literals: glob
      .replace(/\{.*/s, "*")
      .split("/")
      .filter((segment) => segment !== "" && !WILDCARD.test(segment)),
    matches: (path) => {
      if (last?.path !== path) last = { path, matches: matches(path) };
      return last.matches;
    },
  };
}
