import { LIMITS } from "../model/limits.ts";
import {
  BASELINE_FILE,
  DECISIONS_FOLDER,
  EXCEPTIONS_FOLDER,
  IGNORE_FILES,
  type Policy,
  SETTINGS_FILE,
  VERDICTS_FILE,
} from "../model/policy.ts";
import { attempt, error, type Problem, warning } from "../model/problem.ts";
import { DEFAULT_SETTINGS } from "../model/settings.ts";
import type { Tree } from "../model/source.ts";
import { parseBaseline } from "./baseline.ts";
import { loadDecisions } from "./decisions.ts";
import { isYaml, loadExceptions } from "./exceptions.ts";
import { ignoreList, parseIgnoreLines } from "./ignore-list.ts";
import { parseSettings } from "./settings.ts";
import { parseVerdicts } from "./verdicts.ts";

/** Never refuses: whatever is wrong is in `problems`, and the rest is loaded. */
export async function loadPolicy(tree: Tree): Promise<Policy> {
  const problems: Problem[] = [];
  const files: string[] = [];
  const read = <T>(file: string, parse: (text: string) => T, maxBytes?: number): T | undefined => {
    const before = problems.length;
    const text = attempt(problems, () => tree.read(file, maxBytes));
    if (text !== undefined || problems.length > before) files.push(file);
    return text === undefined ? undefined : parse(text);
  };
  const yamlIn = (folder: string): string[] => attempt(problems, () => tree.list(folder))?.filter(isYaml) ?? [];

  const settings = read(SETTINGS_FILE, (text) => parseSettings(text, problems)) ?? DEFAULT_SETTINGS;
  if (attempt(problems, () => tree.read(".reprieve.yaml")) !== undefined) {
    problems.push(
      error("misnamed-settings", "is not read", `rename it to ${SETTINGS_FILE}`, { file: ".reprieve.yaml" }),
    );
  }
  const shared = settings.exceptionFolders.flatMap((folder) => {
    const found = yamlIn(folder);
    if (found.length === 0) {
      problems.push(
        warning(
          "empty-folder",
          `the exception folder ${folder} holds no exceptions`,
          "check it out before reprieve runs",
          { file: SETTINGS_FILE },
        ),
      );
    }
    return found;
  });
  const exceptionFiles = [...new Set([...yamlIn(EXCEPTIONS_FOLDER), ...shared])];
  const decisionFiles = yamlIn(DECISIONS_FOLDER);
  return {
    settings,
    exceptions: await loadExceptions(tree, exceptionFiles, problems),
    ignore: ignoreList(
      IGNORE_FILES.toReversed().flatMap((file) => read(file, (text) => parseIgnoreLines(text, file, problems)) ?? []),
    ),
    decisions: loadDecisions(tree, decisionFiles, problems),
    baseline: read(BASELINE_FILE, (text) => parseBaseline(text, problems), LIMITS.logBytes) ?? [],
    verdicts: read(VERDICTS_FILE, (text) => parseVerdicts(text, VERDICTS_FILE, problems), LIMITS.logBytes) ?? [],
    files: files.concat(exceptionFiles, decisionFiles),
    problems,
  };
}
