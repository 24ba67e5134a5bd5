import { readConversation } from "../../github/conversation.ts";
import type { Trigger } from "../../github/event.ts";
import { describeFailure } from "../../github/failure.ts";
import { pullsOf } from "../../github/pulls.ts";
import type { Site } from "../../github/site.ts";
import { type Problem, Refusal, refuse } from "../../model/problem.ts";
import { connect } from "../ledger/remote.ts";
import { answerCommands } from "../pull-request/answer.ts";
import { Notices } from "../pull-request/notices.ts";
import { publish } from "../pull-request/publish.ts";
import { Uploads } from "../pull-request/uploads.ts";
import { runUrlOf, type Wishes } from "./announce.ts";

export type FollowUp = Extract<Trigger, { kind: "comment" | "workflow-run" }>;

/** The workflows that hold a writing token and never see a pull request's code: commands, and the stage for forks. */
export async function followUp(site: Site, trigger: FollowUp, root: string, wishes: Wishes): Promise<Problem[]> {
  const github = await connect(site);
  const venue = { defaultBranch: trigger.defaultBranch, root, tell: wishes.tell };
  const expected = trigger.kind === "comment" && trigger.readOnly;
  const notices = new Notices(expected);
  try {
    if (trigger.kind === "comment") await answerCommands(github, trigger.pull, venue, notices);
    else {
      const { run } = trigger;
      for (const pull of await pullsOf(github, run)) {
        if (run.event === "pull_request" && wishes.comments) {
          const findings = await new Uploads(github, await readConversation(github, pull), root).ofRun(run.id);
          if (findings)
            await publish(
              github,
              { findings, maxComments: wishes.maxComments, runUrl: runUrlOf(site, run.id) },
              notices,
            );
        }
        await answerCommands(github, pull, venue, notices);
      }
    }
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    refuse(
      "github-failed",
      `GitHub could not be asked: ${describeFailure(thrown)}`,
      "run this job again; the next command also takes up what is left",
    );
  }
  // Here, unlike in the gate, writing to GitHub is the whole job.
  return notices.all.map((notice) => (expected || notice.code === "no-diff" ? notice : { ...notice, level: "error" }));
}
