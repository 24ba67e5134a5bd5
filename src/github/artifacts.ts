import { unzipSync } from "fflate";
import { inMebibytes } from "../model/limits.ts";
import { compareText } from "../model/order.ts";
import { refuse } from "../model/problem.ts";
import type { GitHub } from "./client.ts";
import type { Conversation } from "./conversation.ts";

const MAX_BYTES = 128 * 1024 * 1024;

export interface Artifact {
  id: number;
  run: number;
  head: string;
  at: string;
  bytes: number;
}

/** Newest first, which ids do not tell within a run. Any run can choose any name, so only runs for this pull request's branch count. */
export async function listArtifacts(github: GitHub, name: string, conversation: Conversation): Promise<Artifact[]> {
  const { data } = await github.rest.actions.listArtifactsForRepo({ ...github.repo, name, per_page: 100 });
  return data.artifacts
    .flatMap(({ id, expired, created_at, size_in_bytes, workflow_run: run }) => {
      const own = run?.head_repository_id === conversation.headRepositoryId && run.head_branch === conversation.branch;
      if (!own || expired || !run.id || !run.head_sha || !created_at) return [];
      return [{ id, run: run.id, head: run.head_sha, at: new Date(created_at).toISOString(), bytes: size_in_bytes }];
    })
    .sort((a, b) => b.run - a.run || compareText(b.at, a.at) || b.id - a.id);
}

/** The artifact's JSON file. It is unpacked in memory, so the names inside choose no path. */
export async function readArtifact(github: GitHub, artifact: Artifact): Promise<string> {
  const tooLarge = () => refuse("invalid-findings", `the findings artifact is larger than ${inMebibytes(MAX_BYTES)}`);
  if (artifact.bytes > MAX_BYTES) tooLarge();
  const zip = await github.rest.actions.downloadArtifact({
    ...github.repo,
    artifact_id: artifact.id,
    archive_format: "zip",
  });
  let taken = 0;
  const files = unzipSync(new Uint8Array(zip.data as ArrayBuffer), {
    filter: ({ name, originalSize }) => {
      if (!name.endsWith(".json") || taken++ > 0) return false;
      return originalSize <= MAX_BYTES || tooLarge();
    },
  });
  const [bytes] = Object.values(files);
  if (!bytes || taken > 1) refuse("invalid-findings", "the findings artifact must hold exactly one JSON file");
  return new TextDecoder().decode(bytes);
}
