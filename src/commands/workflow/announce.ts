import type { Trigger } from "../../github/event.ts";
import { type Environment, type Site, webUrl } from "../../github/site.ts";
import { setStatus } from "../../github/status.ts";
import { keepTrackingIssue } from "../../github/tracking-issue.ts";
import type { Report } from "../../model/outcome.ts";
import type { Problem } from "../../model/problem.ts";
import type { Entry, PullFindings } from "../../model/pull-findings.ts";
import { tally } from "../../model/tally.ts";
import { gateReason } from "../../report/phrases.ts";
import { trackingIssue } from "../../report/tracking-issue.ts";
import { connect } from "../ledger/remote.ts";
import { Notices } from "../pull-request/notices.ts";
import { publish } from "../pull-request/publish.ts";

export interface Wishes {
  comments: boolean;
  maxComments: number;
  /** The name of a commit status. */
  status: string | undefined;
  trackingIssue: boolean;
  /** Add the judge's ruling to each new review comment. */
  judge: boolean;
  /** Prints a line in the job's log. */
  tell(line: string): void;
}

export function runUrlOf(site: Site, run: string | number | undefined): string | null {
  return run ? `${webUrl(site)}/actions/runs/${run}` : null;
}

/** Tells GitHub the result, and returns what could not be told. */
export async function announce(
  site: Site,
  trigger: Trigger,
  { report, findings }: { report: Report; findings: PullFindings | undefined },
  wishes: Wishes,
  env: Environment,
): Promise<Problem[]> {
  const github = await connect(site);
  const onPull = trigger.kind === "pull-request";
  const fork = onPull && trigger.fork;
  const notices = new Notices(fork);
  const url = runUrlOf(site, env.GITHUB_RUN_ID);
  const advise = async (entries: readonly Entry[]) =>
    (await import("../pull-request/second-opinion.ts")).judgeForReview(report, entries, wishes.tell, notices);
  if (findings && wishes.comments) {
    const publication = { findings, maxComments: wishes.maxComments, runUrl: url };
    // A fork's run has no key, and no way to post.
    await publish(github, wishes.judge && !fork ? { ...publication, advise } : publication, notices);
  }

  const { status: name } = wishes;
  const commit = onPull ? trigger.head : env.GITHUB_SHA;
  if (name && name.toLowerCase() === env.GITHUB_JOB?.toLowerCase()) {
    notices.note(
      "status-name",
      `no status was set: ${name} is also this job's name, and both would have to pass`,
      "give the status a name of its own",
    );
  } else if (name && commit) {
    const description = gateReason(report, tally(report.outcomes));
    await notices.attempt("set the commit status", "statuses: write", () =>
      setStatus(github, { name, commit, gate: report.gate, description, url }),
    );
  }

  // After an error the list may be short, and would close an issue that is still needed.
  if (
    wishes.trackingIssue &&
    trigger.kind === "branch" &&
    trigger.isDefault &&
    report.gate !== "error" &&
    report.suppressing
  ) {
    await notices.attempt("keep the tracking issue", "issues: write", () =>
      keepTrackingIssue(github, trackingIssue(report)),
    );
  }
  return notices.all;
}
