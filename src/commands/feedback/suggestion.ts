import { posix } from "node:path";
import { groupBy } from "../../model/grouping.ts";
import { compareText } from "../../model/order.ts";
import type { Verdict } from "../../model/verdict.ts";
import { literalGlob } from "../../policy/literal-glob.ts";
import { commandLine } from "../../report/escape/command-line.ts";
import type { Suggestion } from "../../report/feedback/verdict-summary.ts";

const MOST_GLOBS = 3;

/** The files of one kind in one folder. */
function kindOf(path: string): string {
  return `${posix.dirname(path)}\0${posix.extname(path)}`;
}

function pathsOf(verdicts: readonly Verdict[]): string[] {
  return verdicts.flatMap(({ finding }) => finding.path ?? []);
}

/** A wildcard only for several files side by side, and only where no finding of the rule was real. */
function globOf(path: string, siblings: ReadonlySet<string>, realKinds: ReadonlySet<string>): string {
  const [folder, extension] = [posix.dirname(path), posix.extname(path)];
  if (siblings.size < 2 || extension === "" || realKinds.has(kindOf(path))) return literalGlob(path);
  return `${folder === "." ? "" : `${literalGlob(folder)}/`}*${literalGlob(extension)}`;
}

/** Where one rule's false positives gather, clear of its real findings. Null when there is no such place. */
export function suggestException(verdicts: readonly Verdict[], real: readonly Verdict[]): Suggestion | null {
  // An exception belongs to one repository.
  const [falsePositives = []] = [
    ...groupBy(
      verdicts.filter(({ verdict }) => verdict === "fp"),
      ({ repository }) => repository,
    ).values(),
  ].sort((a, b) => b.length - a.length);
  const [first] = falsePositives;
  if (!first) return null;
  const {
    repository,
    finding: { tool, rule },
  } = first;
  const realPaths = new Set(pathsOf(real.filter((verdict) => verdict.repository === repository)));
  const realKinds = new Set([...realPaths].map(kindOf));
  const clear = pathsOf(falsePositives).filter((path) => !realPaths.has(path));
  const chosen = [...groupBy(clear, kindOf).values()]
    .flatMap((paths) => {
      const siblings = new Set(paths);
      return [...groupBy(paths, (path) => globOf(path, siblings, realKinds))];
    })
    .sort(([a, inA], [b, inB]) => inB.length - inA.length || compareText(a, b))
    .slice(0, MOST_GLOBS);
  if (chosen.length === 0) return null;
  const paths = chosen.map(([glob]) => glob);
  const flags = ["--tool", tool, "--rule", rule, ...paths.flatMap((path) => ["--path", path])];
  return {
    repository,
    paths,
    covers: chosen.reduce((sum, [, covered]) => sum + covered.length, 0),
    command: commandLine(["exception", "new", ...flags, "--as", "false-positive"]),
  };
}
