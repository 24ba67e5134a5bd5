import * as z from "zod/mini";
import { PIN_LEVELS } from "../model/decision.ts";
import { once } from "../model/grouping.ts";
import { SETTINGS_FILE } from "../model/policy.ts";
import { attempt, error, type Problem } from "../model/problem.ts";
import { DEFAULT_SETTINGS, type Settings } from "../model/settings.ts";
import { isOutside } from "../model/source.ts";
import { toolKey } from "../model/tool.ts";
import {
  described,
  field,
  flag,
  formatVersion,
  Invalid,
  listOf,
  oneOf,
  orSingle,
  severity,
  threshold,
  wholeNumber,
  words,
} from "./fields.ts";
import { isMapping, validate } from "./validation.ts";
import { parseYaml, type YamlPath } from "./yaml.ts";

function setting<T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<T> {
  return described(z.optional(schema), description);
}

function readFolder(text: string): string | Invalid {
  const path = text
    .trim()
    .replaceAll("\\", "/")
    .replace(/^(\.\/)+|\/+$/g, "");
  const outside = path === "" || path === "." || isOutside(path) || path.split("/").includes("..");
  return outside
    ? new Invalid(
        "invalid-value",
        "which is not a folder inside the repository",
        "check the shared policy out below the repository's top",
      )
    : path;
}

const scan = () =>
  z.strictObject({
    name: described(words(), "What reports call it. Also its code scanning category, when it needs one."),
    sarif: described(words(), "A file, folder or glob, from the top of the repository."),
    root: setting(
      words(),
      "The folder that the scanner ran in, or the path at which its container mounted the repository.",
    ),
    required: setting(flag(), "Fail when it has no SARIF file. Default: true."),
    full: setting(flag(), "It covers the whole repository. Default: false."),
  });

const upgradeNote = () =>
  z.strictObject({
    tool: described(words(), "The scanner."),
    version: described(words(), "The release that the note is about."),
    rule: setting(words(), "Only for this rule."),
    note: described(words(), "What changed."),
  });

const judge = () =>
  z.strictObject({
    provider: setting(
      oneOf(["anthropic", "openai-compatible"] as const),
      "`anthropic` or `openai-compatible`. The judge is off without one.",
    ),
    "base-url": setting(words(), "The provider's address."),
    model: setting(words(), "The strong model."),
    "fast-model": setting(words(), "The model for the lighter steps."),
    "max-calls": setting(wholeNumber(1, 1_000_000), "The budget of model calls for one run."),
    "web-search": setting(flag(), "Allow the provider's web search."),
    docs: setting(listOf(words()), "Project documents to give the judge."),
    scope: setting(listOf(words()), "Globs of the files in scope."),
    "trusted-roles": setting(listOf(words()), "Roles that are taken to act in good faith."),
    "flagged-roles": setting(listOf(words()), "Roles whose part in an attack is only pointed out."),
    reasons: setting(listOf(words()), "Files that add to the library of reasons."),
  });

/** Made on first use, since it takes milliseconds and many repositories have no settings. */
export const settingsSchema = once(() =>
  z.strictObject({
    version: setting(formatVersion(), "The format's version. 1 when left out."),
    "fail-on": setting(threshold(), "The lowest severity that blocks. Default: high."),
    scans: setting(z.array(scan()), "The scans that a check expects."),
    "full-scan": setting(
      flag(),
      "Every scan covers the whole repository, so a suppression that matches nothing is unused. Default: false.",
    ),
    severity: setting(z.record(z.string(), severity()), "Severities by rule name, in place of the scanner's."),
    "soft-dismiss": setting(flag(), "Low-confidence findings under severity 7 do not block. Default: true."),
    "marker-reach": setting(wholeNumber(0, 50), "How many lines above a finding its marker may stand. Default: 5."),
    "markers-off-from": setting(threshold(), "Markers hide nothing of this severity or above. Default: none."),
    "scanner-suppressions-off-from": setting(
      threshold(),
      "The scanner's own suppressions hide nothing of this severity or above. Default: none.",
    ),
    "max-review-days": setting(wholeNumber(1, 36_500), "How far ahead a review date may lie. Default: no limit."),
    "exception-folders": setting(listOf(field(readFolder)), "Folders of exceptions besides `exceptions/`."),
    pin: setting(
      orSingle(z.record(z.string(), oneOf(PIN_LEVELS)), (level) => ({ default: level })),
      "What brings an `fp` verdict back: a newer `minor` or `major` scanner release, or a change to the `rule`. One word, or one for each tool and `default`. Default: minor.",
    ),
    "upgrade-blocks": setting(flag(), "A finding that only a scanner upgrade brought back blocks. Default: false."),
    "upgrade-notes": setting(z.array(upgradeNote()), "Your notes on scanner releases, shown by `feedback recheck`."),
    "pr-gate": setting(
      oneOf(["changed", "all"] as const),
      "On a pull request, block on findings that the change touches (`changed`) or on `all`. Default: changed.",
    ),
    "self-approval": setting(
      flag(),
      "Someone who may dismiss needs no `/accept` on their own pull request. Default: true.",
    ),
    dismissers: setting(listOf(words()), "Who may dismiss and accept: roles, and users as `@name`. Default: write."),
    judge: setting(judge(), "The model that gives second opinions."),
  }),
);

type Fields = z.output<ReturnType<typeof settingsSchema>>;

function defined<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

function toSettings(fields: Fields): Settings {
  const { judge } = fields;
  const given: Partial<Settings> = {
    failOn: fields["fail-on"],
    scans: fields.scans?.map(({ name, sarif, root, required, full }) => ({
      name,
      sarif,
      root: root ?? null,
      required: required ?? true,
      full: full ?? false,
    })),
    fullScan: fields["full-scan"],
    severity: fields.severity && new Map(Object.entries(fields.severity)),
    softDismiss: fields["soft-dismiss"],
    markerReach: fields["marker-reach"],
    markersOffFrom: fields["markers-off-from"],
    scannerSuppressionsOffFrom: fields["scanner-suppressions-off-from"],
    maxReviewDays: fields["max-review-days"],
    exceptionFolders: fields["exception-folders"],
    pin: fields.pin && new Map(Object.entries(fields.pin).map(([tool, level]) => [toolKey(tool), level])),
    upgradeBlocks: fields["upgrade-blocks"],
    upgradeNotes: fields["upgrade-notes"]?.map((note) => ({
      ...note,
      tool: toolKey(note.tool),
      rule: note.rule ?? null,
    })),
    prGate: fields["pr-gate"],
    selfApproval: fields["self-approval"],
    dismissers: fields.dismissers,
    judge:
      judge &&
      defined({
        provider: judge.provider,
        baseUrl: judge["base-url"],
        model: judge.model,
        fastModel: judge["fast-model"],
        maxCalls: judge["max-calls"],
        webSearch: judge["web-search"],
        docs: judge.docs,
        scope: judge.scope,
        trustedRoles: judge["trusted-roles"],
        flaggedRoles: judge["flagged-roles"],
        reasons: judge.reasons,
      }),
  };
  return { ...DEFAULT_SETTINGS, ...defined(given) };
}

/** Each key stands alone: a mistake in one is an error, and does not reset the others. */
export function parseSettings(text: string, problems: Problem[]): Settings {
  const file = SETTINGS_FILE;
  const yaml = attempt(problems, () => parseYaml(text, file));
  const [document, second] =
    yaml?.documents.map((value, index) => ({ value, index })).filter(({ value }) => value) ?? [];
  if (!yaml || !document) return DEFAULT_SETTINGS;
  if (second || !isMapping(document.value)) {
    const line = yaml.lineOf([(second ?? document).index]);
    problems.push(
      error("invalid-value", "must hold one set of keys with values", "write lines such as `fail-on: high`", {
        file,
        line,
      }),
    );
    return DEFAULT_SETTINGS;
  }
  const where = { file, lineOf: (path: YamlPath) => yaml.lineOf([document.index, ...path]) };
  const { version, ...others } = document.value;
  if (version !== undefined && !validate(settingsSchema(), { version }, where, problems)) return DEFAULT_SETTINGS;
  const valid = Object.entries(others)
    .slice(0, 200)
    .map(([key, value]) => validate(settingsSchema(), { [key]: value }, where, problems));
  return toSettings(Object.assign({}, ...valid));
}
