import * as z from "zod/mini";
import type { Reason } from "../../judge/library/reason.ts";
import type { Repository } from "../../judge/repository.ts";
import { isError, type Problem, Refusal, refuse } from "../../model/problem.ts";
import { oneLine } from "../../model/wording.ts";
import { oneOf, words } from "../../policy/fields.ts";
import { validate } from "../../policy/validation.ts";
import { parseYaml, type YamlPath } from "../../policy/yaml.ts";

const reasons = z.array(
  z.strictObject({ id: words(), text: words(), for: z.optional(oneOf(["contracts", "applications", "all"] as const)) }),
);

/** Read as the model would read it, since a setting must not get a withheld file sent. */
export function ownReasons(repository: Repository, file: string): Reason[] {
  const text =
    repository.lines(file.replace(/^\.?\//, ""))?.join("\n") ??
    refuse("unreadable-file", "is missing, ignored or named like a secret", "correct judge.reasons", { file });
  const yaml = parseYaml(text, file);
  const problems: Problem[] = [];
  const found = yaml.documents.flatMap((document, index) => {
    const where = { file, lineOf: (path: YamlPath) => yaml.lineOf([index, ...path]) };
    return validate(reasons, document ?? [], where, problems) ?? [];
  });
  if (problems.some(isError)) throw new Refusal(problems);
  return found.map((reason) => ({ id: oneLine(reason.id), text: oneLine(reason.text), for: reason.for ?? "all" }));
}
