import { diffArrays } from "diff";
import * as z from "zod/mini";
import type { Ground } from "../../model/decision.ts";
import type { Finding } from "../../model/finding.ts";
import { toolKey } from "../../model/tool.ts";
import { lettersOf } from "../../model/wording.ts";
import { words } from "../fields.ts";
import { jsonDocument, jsonList } from "./documents.ts";
import { type Context, type Entry, fieldsOf, leftOut, onlyOne, type Selected } from "./entry.ts";

/** Past this many changed lines a file counts as rewritten, since comparing takes their square. */
const MOST_EDITS = 2_000;

const stateSchema = z.object({ number: z.number(), state: z.nullable(z.string()) });

const alertSchema = z.object({
  dismissed_reason: z.nullish(z.string()),
  dismissed_comment: z.nullish(z.string()),
  dismissed_by: z.nullish(z.object({ login: z.string() })),
  fixed_at: z.nullish(z.string()),
  rule: z.object({ id: words() }),
  tool: z.object({ name: words() }),
  most_recent_instance: z.object({
    state: z.nullish(z.string()),
    commit_sha: z.optional(z.string()),
    message: z.optional(z.object({ text: z.optional(z.string()) })),
    location: z.object({ path: words(), start_line: z.number(), start_column: z.optional(z.number()) }),
  }),
});
type Alert = z.infer<typeof alertSchema>;

const GROUNDS = new Map<unknown, Ground>([
  ["false positive", "false-positive"],
  ["used in tests", "false-positive"],
  ["won't fix", "accepted-risk"],
  ["mitigated", "accepted-risk"],
]);

/** Where a line stands now. Undefined when it was changed or removed. */
function followLine(then: string, now: string, line: number): number | undefined {
  let [old, current] = [0, 0];
  for (const { added, removed, count } of diffArrays(then.split("\n"), now.split("\n"), {
    maxEditLength: MOST_EDITS,
  }) ?? []) {
    if (!added && old + count >= line) return removed ? undefined : current + line - old;
    if (!added) old += count;
    if (!removed) current += count;
  }
  return undefined;
}

/** A message without what differs between SARIF and GitHub, or between commits: links, punctuation and line numbers. */
function gist(message: string): string {
  return lettersOf(message.replace(/\]\([^()\s]{0,500}\)|#L?\d+(-L?\d+)?/g, ""));
}

function selectFor(alert: Alert, findings: readonly Finding[], context: Context): Selected {
  const { commit_sha: commit = "", location, message } = alert.most_recent_instance;
  const ofRule = findings.filter((finding) => finding.rule.id === alert.rule.id);
  const now = context.source.file(location.path)?.text;
  const hasCode = now !== undefined && ofRule.some(({ subject }) => subject !== "dependency");
  const then = hasCode ? context.textAt(commit, location.path) : undefined;
  const line = hasCode && then !== undefined ? followLine(then, now, location.start_line) : location.start_line;
  if (line === undefined) return "its line has changed since GitHub last saw it";
  const said = message?.text ? gist(message.text) : undefined;
  const saysSame = (finding: Finding): boolean => gist(finding.message) === said;
  const there = ofRule.filter((finding) => {
    if (finding.subject === "dependency" && said !== undefined) return true;
    const { start_column: column } = location;
    return (finding.span?.line ?? 1) === line && (!column || finding.column === null || finding.column === column);
  });
  // Slither's findings and a manifest's advisories share one place, and only their messages tell them apart.
  const sharePlace = there.length > 1 || there.some(({ detail }) => detail !== "");
  // Without the alert's commit, another finding may have moved onto its line.
  const byMessage = said !== undefined && (sharePlace || (hasCode && then === undefined));
  return onlyOne(byMessage ? there.filter(saysSame) : there);
}

/** Alerts as GitHub's REST API lists them. */
export function alertEntries(alerts: readonly unknown[], context: Context): Entry[] {
  return alerts.map((value, index) => {
    const head = fieldsOf(stateSchema, value);
    if (typeof head === "string") return leftOut(null, `item ${index + 1}`, head);
    const name = `alert #${head.number}`;
    if (head.state !== "dismissed") return leftOut(null, name, "it is not dismissed");
    const alert = fieldsOf(alertSchema, value);
    if (typeof alert === "string") return leftOut(null, name, alert);
    const { location, state, commit_sha: commit = "" } = alert.most_recent_instance;
    const label = `${name}: ${alert.rule.id} at ${location.path}:${location.start_line}`;
    if (state === "fixed" || alert.fixed_at) return leftOut(null, label, "GitHub no longer finds it");
    const ground = alert.dismissed_reason;
    return {
      line: null,
      label,
      reason: alert.dismissed_comment?.trim() || (ground && `GitHub: ${ground}`),
      as: GROUNDS.get(ground),
      by: alert.dismissed_by?.login,
      ...(!context.hasCommit(commit) && {
        note: "its commit is not in this clone, so it was matched by its place and message alone",
      }),
      scope: {
        kind: "findings",
        tool: toolKey(alert.tool.name),
        path: location.path,
        select: (findings) => selectFor(alert, findings, context),
      },
    };
  });
}

/** `gh api --paginate --slurp` saves a list of pages. */
export function readAlerts(text: string, context: Context): Entry[] {
  return alertEntries(jsonList(jsonDocument(text, context.file), context.file, "alerts").flat(), context);
}
