import * as z from "zod/mini";
import type { Check } from "../../model/ruling.ts";
import { lettersOf } from "../../model/wording.ts";
import { prose, upTo } from "../answer.ts";
import type { Court } from "../court.ts";
import type { Reason } from "../library/reason.ts";
import { data, sections } from "../prompt.ts";
import type { Trace } from "../trace.ts";

export type Candidate = Pick<Check, "id" | "kind" | "reason">;

const KEPT = 3;

const SELECT = `From the library, pick the ${KEPT} reasons most likely to show that this finding is wrong or overrated, \
best first. Pick different arguments, not one argument three times.`;

const GENERATE = {
  step: "generate",
  tier: "strong",
  instructions: `You defend this code. Give 3 to 5 different reasons, strongest first, why this very finding could be wrong \
or overrated. Each is one statement about this code that reading the repository can prove or disprove.`,
  schema: z.object({ reasons: upTo(5, prose(300), 3) }),
} as const;

const FILTER = `Some reasons against a finding are already chosen. Of the candidates, keep the best ${KEPT}, best first, \
and leave out any that makes the same argument as a chosen reason or a better candidate.`;

/** The reasons to test: up to three from the library, and up to three written for this finding. */
export async function chooseReasons(court: Court, library: readonly Reason[], brief: string, trace: Trace) {
  const [selected, generated] = await Promise.all([
    select(court, library, brief, trace),
    court.models.ask(GENERATE, brief).then((answer) => trace.take("generate", answer)?.reasons ?? []),
  ]);
  const seen = new Set(["", ...selected.map((each) => gist(each.reason))]);
  const candidates = generated
    .filter((reason) => !seen.has(gist(reason)) && seen.add(gist(reason)))
    .map((reason, index): Candidate => ({ id: `specific-${index + 1}`, kind: "specific", reason }));
  const kept = candidates.length > 0 ? await filter(court, selected, candidates, trace) : [];
  trace.note(
    "reasons",
    `Selected ${selected.length} from the library, and kept ${kept.length} of ${generated.length} generated.`,
  );
  return [...selected, ...kept];
}

async function select({ models }: Court, library: readonly Reason[], brief: string, trace: Trace) {
  const all = library.map(({ id, text }): Candidate => ({ id, kind: "generic", reason: text }));
  const task = { step: "select", tier: "fast", instructions: SELECT, schema: pickFrom(all, KEPT) } as const;
  const answer = trace.take("select", await models.ask(task, sections(data("Library", list(all)), brief)));
  return picked(all, answer?.ids ?? []);
}

async function filter({ models }: Court, selected: Candidate[], candidates: Candidate[], trace: Trace) {
  const task = { step: "filter", tier: "fast", instructions: FILTER, schema: pickFrom(candidates, 0) } as const;
  const material = sections(data("Chosen", list(selected)), data("Candidates", list(candidates)));
  const answer = trace.take("filter", await models.ask(task, material));
  return answer ? picked(candidates, answer.ids) : candidates.slice(0, KEPT);
}

function pickFrom(candidates: readonly Candidate[], least: number) {
  return z.object({ ids: upTo(KEPT, z.enum(candidates.map((each) => each.id)), least) });
}

/** A reason that is picked twice must not count as two that hold. */
function picked(candidates: readonly Candidate[], ids: readonly string[]): Candidate[] {
  return [...new Set(ids)].flatMap((id) => candidates.find((each) => each.id === id) ?? []);
}

function list(candidates: readonly Candidate[]): string {
  return candidates.map(({ id, reason }) => `${id}: ${reason}`).join("\n");
}

function gist(reason: string): string {
  return lettersOf(reason.toLowerCase());
}
