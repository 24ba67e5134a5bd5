import { type Artifact, listArtifacts, readArtifact } from "../../github/artifacts.ts";
import type { GitHub } from "../../github/client.ts";
import type { Comment, Conversation } from "../../github/conversation.ts";
import { type Run, readRun } from "../../github/runs.ts";
import { memo } from "../../model/grouping.ts";
import { refuse } from "../../model/problem.ts";
import type { PullFindings } from "../../model/pull-findings.ts";
import { artifactName } from "../../model/slash-command.ts";
import { parseFindings } from "../../policy/pull-findings.ts";

/** How long before commenting someone may have read the code. */
const READING_MINUTES = 15;
const MOST_EARLIER = 5;

export interface Binding {
  /** As they stood when the comment was written. */
  findings: PullFindings;
  /** Whether someone else's push has so lately changed something that the commenter may have read the old state. */
  justChanged(differs: (earlier: PullFindings) => boolean): Promise<boolean>;
}

/** The findings files that a pull request's checks have uploaded. */
export class Uploads {
  readonly #github: GitHub;
  readonly #conversation: Conversation;
  readonly #root: string;
  #artifacts: Promise<Artifact[]> | undefined;
  readonly #runs = new Map<number, Promise<Run>>();
  readonly #findings = new Map<number, Promise<PullFindings>>();
  /** The gate's workflow and job, once a comment has been bound. */
  gate: { workflow: number; job: string | null } | undefined;

  constructor(github: GitHub, conversation: Conversation, root: string) {
    this.#github = github;
    this.#conversation = conversation;
    this.#root = root;
  }

  #list(): Promise<Artifact[]> {
    this.#artifacts ??= listArtifacts(this.#github, artifactName(this.#conversation.pull), this.#conversation);
    return this.#artifacts;
  }

  #runOf({ run }: Artifact): Promise<Run> {
    return memo(this.#runs, run, () => readRun(this.#github, run));
  }

  #read(artifact: Artifact): Promise<PullFindings> {
    return memo(this.#findings, artifact.id, async () => {
      const findings = parseFindings(await readArtifact(this.#github, artifact));
      if (findings.pull !== this.#conversation.pull || findings.head !== artifact.head) {
        refuse(
          "invalid-findings",
          "the check's findings file is about another pull request or commit",
          "run the check again with `/rerun`",
        );
      }
      if (findings.root !== this.#root) {
        refuse(
          "invalid-findings",
          "the check ran on another folder than this workflow is set for",
          "give both workflows the same `root` input",
        );
      }
      return findings;
    });
  }

  async ofRun(run: number): Promise<PullFindings | undefined> {
    const artifact = (await this.#list()).find((each) => each.run === run);
    return artifact && this.#read(artifact);
  }

  async bind(comment: Comment): Promise<Binding> {
    const artifacts = await this.#list();
    for (const [at, artifact] of artifacts.entries()) {
      const run = await this.#runOf(artifact);
      // A re-run replaces its upload with one about the same code.
      const existed = run.at <= comment.at && (artifact.at <= comment.at || run.attempt > 1);
      if (!existed || !run.event.startsWith("pull_request")) continue;
      const findings = await this.#read(artifact);
      this.gate = { workflow: run.workflow, job: findings.job };
      return { findings, justChanged: (differs) => this.#justChanged(comment, artifacts.slice(at), differs) };
    }
    return refuse(
      "no-findings",
      "no check had uploaded this pull request's findings when the comment was written",
      "wait for the check, or comment `/rerun`; the gate job must upload its `findings-file` as `reprieve init` shows",
    );
  }

  async #justChanged(
    comment: Comment,
    newestFirst: readonly Artifact[],
    differs: (earlier: PullFindings) => boolean,
  ): Promise<boolean> {
    for (const [at, artifact] of newestFirst.entries()) {
      const run = await this.#runOf(artifact);
      const earlier = newestFirst[at + 1];
      const recent = Date.parse(comment.at) - Date.parse(run.at) < READING_MINUTES * 60_000;
      if (!earlier || !recent || run.actor === comment.author) return false;
      if (at === MOST_EARLIER || (await this.#read(earlier).then(differs, () => true))) return true;
    }
    return false;
  }
}
