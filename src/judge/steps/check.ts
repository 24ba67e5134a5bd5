import * as z from "zod/mini";
import { CHECK_RESULTS, type Check, type Research } from "../../model/ruling.ts";
import { prose, upTo } from "../answer.ts";
import type { Court } from "../court.ts";
import { citations, HOW_TO_CITE, investigate } from "../investigate.ts";
import { data, sections } from "../prompt.ts";
import type { Trace } from "../trace.ts";
import type { Candidate } from "./reasons.ts";

const INSTRUCTIONS = `Test one reason why the finding might be wrong or overrated, against the code.
HOLDS: the code shows that the reason is true and defeats or lessens the finding. FAILS: it is false, or beside the point. \
UNCERTAIN: the code does not settle it. HOLDS needs a citation. ${HOW_TO_CITE}
"reliesOn": the listed outside claims that your result depends on, and "unlisted" if it depends on anything else about \
an outside protocol or library that you could not read. Leave it empty if the repository alone settles it.`;

export function showResearch(research: readonly Research[]): string {
  const lines = research.map(
    (each, index) => `${claimId(index)} (${each.status}) ${each.protocol}: ${each.claim} ${each.explanation}`,
  );
  return data("Outside claims", lines.join("\n"));
}

function claimId(index: number): string {
  return `claim-${index + 1}`;
}

/** `answered` is false when the checker itself failed, which is not the same as its being unsure. */
export async function checkReason(
  { models, repository }: Court,
  candidate: Candidate,
  { brief, textOnly }: { brief: string; textOnly: boolean },
  trace: Trace,
): Promise<{ check: Check; answered: boolean }> {
  const { research } = trace;
  const schema = z.object({
    explanation: prose(500),
    citations,
    reliesOn: upTo(4, z.enum([...research.map((_, index) => claimId(index)), "unlisted"])),
    result: z.enum(CHECK_RESULTS),
  });
  const task = { step: "check", tier: "strong", instructions: INSTRUCTIONS, schema } as const;
  const question = sections(
    brief,
    showResearch(research),
    data("Reason to test", `${candidate.id}: ${candidate.reason}`),
  );
  const reply = await (textOnly ? models.ask(task, question) : investigate(models, repository, task, question));
  const answer = trace.take(`check ${candidate.id}`, reply);
  if (!answer) {
    const explanation = `No result: ${reply.failure}.`;
    return {
      check: { ...candidate, result: "UNCERTAIN", explanation, citations: [], overruled: null },
      answered: false,
    };
  }

  const cited = answer.citations.map((citation) => repository.verify(citation));
  const settled = research.flatMap((each, index) => (each.status === "unverified" ? [] : claimId(index)));
  const objection = [
    textOnly && "there is no source to test it against",
    answer.reliesOn.some((id) => !settled.includes(id)) && "it rests on an unverified outside claim",
    answer.result === "HOLDS" && !cited.some((citation) => citation.verified) && "it gave no true citation",
  ].find((each) => each !== false);
  const overruled =
    objection && answer.result !== "UNCERTAIN" ? `The checker said ${answer.result}, but ${objection}.` : null;
  const result = overruled ? "UNCERTAIN" : answer.result;
  return {
    check: { ...candidate, result, explanation: answer.explanation, citations: cited, overruled },
    answered: true,
  };
}
