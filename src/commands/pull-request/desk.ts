import type { GitHub } from "../../github/client.ts";
import type { Comment, Conversation } from "../../github/conversation.ts";
import { describeFailure } from "../../github/failure.ts";
import { appendToLedger } from "../../github/ledger.ts";
import { contributorsTo, mayDismiss } from "../../github/permission.ts";
import { memo } from "../../model/grouping.ts";
import { LEDGER_BRANCH, SETTINGS_FILE } from "../../model/policy.ts";
import { attempt, type Problem, refuse } from "../../model/problem.ts";
import type { PullFindings } from "../../model/pull-findings.ts";
import { Secrets } from "../../model/secrets.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../model/settings.ts";
import { SourceFile } from "../../model/source.ts";
import { type Ledger, type LedgerRecord, serialiseRecord } from "../../policy/ledger.ts";
import { parseSettings } from "../../policy/settings.ts";
import { secretsInFile } from "../../sarif/secret-values.ts";
import { CommitTree } from "../../source/commit-tree.ts";
import { Mirror } from "../../source/mirror.ts";
import { withSafeAuthority } from "../../triage/trust/authority.ts";
import { ledgerIn, remoteOf } from "../ledger/remote.ts";
import { Uploads } from "./uploads.ts";

/** Where commands are answered from. */
export interface Venue {
  defaultBranch: string;
  /** The root's place in the repository: empty, or ending in a slash. */
  root: string;
  /** Prints a line in the job's log. */
  tell(line: string): void;
}

interface Fetched {
  mirror: Mirror;
  tip: string;
  settings: Settings;
  ledger: Ledger;
}

/** What the commands on one pull request consult, each part read once and only when a command needs it. */
export class Desk {
  readonly github: GitHub;
  readonly conversation: Conversation;
  readonly uploads: Uploads;
  readonly venue: Venue;
  readonly #permissions = new Map<string, Promise<boolean>>();
  #contributors: Promise<Set<string>> | undefined;
  #mirror: Mirror | undefined;
  #fetched: Fetched | undefined;

  constructor(github: GitHub, conversation: Conversation, venue: Venue) {
    this.github = github;
    this.conversation = conversation;
    this.venue = venue;
    this.uploads = new Uploads(github, conversation, venue.root);
  }

  /** The default branch and the ledger. */
  get fetched(): Fetched {
    if (this.#fetched) return this.#fetched;
    const { defaultBranch: branch, root } = this.venue;
    this.#mirror ??= new Mirror(remoteOf(this.github.site));
    const mirror = this.#mirror;
    mirror.fetch({ branch, ifPresent: LEDGER_BRANCH });
    const tip = mirror.tipOf(branch) ?? refuse("git-failed", `there is no branch ${branch}`);
    const problems: Problem[] = [];
    const text = attempt(problems, () => new CommitTree(mirror, tip, root).read(SETTINGS_FILE));
    const settings = text === undefined ? DEFAULT_SETTINGS : parseSettings(text, problems);
    this.#fetched = {
      mirror,
      tip,
      settings: withSafeAuthority(settings, text, problems),
      ledger: ledgerIn(mirror, root),
    };
    return this.#fetched;
  }

  refreshLedger(): Ledger {
    const { fetched } = this;
    fetched.mirror.fetch({ ifPresent: LEDGER_BRANCH });
    fetched.ledger = ledgerIn(fetched.mirror, this.venue.root);
    return fetched.ledger;
  }

  async append(path: string, record: LedgerRecord): Promise<void> {
    const stateOf = ({ commit, records }: Ledger) => ({ commit, has: (name: string) => records.has(name) });
    const addition = {
      path,
      text: serialiseRecord(record),
      message: `Record ${record.by}'s command on pull request ${record.pull}`,
    };
    await appendToLedger(this.github, addition, stateOf(this.fetched.ledger), async () =>
      stateOf(this.refreshLedger()),
    );
    attempt([], () => this.refreshLedger());
  }

  /** Refuses unless the commenter may dismiss. `loosens` also applies `self-approval`. */
  async authorise({ author }: Comment, loosens: boolean): Promise<void> {
    const login = author ?? "";
    const { dismissers, selfApproval } = this.fetched.settings;
    const unknown = (thrown: unknown) =>
      refuse(
        "permission-unknown",
        `GitHub did not say what ${login} may do: ${describeFailure(thrown)}`,
        "write the command again in a new comment",
      );
    if (!(await memo(this.#permissions, login, () => mayDismiss(this.github, login, dismissers)).catch(unknown))) {
      refuse(
        "not-permitted",
        `${login} is not among those who may (dismissers: ${dismissers.join(", ")})`,
        "ask a maintainer to write it",
      );
    }
    if (!loosens || selfApproval) return;
    this.#contributors ??= contributorsTo(this.github, this.conversation);
    if ((await this.#contributors.catch(unknown)).has(login.toLowerCase())) {
      refuse(
        "not-permitted",
        `self-approval is off, and ${login} opened or pushed to this pull request`,
        "ask another maintainer to write it",
      );
    }
  }

  /** The secrets that the findings point at, read from the scanned commit as data. */
  secretsOf({ secrets: places, commit }: PullFindings): Secrets {
    const secrets = new Secrets();
    if (places.length === 0) return secrets;
    const { mirror } = this.fetched;
    mirror.fetch({ commits: [commit] });
    const tree = new CommitTree(mirror, commit, this.venue.root);
    const files = new Map<string, SourceFile>();
    for (const { path, span } of places) {
      const file = memo(files, path, () => new SourceFile(path, attempt([], () => tree.read(path)) ?? ""));
      for (const value of secretsInFile(file, span)) secrets.add(value, path);
    }
    return secrets;
  }

  close(): void {
    this.#mirror?.remove();
  }
}
