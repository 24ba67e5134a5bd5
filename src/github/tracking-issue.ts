import { type GitHub, ONCE } from "./client.ts";
import { tagged, untag } from "./tag.ts";

const LABEL = "reprieve";

/** Keeps one issue open while something is due, and closes it when nothing is. */
export async function keepTrackingIssue(
  github: GitHub,
  issue: { title: string; body: string; due: boolean },
): Promise<void> {
  const { data } = await github.rest.issues.listForRepo({ ...github.repo, labels: LABEL, state: "all", per_page: 100 });
  const existing = data.find((each) => !each.pull_request && untag(each.body ?? "")?.tag.kind === "tracking");
  const body = tagged({ kind: "tracking" }, issue.body);
  const state = issue.due ? "open" : "closed";
  if (!existing) {
    if (issue.due)
      await github.rest.issues.create({ ...github.repo, title: issue.title, body, labels: [LABEL], ...ONCE });
  } else if (existing.body !== body || existing.state !== state) {
    await github.rest.issues.update({ ...github.repo, issue_number: existing.number, body, state });
  }
}
