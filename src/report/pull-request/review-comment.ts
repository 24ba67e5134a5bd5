import { type Entry, placeOfEntry } from "../../model/pull-findings.ts";
import { CRITICAL_REASON_LENGTH, isCritical } from "../../model/severity.ts";
import { count, figure, shorten } from "../../model/wording.ts";
import { code, fence, prose, webAddress } from "../escape/markdown.ts";
import { NON_BLOCKING, severityLabel } from "../phrases.ts";

/** Someone else's text, set apart from ours. */
function quote(text: string, length: number): string {
  return `> ${prose(shorten(text, length))}`;
}

/** "`no-eval` at `app.py:4`". */
export function describeEntry(entry: Pick<Entry, "finding">): string {
  return `${code(shorten(entry.finding.rule, 200))} at ${code(shorten(placeOfEntry(entry), 300))}`;
}

function statusOf({ state, blocking, nonBlockingBecause }: Entry): string {
  if (state === "suppressed") return "✅ **Hidden.**";
  const back = state === "resurfaced" ? "Resurfaced. " : "";
  if (blocking) return `❌ **${back}Blocks this pull request.**`;
  return `⚠️ **${back}Does not block**${nonBlockingBecause ? `: ${NON_BLOCKING[nonBlockingBecause]}` : ""}.`;
}

export function dismissCommand({ finding }: Entry): string {
  const critical = isCritical(finding.severity);
  return `/dismiss ${finding.id} ${critical ? `--force <a reason of ${CRITICAL_REASON_LENGTH} characters or more>` : "<reason>"}`;
}

function nextStep(entry: Entry): string | false {
  const { state, dismissals, finding } = entry;
  if (state === "suppressed") return dismissals.length > 0 && "Reply `/reopen` to bring it back.";
  if (state === "resurfaced" && dismissals.length > 0 && !isCritical(finding.severity)) {
    return `If the earlier reason still holds, reply:\n\n${fence(`/reconfirm ${finding.id}`)}`;
  }
  return `If it is safe as it is, reply:\n\n${fence(dismissCommand(entry))}`;
}

/** The comment that opens a finding's thread. Its first line is its status, which `markedFixed` replaces. */
export function reviewComment(entry: Entry, advice?: string): string {
  const { finding, toolName, message, help, suppression, lapse, notes, verdicts } = entry;
  const link = webAddress(entry.helpUri && entry.helpUri.length <= 1000 ? entry.helpUri : null);
  const paragraphs = [
    statusOf(entry),
    `${code(shorten(finding.rule, 200))} · **${severityLabel(finding.severity)}** · ${prose(shorten(toolName, 100))}${link ? ` · [about this rule](${link})` : ""}`,
    quote(message, 3000),
    lapse && `It is back because ${prose(shorten(lapse, 1000))}.`,
    suppression && `${lapse ? "It was hidden by" : "Hidden by"} ${prose(shorten(suppression, 2000))}`,
    notes
      .slice(0, 3)
      .map((note) => `- ${prose(shorten(note, 500))}`)
      .join("\n"),
    verdicts.all > 0 &&
      `This rule was marked false positive ${count(verdicts.fp, "time")} of ${figure(verdicts.all)} here.`,
    help && help !== message && `<details><summary>Help</summary>\n\n${quote(help, 3000)}\n\n</details>`,
    advice?.trimEnd(),
    nextStep(entry),
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

export function markedFixed(comment: string, head: string): string {
  return `✅ **Fixed:** no longer reported as of ${head.slice(0, 12)}.${comment.replace(/^.*/, "")}`;
}

export function reviewText(comments: number, left: number): string {
  const rest = left > 0 ? ` The summary comment has the ${figure(left)} less severe.` : "";
  return `reprieve has ${count(comments, "finding")} to show in this change.${rest} Comment \`/help\` for the commands.`;
}
