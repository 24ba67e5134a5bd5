// Lists of paths that a scanner does not look at. They cover every rule, but of that scanner alone.
import { LIMITS } from "../../model/limits.ts";
import { type Context, type Entry, EVERY_RULE, leftOut } from "./entry.ts";
import { globUnder, readsWider } from "./paths.ts";

export type Exclusion = Omit<Entry, "scope">;

/** `globs` start at the top of the repository. */
export function excluding(tool: string, exclusion: Exclusion, globs: string[]): Entry {
  return { ...exclusion, scope: { kind: "rule", tool, rule: EVERY_RULE, paths: globs } };
}

/** A glob that may name a folder, and what is in that folder. */
export function withContents(glob: string): string[] {
  return /(^|\/)\*\*$/.test(glob) ? [glob] : [glob, `${glob}/**`];
}

/** For a list whose labels are globs from the file's folder. */
export function excludedGlobs(tool: string, exclusions: readonly Exclusion[], { folder }: Context): Entry[] {
  const negated = exclusions.some(({ label }) => label.trim().startsWith("!"));
  return exclusions.map((exclusion) => {
    const { line, label } = exclusion;
    if (negated) return leftOut(line, label, "its list has a negated pattern, and an exception cannot have one");
    const glob = label.replace(/^\.\//, "").replace(/\/$/, "/**");
    if (glob.length > LIMITS.globLength || readsWider(glob))
      return leftOut(line, label, "it could match more here than it does there");
    return excluding(tool, exclusion, withContents(globUnder(folder, glob)));
  });
}
