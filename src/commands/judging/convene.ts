import { realpathSync } from "node:fs";
import { join } from "node:path";
import ignore from "ignore";
import type { Court, Memory } from "../../judge/court.ts";
import { maskCredentials } from "../../judge/credentials.ts";
import { chooseEndpoint, type Environment } from "../../judge/endpoint.ts";
import { libraryWith } from "../../judge/library/library.ts";
import { Models } from "../../judge/models.ts";
import { Repository } from "../../judge/repository.ts";
import { FLAGGED_ROLES, TRUSTED_ROLES } from "../../judge/steps/roles.ts";
import { IGNORE_FILES, type Policy, SETTINGS_FILE } from "../../model/policy.ts";
import { isError, Refusal, refuse } from "../../model/problem.ts";
import { JUDGE_DEFAULTS, JUDGE_FILES } from "../../model/ruling.ts";
import { MASK, type Secrets } from "../../model/secrets.ts";
import type { JudgeSettings } from "../../model/settings.ts";
import type { Source } from "../../model/source.ts";
import { Invalid } from "../../policy/fields.ts";
import { parseGlob } from "../../policy/glob.ts";
import { Checkout } from "../../source/checkout.ts";
import { gitTop, within } from "../../source/root.ts";
import { ownReasons } from "./own-reasons.ts";

/** Local servers take any word as a key, and masking such a word would garble the code. */
const SHORTEST_REAL_KEY = 16;

/** What the person or the workflow asked for. It overrides the repository's settings, and is trusted more. */
export interface JudgeOptions extends JudgeSettings {
  /** Seconds for each try of a call. */
  timeout?: number;
  /** Calls in flight at once. */
  parallel?: number;
}

export interface Sitting {
  source: Source;
  secrets: Secrets;
  policy: Policy;
  options?: JudgeOptions;
  /** Holds the API key. The process's own by default. */
  env?: Environment;
  /** More files to keep from the model, such as the scans. */
  withheld?: readonly string[];
  /** Told where code is going, before the first call. */
  announce(notice: string): void;
}

/** Refuses when the judge is off or wrongly set up. Calls nothing. */
export function convene(sitting: Sitting, memory: Memory): Court {
  const { source, secrets, policy, options = {}, env = process.env } = sitting;
  // With one of these half read, code could go to the wrong address, or an ignored file could be sent.
  const decisive: (string | null)[] = [SETTINGS_FILE, ...IGNORE_FILES];
  const broken = policy.problems.filter((problem) => isError(problem) && decisive.includes(problem.file));
  if (broken.length > 0) throw new Refusal(broken);

  const own = policy.settings.judge;
  const setting = <K extends keyof JudgeSettings>(key: K) => options[key] ?? own[key];
  const endpoint = chooseEndpoint(options, own, env);
  const key = endpoint.key ?? "";
  const mask = (text: string) =>
    maskCredentials(secrets.mask(key.length < SHORTEST_REAL_KEY ? text : text.replaceAll(key, MASK)));
  const allowance = {
    maxCalls: setting("maxCalls") ?? JUDGE_DEFAULTS.maxCalls,
    timeoutSeconds: options.timeout ?? JUDGE_DEFAULTS.timeout,
    parallel: options.parallel ?? JUDGE_DEFAULTS.parallel,
  };
  const notice = `Code from this repository will be sent to ${endpoint.baseUrl}, for ${[...new Set([endpoint.model, endpoint.fastModel])].join(" and ")}.`;
  const repository = new Repository(source, secrets, withholding(sitting));
  const scope = setting("scope")?.map((text) => covering("scope", text));
  return {
    mask,
    models: new Models(endpoint, allowance, mask, () => sitting.announce(notice)),
    repository,
    memory,
    docs: [...new Set(setting("docs")?.flatMap((text) => documents(repository, text)))],
    inScope: (path) => scope?.some((covers) => covers(path)) ?? true,
    trustedRoles: setting("trustedRoles") ?? TRUSTED_ROLES,
    flaggedRoles: setting("flaggedRoles") ?? FLAGGED_ROLES,
    library: libraryWith(setting("reasons")?.flatMap((file) => ownReasons(repository, file)) ?? []),
    webSearch: setting("webSearch") ?? false,
  };
}

function withholding({ source, policy, withheld = [] }: Sitting): (path: string) => boolean {
  // A scan quotes secrets, and an earlier ruling is no evidence.
  const records = [".reprieve/", "*.sarif", "*.sarif.json", ...Object.values(JUDGE_FILES)];
  const onDisk = source instanceof Checkout;
  const gitignore = onDisk && gitTop(source.root) === undefined ? (source.file(".gitignore")?.text ?? "") : "";
  const lists = [records, gitignore].map((patterns) => ignore({ allowRelativePaths: true }).add(patterns));
  return (path) =>
    withheld.includes(path) ||
    lists.some((list) => list.ignores(path)) ||
    policy.ignore.match(path) !== undefined ||
    (onDisk && !isPlain(source.root, path));
}

/** A link with a harmless name can lead to `.env`. */
function isPlain(root: string, path: string): boolean {
  try {
    return (
      within(root, realpathSync.native(join(root, path)))
        ?.normalize()
        .toLowerCase() === path.normalize().toLowerCase()
    );
  } catch {
    return false;
  }
}

/** A file, a folder or a glob. */
function covering(name: string, text: string): (path: string) => boolean {
  const globs = [text, `${text.replace(/\/$/, "")}/`].map((each) => {
    const glob = parseGlob(each);
    return glob instanceof Invalid ? refuse(glob.code, `${name} is "${text}", ${glob.why}`, glob.help) : glob;
  });
  return (path) => globs.some((glob) => glob.matches(path));
}

function documents(repository: Repository, text: string): string[] {
  const found = repository.paths.filter(covering("docs", text)).filter((path) => repository.lines(path));
  if (found.length > 0) return found;
  return refuse(
    "no-docs",
    `docs is "${text}", which matches no text file that the judge may read`,
    "give a path from the top of the repository",
  );
}
