import type { GitHub } from "../../github/client.ts";
import { describeFailure, statusOf } from "../../github/failure.ts";
import { type Site, webUrl } from "../../github/site.ts";
import { LEDGER_BRANCH } from "../../model/policy.ts";
import { messageOf, refuse } from "../../model/problem.ts";
import { type Ledger, type LedgerRecord, loadLedger, NO_LEDGER } from "../../policy/ledger.ts";
import { CommitTree } from "../../source/commit-tree.ts";
import { Mirror, type Remote } from "../../source/mirror.ts";

export function remoteOf(site: Site): Remote {
  return { url: `${webUrl(site)}.git`, token: site.token };
}

/** The API client is large, and many runs never need it. */
export async function connect(site: Site): Promise<GitHub> {
  return new (await import("../../github/client.ts")).GitHub(site);
}

/** The ledger as the mirror last fetched it. */
export function ledgerIn(mirror: Mirror, prefix: string): Ledger {
  const commit = mirror.tipOf(LEDGER_BRANCH);
  return commit ? loadLedger(new CommitTree(mirror, commit), commit, prefix) : NO_LEDGER;
}

export async function fetchLedger(site: Site, prefix: string): Promise<Ledger> {
  let mirror: Mirror | undefined;
  try {
    mirror = new Mirror(remoteOf(site));
    mirror.fetch({ ifPresent: LEDGER_BRANCH });
    return ledgerIn(mirror, prefix);
  } catch (thrown) {
    // A job with no git can still learn that there is nothing to read.
    const github = await connect(site);
    const asked = github.rest.git.getRef({ ...github.repo, ref: `heads/${LEDGER_BRANCH}`, request: { retries: 0 } });
    if ((await asked.then(statusOf, statusOf)) === 404) return NO_LEDGER;
    return refuse(
      "ledger-unreachable",
      `the ledger branch ${LEDGER_BRANCH} cannot be read: ${messageOf(thrown)}`,
      "give this job `contents: read`, and run it again",
    );
  } finally {
    mirror?.remove();
  }
}

export interface Scope {
  /** The pull request whose records apply although it has not merged. */
  own?: number | null;
  /** So do those of pull requests in the merge queue. */
  queued?: boolean;
}

/** The records of merged pull requests, and those in `scope`. */
export async function recordsInForce(
  site: Site,
  ledger: Ledger,
  { own, queued = false }: Scope = {},
): Promise<LedgerRecord[]> {
  const records = [...ledger.records.values()];
  const lasting = records.filter(
    ({ pull, decisions, verdicts }) => pull !== own && decisions.length + verdicts.length > 0,
  );
  const pulls = [...new Set(lasting.flatMap(({ pull }) => pull ?? []))];
  let merged = new Set<number>();
  if (pulls.length > 0) {
    const { mergedAmong } = await import("../../github/pulls.ts");
    merged = await mergedAmong(await connect(site), pulls, queued).catch((thrown) =>
      refuse(
        "ledger-unreachable",
        `GitHub did not say which of the ledger's pull requests have merged: ${describeFailure(thrown)}`,
        "give this job `pull-requests: read`, and run it again",
      ),
    );
  }
  return records.filter(({ pull }) => pull === null || pull === own || merged.has(pull));
}
