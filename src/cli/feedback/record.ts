import type { Command } from "commander";
import { type FeedbackRequest, type Given, recordFeedback, refuseIncomplete } from "../../commands/feedback/record.ts";
import { openReview, type ReviewRequest } from "../../commands/review.ts";
import { dayFrom } from "../../commands/workspace.ts";
import { placeOf } from "../../model/finding.ts";
import { refuse } from "../../model/problem.ts";
import { pinLevelFor, type Settings } from "../../model/settings.ts";
import { shorten } from "../../model/wording.ts";
import { jsonVerdict } from "../../report/feedback/verdict-list.ts";
import { jsonSuppression } from "../../report/json.ts";
import { nameOf, originOf } from "../../report/phrases.ts";
import { workspaceOf } from "../options.ts";
import { printJson, printProblems, say } from "../output.ts";

type Flags = Partial<FeedbackRequest> & ReviewRequest & { format: string };

const OTHER_COMMANDS = "the other commands are recheck, list, summary and export";

export function sayGiven(
  { outcome: { finding, baseline }, verdict, decision, stillHiddenBy }: Given,
  settings: Settings,
): void {
  say(`Recorded ${verdict.verdict} for ${finding.id}  ${placeOf(finding)}  ${finding.rule.key}`);
  if (decision?.kind === "dismissal") {
    const { name, key, version } = finding.tool;
    const level = pinLevelFor(settings, key);
    const until =
      level === "rule" || version === null
        ? "the rule's definition changes"
        : `a newer ${level} release than ${name} ${version} runs`;
    say(`  Hidden by ${decision.id} until its code changes or ${until}.`);
  }
  if (decision?.kind === "revocation") say(`  Lifted ${decision.revokes.join(", ")}.`);
  if (baseline && verdict.verdict === "tp") say("  The baseline no longer covers it, so it can now block.");
  if (!stillHiddenBy) return;
  const { kind, origin } = stillHiddenBy;
  const remedy =
    kind === "dismissal"
      ? `run \`reprieve reopen ${finding.id}\``
      : origin
        ? `edit ${originOf(origin)}`
        : "undo that in the scanner";
  say(`  It is still hidden by ${nameOf(stillHiddenBy)}; to see it again, ${remedy}.`);
}

export async function runRecord(ids: string[], flags: Flags, command: Command): Promise<void> {
  const workspace = workspaceOf(command);
  const { verdict } = flags;
  const word = ids.find((id) => !/^[0-9a-f]+$/i.test(id.trim()));
  if (word !== undefined)
    refuse("unknown-id", `"${shorten(word, 40)}" is neither a command nor the id of a finding`, OTHER_COMMANDS);
  if (ids.length === 0)
    refuse("id-required", "no finding was named", `give ids from \`reprieve check\`; ${OTHER_COMMANDS}`);
  if (verdict === undefined) refuse("verdict-required", "no verdict was given", "add --verdict tp, fp or known");
  const request = {
    ...flags,
    verdict,
    reviewBy: flags.reviewBy === undefined ? undefined : dayFrom(flags.reviewBy, "--review-by"),
  };
  refuseIncomplete(request);
  const review = await openReview(workspace, flags);
  const { given, problems } = await recordFeedback(workspace, review, review.select(ids), request);
  printProblems(problems);
  if (flags.format === "json") {
    const recorded = given.map(({ verdict, decision, stillHiddenBy }) => ({
      ...jsonVerdict(verdict),
      dismissal: decision?.kind === "dismissal" ? decision.id : null,
      revoked: decision?.kind === "revocation" ? decision.revokes : [],
      stillHiddenBy: stillHiddenBy && jsonSuppression(stillHiddenBy),
    }));
    return printJson({ schema: 1, recorded, problems });
  }
  for (const each of given) sayGiven(each, review.checked.report.policy.settings);
  say("Commit .reprieve/ to share this.");
}
