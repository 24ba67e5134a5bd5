import { type Change, changesLines, type FileChange } from "../../model/change.ts";
import { digest } from "../../model/digest.ts";
import { type Problem, warning } from "../../model/problem.ts";
import type { Proposals } from "./proposals.ts";

// These scanners leave what they are told to ignore out of the SARIF, so only the change itself can show it.
const SCANNERS: { tool: string; comment?: RegExp; files?: RegExp }[] = [
  { tool: "semgrep", comment: /\bnosem(grep)?\b/i },
  {
    tool: "slither",
    comment: /slither-disable-(next-line|start)|@custom:security\s/,
    files: /^slither\.(config|db)\.json$/,
  },
  { tool: "gitleaks", comment: /gitleaks:allow/, files: /^\.gitleaks(ignore|\.toml)$/ },
  { tool: "bandit", comment: /#\s*nosec\b/, files: /^\.bandit$/ },
  { tool: "gosec", comment: /#nosec\b|gosec:disable/ },
  { tool: "trivy", comment: /(trivy|tfsec):ignore/, files: /^(\.trivyignore(\.ya?ml)?|trivy\.ya?ml)$/ },
  { tool: "checkov", comment: /(checkov|bridgecrew):skip/, files: /^\.checkov\.ya?ml$/ },
  { tool: "zizmor", comment: /zizmor:\s*ignore/, files: /^zizmor\.ya?ml$/ },
  { tool: "ruff", comment: /#\s*(ruff:\s*)?noqa\b/i },
  { tool: "snyk", comment: /deepcode ignore/, files: /^\.snyk$/ },
  { tool: "osvscanner", files: /^osv-scanner\.toml$/ },
  { tool: "grype", files: /^\.grype\.ya?ml$/ },
];

/** Watched whether or not they ran, since a diff-aware scan may be skipped. */
const ALWAYS = ["semgrep", "slither"];
/** Documentation and policy speak of these comments without using them. */
const PROSE = /\.(md|mdx|rst|adoc|txt|sarif)$|^(\.reprieve|exceptions)\//i;
const SCANNER_SETUP = /^\.github\/(workflows\/[^/]*reprieve[^/]*|codeql\/.*)$|(^|\/)\.?semgrep(\.ya?ml$|[^/.]*\/)/;

export interface Changed {
  change: Change;
  /** A changed file as the pull request has it, even one that git calls binary. */
  textOf(path: string): string | undefined;
  /** The keys of the tools that ran. */
  tools: readonly string[];
  /** Whether a finding's own proposal already speaks for a comment on this line. */
  isListed(path: string, line: number): boolean;
  mask(text: string, path: string): string;
}

/** Proposes what the pull request tells a scanner to overlook. */
export function proposeScannerIgnores(changed: Changed, proposals: Proposals): void {
  const watched = SCANNERS.filter(({ tool }) => [...ALWAYS, ...changed.tools].some((key) => key.startsWith(tool)));
  for (const file of changed.change.values()) {
    const name = file.path.slice(file.path.lastIndexOf("/") + 1);
    const origin = { file: file.path, line: null };
    if (
      name === ".semgrepignore"
        ? widensIgnoreFile(file)
        : !file.deleted && watched.some(({ files }) => files?.test(name))
    ) {
      proposals.propose("scanner-comment", origin, "changes what a scanner ignores", [file.path, file.blob]);
    } else if (!file.deleted && !PROSE.test(file.path)) {
      proposeComments(
        file,
        watched.flatMap(({ comment }) => comment ?? []),
        changed,
        proposals,
      );
    }
  }
}

function widensIgnoreFile({ hunks, from, path, deleted }: FileChange): boolean {
  // Without the file, Semgrep falls back on a list of its own.
  if (hunks === null || deleted || (from !== null && from !== path)) return true;
  return hunks.some(
    ({ added, removed }) =>
      added.some((line) => /^\s*[^#!\s]/.test(line)) || removed.some((line) => line.startsWith("!")),
  );
}

function proposeComments(file: FileChange, comments: RegExp[], changed: Changed, proposals: Proposals): void {
  const isComment = (text: string) => comments.some((comment) => comment.test(text));
  const mayHoldOne =
    file.path.endsWith(".sol") || file.hunks === null || file.hunks.some(({ added }) => added.some(isComment));
  const text = mayHoldOne ? changed.textOf(file.path) : undefined;
  if (text === undefined || !isComment(text)) return;
  const lines = text.split(/\r?\n/);
  const unclosed = file.hunks?.some(({ removed }) => removed.some((line) => line.includes("slither-disable-end")));
  const seen = new Map<string, number>();
  for (const [at, line] of lines.entries()) {
    if (!isComment(line)) continue;
    const region = line.includes("slither-disable-start");
    const last = region ? endOfRegion(lines, at) : Math.min(at + 2, lines.length);
    const added = changesLines(file, at + 1, at + 1);
    const reaches = line.includes("slither-disable") && (changesLines(file, at + 1, last) || (region && unclosed));
    if (!(added || reaches) || changed.isListed(file.path, at + 1)) continue;
    const covered = changed.mask(
      lines
        .slice(at, last)
        .map((each) => each.trim())
        .join("\n"),
      file.path,
    );
    // A second copy of an accepted comment is a new proposal.
    seen.set(covered, (seen.get(covered) ?? 0) + 1);
    const what = `${added ? "adds" : "changes code under"} ${covered.split("\n", 1)[0]?.slice(0, 200)}`;
    proposals.propose("scanner-comment", { file: file.path, line: at + 1 }, what, [
      file.path,
      digest(covered),
      seen.get(covered),
    ]);
  }
}

/** A region's last line. It ends only where the same detectors are named again. */
function endOfRegion(lines: readonly string[], start: number): number {
  const detectors = (line: string | undefined, word: string) => line?.split(`slither-disable-${word}`)[1]?.trim();
  const opened = detectors(lines[start], "start");
  for (let at = start + 1; at < lines.length; at++) if (detectors(lines[at], "end") === opened) return at + 1;
  return lines.length;
}

/** A pull request runs its own copy of the workflow and of the scanner's rules, so a change to them can only be flagged. */
export function flagGateEdits(paths: Iterable<string>, workflow: string | null): Problem[] {
  return [...paths]
    .filter((path) => path === workflow || SCANNER_SETUP.test(path))
    .map((file) =>
      warning(
        "gate-edited",
        "this pull request changes how it is itself scanned or gated",
        "review this file by hand",
        { file },
      ),
    );
}
