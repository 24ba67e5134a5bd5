import { join } from "node:path";
import type { Finding } from "../../model/finding.ts";
import type { Report } from "../../model/outcome.ts";
import { problemsOf, refuse } from "../../model/problem.ts";
import type { Entry, PullFindings } from "../../model/pull-findings.ts";
import { withRecords } from "../../policy/ledger.ts";
import { loadPolicy } from "../../policy/load.ts";
import { describeEntry } from "../../report/pull-request/review-comment.ts";
import { rulingComment, usageLine } from "../../report/rulings/ruling.ts";
import { Checkout } from "../../source/checkout.ts";
import { CommitTree } from "../../source/commit-tree.ts";
import { advise } from "../judging/advise.ts";
import type { Desk } from "./desk.ts";
import type { Notices } from "./notices.ts";

const MOST_AT_ONCE = 5;

/** A pull request's files. Git is never started among them: a folder that looks like a repository can make it run a program. */
class Unpacked extends Checkout {
  #paths: string[] | undefined;

  override paths(): readonly string[] {
    this.#paths ??= this.list("");
    return this.#paths;
  }
}

function findingOf({ finding, toolName, pin, span, steps, message, help, helpUri, stale }: Entry): Finding {
  const { id, tool, rule, path, severity } = finding;
  const unknown = { shortNames: [], aliases: [], title: "", tags: [], weaknesses: [], enabled: true, secret: false };
  return {
    id,
    tool: { name: toolName, key: tool, version: pin.version },
    rule: { ...unknown, id: rule, key: rule, description: help, help, helpUri, severity, confidence: "unknown" },
    path,
    span,
    column: span?.column ?? null,
    message,
    snippet: null,
    detail: "",
    subject: "code",
    steps,
    fix: null,
    severity,
    overriddenFrom: null,
    confidence: "unknown",
    scannerSuppressions: [],
    scannerReference: null,
    stale,
  };
}

/** The answers to `/judge`. The default branch's settings choose the provider. */
export async function judgeOnRequest(desk: Desk, findings: PullFindings, entries: readonly Entry[]): Promise<string[]> {
  if (entries.length > MOST_AT_ONCE)
    refuse("too-large", `the judge takes ${MOST_AT_ONCE} findings at a time`, "name fewer");
  const { mirror, tip, ledger } = desk.fetched;
  const { root, tell } = desk.venue;
  const own = [...ledger.records.values()].filter(({ pull }) => pull === findings.pull);
  const policy = withRecords(await loadPolicy(new CommitTree(mirror, tip, root)), own);
  mirror.fetch({ commits: [findings.commit] });
  const source = new Unpacked(join(mirror.unpack(findings.commit), root, "."));
  const sitting = { source, secrets: desk.secretsOf(findings), policy, announce: tell };
  const { rulings, usage, problems } = await advise(entries.map(findingOf), sitting);
  for (const line of [`The judge made ${usageLine(usage)}.`, ...problems.map(({ message }) => message)]) tell(line);
  return entries.flatMap((entry) => {
    const ruling = rulings.get(entry.finding.id);
    return ruling ? `${describeEntry(entry)}\n\n${rulingComment(entry.finding, ruling).trimEnd()}` : [];
  });
}

/** Rulings for new review comments, by finding id. A judge that fails leaves the comments without them. */
export async function judgeForReview(
  { outcomes, source, secrets, policy, scans }: Report,
  entries: readonly Entry[],
  tell: (line: string) => void,
  notices: Notices,
): Promise<Map<string, string>> {
  const wanted = new Set(entries.map(({ finding }) => finding.id));
  const findings = outcomes.map(({ finding }) => finding).filter(({ id }) => wanted.has(id));
  try {
    const withheld = scans.map(({ file }) => file);
    const { rulings, usage, problems } = await advise(findings, { source, secrets, policy, withheld, announce: tell });
    tell(`The judge made ${usageLine(usage)}.`);
    for (const { code, message } of problems) notices.note(code, message);
    return new Map(
      findings.flatMap((finding) => {
        const ruling = rulings.get(finding.id);
        return ruling ? [[finding.id, rulingComment(finding, ruling)] as const] : [];
      }),
    );
  } catch (thrown) {
    for (const { code, message, help } of problemsOf(thrown))
      notices.note(code, `no ruling was added: ${message}`, help ?? undefined);
    return new Map();
  }
}
