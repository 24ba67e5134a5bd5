import type { Gate } from "../model/outcome.ts";
import { shorten } from "../model/wording.ts";
import type { GitHub } from "./client.ts";

const STATES = { pass: "success", fail: "failure", error: "error" } as const;

export interface Status {
  name: string;
  commit: string;
  gate: Gate;
  description: string;
  url: string | null;
}

export async function setStatus(github: GitHub, status: Status): Promise<void> {
  await github.rest.repos.createCommitStatus({
    ...github.repo,
    sha: status.commit,
    context: status.name,
    state: STATES[status.gate],
    description: shorten(status.description, 140),
    target_url: status.url,
  });
}
