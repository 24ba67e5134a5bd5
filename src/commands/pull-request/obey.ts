// What each slash command decides. Nothing here writes: the results go into one ledger record for the comment.
import { partsOf } from "../../model/anchor.ts";
import { type Decision, GROUNDS, type Ground } from "../../model/decision.ts";
import { findById } from "../../model/ids.ts";
import { refuse } from "../../model/problem.ts";
import { type Entry, handleOf, type PullFindings } from "../../model/pull-findings.ts";
import type { Settings } from "../../model/settings.ts";
import { isCritical } from "../../model/severity.ts";
import type { SlashCommand } from "../../model/slash-command.ts";
import { count, shorten } from "../../model/wording.ts";
import type { LedgerRecord } from "../../policy/ledger.ts";
import { code, prose } from "../../report/escape/markdown.ts";
import { originOf } from "../../report/phrases.ts";
import { usageOf } from "../../report/pull-request/replies.ts";
import { describeEntry, dismissCommand } from "../../report/pull-request/review-comment.ts";
import { fitting } from "../../report/pull-request/summary-comment.ts";
import {
  dismissalOf,
  type Occasion,
  renewalOf,
  revocationOf,
  type Subject,
  verdictOf,
  verdictOfDismissal,
} from "../../triage/decide.ts";
import { dayFrom } from "../workspace.ts";

export interface Situation {
  findings: PullFindings;
  settings: Settings;
  occasion: Occasion;
  /** What earlier commands on this pull request decided, which the findings may not show yet. */
  earlier: readonly Decision[];
  /** Refuses if someone else's push has only just changed what `differs` looks at. */
  confirmUnchanged(what: string, differs: (earlier: PullFindings) => boolean): Promise<void>;
}

export interface Obeyed extends Partial<Pick<LedgerRecord, "decisions" | "verdicts" | "acceptances">> {
  answer: string;
}

/** The findings that a command names, and its reason. `implied` is the id of the thread's finding. */
export function select(
  command: SlashCommand,
  { entries, others }: PullFindings,
  implied: string | null,
): { chosen: Entry[]; reason: string } {
  const chosen = new Set<Entry>();
  const words = [...command.ids];
  const find = (id: string) => findById(id, entries, ({ finding }) => finding.id);
  const unknown = (id: string) =>
    others.some((other) => other.startsWith(id))
      ? refuse("unknown-id", `${id} is not among the findings that commands can reach`, "use the command line for it")
      : refuse("unknown-id", `no finding had the id ${id} when this was written`, "copy one from the summary comment");
  for (let word = words[0]; word !== undefined; word = words[0]) {
    const entry = find(word);
    // Words such as "facade" look like ids. One with a digit in it is more likely a mistyped id.
    if (!entry && !/\d/.test(word) && (implied !== null || chosen.size > 0)) break;
    chosen.add(entry ?? unknown(word));
    words.shift();
  }
  if (chosen.size === 0 && implied === null) {
    refuse(
      "id-required",
      "it names no finding",
      `reply in the finding's thread, or write \`${usageOf(command.name)}\``,
    );
  }
  if (chosen.size === 0 && implied !== null) {
    chosen.add(
      find(implied) ?? refuse("unknown-id", "this thread's finding is no longer reported", "nothing more is needed"),
    );
  }
  return { chosen: [...chosen], reason: [...words, command.reason].join(" ").trim() };
}

function standingOf(entry: Entry, { earlier }: Situation): Entry["dismissals"] {
  const ended = new Set(earlier.flatMap((each) => (each.kind === "revocation" ? each.revokes : each.replaces)));
  const added = earlier.flatMap((each) =>
    each.kind === "dismissal" && each.finding.id === entry.finding.id ? [each] : [],
  );
  return [...new Map([...entry.dismissals, ...added].map((each) => [each.id, each])).values()].filter(
    ({ id }) => !ended.has(id),
  );
}

function subjectOf(entry: Entry, situation: Situation): Subject {
  return { ...entry, dismissals: standingOf(entry, situation).map(({ id }) => id) };
}

function confirmCode(entry: Entry, situation: Situation): Promise<void> {
  const codeOf = ({ anchor }: Entry) =>
    partsOf(anchor)
      .map(({ digest }) => digest)
      .join();
  return situation.confirmUnchanged(`the code of ${entry.finding.id}`, ({ entries }) =>
    entries.some((other) => other.finding.id === entry.finding.id && codeOf(other) !== codeOf(entry)),
  );
}

function groundOf({ as }: SlashCommand): Ground {
  if (as === null) return "false-positive";
  return (
    GROUNDS.find((ground) => ground === as) ??
    refuse("invalid-option", `--as is "${as}"`, `write ${GROUNDS.join(" or ")}`)
  );
}

function reviewDate({ reviewBy }: SlashCommand) {
  return reviewBy === null ? null : dayFrom(reviewBy, "--review-by");
}

type OnFinding = (entry: Entry, command: SlashCommand, situation: Situation) => Promise<Obeyed> | Obeyed;

const dismiss: OnFinding = async (entry, command, situation) => {
  const { name, reason, force } = command;
  const typed = `write \`${dismissCommand(entry).replace("dismiss", name)}\``;
  // The placeholder from our own comment, pasted as it was.
  if (reason === "" || /^<[^>]*>$/.test(reason)) refuse("reason-required", "it needs a reason", typed);
  if (isCritical(entry.finding.severity) && !force)
    refuse("critical-finding", `${entry.finding.id} is critical`, typed);
  const subject = subjectOf(entry, situation);
  const kind =
    name === "fp"
      ? ({ via: "feedback", as: "false-positive" } as const)
      : ({ via: "dismiss", as: groundOf(command) } as const);
  const request = {
    ...kind,
    reason,
    force,
    reviewBy: reviewDate(command),
    maxReviewDays: situation.settings.maxReviewDays,
  };
  const dismissal = dismissalOf(subject, request, situation.occasion);
  await confirmCode(entry, situation);
  const until = `its code${name === "fp" ? " or the scanner" : ""} changes${dismissal.reviewBy ? `, or ${dismissal.reviewBy} passes` : ""}`;
  const ground = dismissal.as === "false-positive" ? "a false positive" : "an accepted risk";
  return {
    answer: `✅ Dismissed ${describeEntry(entry)} as ${ground}, until ${until}.`,
    decisions: [dismissal],
    verdicts: [verdictOfDismissal(subject, dismissal)],
  };
};

const reconfirm: OnFinding = async (entry, command, situation) => {
  const { id } = entry.finding;
  const [old] = standingOf(entry, situation);
  if (!old) refuse("not-resurfaced", `${id} has no dismissal to renew`, `write \`${dismissCommand(entry)}\``);
  const reviewBy = reviewDate(command);
  if (entry.state === "suppressed" && reviewBy === null)
    refuse("not-resurfaced", `${id} has not resurfaced`, "nothing more is needed");
  const subject = subjectOf(entry, situation);
  const dismissal = renewalOf(
    subject,
    old,
    { reviewBy, maxReviewDays: situation.settings.maxReviewDays },
    situation.occasion,
  );
  await confirmCode(entry, situation);
  return {
    answer: `✅ Reconfirmed ${describeEntry(entry)}: ${prose(shorten(old.reason, 500))}`,
    decisions: [dismissal],
    verdicts: [verdictOfDismissal(subject, dismissal)],
  };
};

const reopen: OnFinding = (entry, { reason }, situation) => {
  const ids = standingOf(entry, situation).map(({ id }) => id);
  if (ids.length === 0) {
    const hidden = entry.state === "suppressed" && entry.dismissals.length === 0;
    refuse(
      "not-dismissed",
      `${entry.finding.id} is not dismissed`,
      hidden ? `see what hides it with \`/explain ${entry.finding.id}\`` : "nothing more is needed",
    );
  }
  return { answer: `✅ Reopened ${describeEntry(entry)}.`, decisions: [revocationOf(ids, reason, situation.occasion)] };
};

const tp: OnFinding = (entry, { reason }, situation) => {
  const standing = standingOf(entry, situation);
  const ids = standing.filter(({ via }) => via === "feedback").map(({ id }) => id);
  const effect =
    standing.length > ids.length
      ? " It is still dismissed; `/reopen` ends that."
      : ids.length > 0
        ? " Its dismissal has ended."
        : "";
  return {
    answer: `✅ Recorded ${describeEntry(entry)} as a true positive.${effect}`,
    decisions: ids.length > 0 ? [revocationOf(ids, reason, situation.occasion)] : [],
    verdicts: [verdictOf(subjectOf(entry, situation), "tp", reason, situation.occasion)],
  };
};

const known: OnFinding = (entry, { reason }, situation) => ({
  answer: `✅ Recorded ${describeEntry(entry)} as known. That hides nothing.`,
  verdicts: [verdictOf(subjectOf(entry, situation), "known", reason, situation.occasion)],
});

export const ON_FINDING = { dismiss, fp: dismiss, reconfirm, reopen, tp, known };

export async function accept({ ids }: SlashCommand, situation: Situation): Promise<Obeyed> {
  const { proposals } = situation.findings;
  const named = ids.map(
    (id) =>
      findById(id, proposals, ({ digest }) => digest) ??
      refuse(
        "unknown-id",
        `nothing is proposed as ${id}: it may have changed since`,
        "copy the command from the summary comment",
      ),
  );
  const chosen = ids.length > 0 ? [...new Set(named)] : proposals.filter(({ acceptedBy }) => acceptedBy === null);
  if (chosen.length === 0) refuse("nothing-proposed", "this pull request proposes nothing", "nothing more is needed");
  // An id is a digest of the content, so a command with ids cannot accept what its author has not seen.
  if (ids.length === 0 || chosen.some((each) => !ids.some((id) => id.startsWith(handleOf(each))))) {
    await situation.confirmUnchanged("what is proposed", (earlier) => {
      const seen = new Set(earlier.proposals.map(({ digest }) => digest));
      return seen.size > 0 && chosen.some(({ digest }) => !seen.has(digest));
    });
  }
  const items = chosen.map(
    ({ origin, what }) => `- ${code(shorten(originOf(origin), 200))}: ${prose(shorten(what, 400))}\n`,
  );
  return {
    answer: `✅ Accepted ${count(chosen.length, "change")}. An edit to any of them needs \`/accept\` again.\n\n${fitting(items).text.trimEnd()}`,
    acceptances: chosen.map(({ digest, origin, what }) => ({
      digest,
      what: shorten(`${originOf(origin)}: ${what}`, 1000),
    })),
  };
}
