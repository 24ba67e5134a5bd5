import { LIMITS } from "../../model/limits.ts";
import type { Problem } from "../../model/problem.ts";
import type { Entry } from "../../model/pull-findings.ts";
import { shorten } from "../../model/wording.ts";
import { code, prose, row, tableHead } from "../escape/markdown.ts";
import { describeEntry } from "./review-comment.ts";

const USAGE = [
  [
    "/dismiss <id>... [--force] <reason>",
    "Hides a finding until its code changes. Also takes `--as accepted-risk` and `--review-by DATE`.",
  ],
  ["/reopen <id>...", "Ends a dismissal."],
  ["/reconfirm <id>...", "Renews a dismissal that has lapsed, with its old reason."],
  ["/accept [<id>...]", "Accepts what this pull request loosens, exactly as it stands."],
  ["/fp <id> <note>", "False positive: hides it until its code or the scanner changes."],
  ["/tp <id> [<note>]", "True positive: ends a dismissal made by `/fp`."],
  ["/known <id> [<note>]", "Real and known. Hides nothing."],
  ["/explain <id>", "Says why a finding is hidden, open or back."],
  ["/judge <id>", "Asks a model for a second opinion, where one is set up. Hides nothing."],
  ["/rerun", "Runs the scan and the check again."],
] as const;

export const HELP = `${tableHead(["Command", "What it does"])}${USAGE.map(([usage, what]) => row([code(usage), what])).join("")}
In a finding's thread, leave out the id. Each also works as \`/reprieve <command>\`. Anyone can use \`/explain\` and \`/help\`.`;

export function usageOf(name: string): string {
  return USAGE.find(([usage]) => usage.split(" ")[0] === `/${name}`)?.[0] ?? "/help";
}

/** Our own words in a help line put what to type in backticks. */
function withCode(text: string): string {
  return text
    .split("`")
    .map((part, at) => (at % 2 === 1 ? code(part) : prose(part)))
    .filter(Boolean)
    .join(" ")
    .replace(/` ([.,;])/g, "`$1");
}

export function refusalText(name: string, problems: readonly Problem[]): string {
  const reasons = problems.slice(0, 5).map(({ message, help }) => {
    const advice = help ? ` ${withCode(help.charAt(0).toUpperCase() + help.slice(1))}.` : "";
    return `${prose(shorten(message, 500))}.${advice}`;
  });
  return `❌ ${code(`/${name}`)} did nothing: ${reasons.join(" ")}`;
}

export function explanationText(entry: Entry): string {
  const parts = entry.explanation
    .slice(0, 5)
    .map(({ lead, items }) =>
      [`> ${prose(shorten(lead, 1000))}`, ...items.slice(0, 20).map((item) => `> - ${prose(shorten(item, 300))}`)].join(
        "\n",
      ),
    );
  return `${describeEntry(entry)}\n\n${parts.join("\n>\n")}`;
}

/** Leaves out whole answers when there are too many for one comment. */
export function joinAnswers(answers: readonly string[]): string {
  let room = LIMITS.commentLength - 6000;
  const kept = answers.filter((answer) => {
    room -= answer.length + 2;
    return room >= 0;
  });
  return [...kept, ...(kept.length < answers.length ? ["The other answers do not fit in one comment."] : [])].join(
    "\n\n",
  );
}
