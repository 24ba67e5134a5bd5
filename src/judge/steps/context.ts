import * as z from "zod/mini";
import { digest } from "../../model/digest.ts";
import { shorten, some } from "../../model/wording.ts";
import { type Answer, prose, upTo } from "../answer.ts";
import type { Court } from "../court.ts";
import type { Task } from "../models.ts";
import { data, sections } from "../prompt.ts";
import { showHit } from "../repository.ts";

const DOCS_LENGTH = 100_000;
const IMPORT = /^\s*(import|from \S+ import|use|#include)\s|\brequire\(["']/;

const SUMMARY = {
  step: "docs",
  tier: "fast",
  instructions: `Summarise the project's documents in at most 1,000 words, for someone who will test security findings. \
Keep what the system is for, its invariants, whom it trusts, its known issues and its deliberate trade-offs.`,
  schema: z.object({ paragraphs: upTo(10, prose(700)) }),
} as const;

const SURVEY = {
  step: "context",
  tier: "fast",
  instructions: `From the material, list the privileged roles, each with what it can do and how far the project trusts it, \
in at most 300 words in all. Then name the outside protocols and libraries that the code in scope uses. Do not guess.`,
  schema: z.object({ roles: upTo(8, prose(250)), outside: upTo(12, prose(60)) }),
} as const;

/** What the later steps are told about the project. `failure` says why some of it is missing. */
export async function gatherContext(court: Court): Promise<{ text: string; failure: string | undefined }> {
  const { repository, docs } = court;
  const share = Math.floor(DOCS_LENGTH / Math.max(1, docs.length));
  const pages = docs.map((path) => `${path}\n${shorten(repository.lines(path)?.join("\n") ?? "", share)}`);
  const summary =
    pages.length > 0 ? await remembered(court, SUMMARY, data("Documents", pages.join("\n\n"))) : undefined;
  const about = data("The project's documents, summarised", firstWords(summary?.value?.paragraphs ?? [], 1_000));

  const scope = repository.paths.filter(court.inScope);
  const roles = [...court.trustedRoles, ...court.flaggedRoles].map((role) => role.toLowerCase());
  const privileged = repository.find((line) => roles.some((role) => line.toLowerCase().includes(role)), 40, scope);
  const imports = new Set(
    repository.find((line) => IMPORT.test(line), 2_000, scope).map((hit) => shorten(hit.text.trim(), 120)),
  );
  const files = data("Files in scope", some(scope, 60));
  const material = sections(
    about,
    files,
    data("Lines that name a role", privileged.map(showHit).join("\n")),
    data("Imports", [...imports].slice(0, 80).join("\n")),
  );
  const survey = repository.hasCode || about !== "" ? await remembered(court, SURVEY, material) : undefined;
  const text = sections(
    about,
    data("Roles", firstWords(survey?.value?.roles ?? [], 300)),
    files,
    data("Outside protocols and libraries", survey?.value?.outside.join(", ") ?? ""),
  );
  return { text, failure: summary?.failure ?? survey?.failure };
}

async function remembered<T>({ models, memory }: Court, task: Task<T>, material: string): Promise<Answer<T>> {
  const key = digest(JSON.stringify([task.instructions, models.endpoint.fastModel, material]));
  const known = task.schema.safeParse(memory.recall(key));
  if (known.success) return { value: known.data };
  const answer = await models.ask(task, material);
  if (answer.value) memory.keep(key, answer.value);
  return answer;
}

function firstWords(lines: readonly string[], most: number): string {
  return (lines.join("\n").match(/\S+\s*/g) ?? []).slice(0, most).join("").trim();
}
