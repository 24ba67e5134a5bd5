import * as z from "zod/mini";
import { type Check, type ExitStep, evidenceOf, type RulingWord } from "../../model/ruling.ts";
import { BANDS, type Band } from "../../model/severity.ts";
import { count } from "../../model/wording.ts";
import { prose, upTo } from "../answer.ts";
import type { Court } from "../court.ts";
import { data, sections } from "../prompt.ts";
import { LEVELS } from "../severity.ts";
import type { Trace } from "../trace.ts";
import { showResearch } from "./check.ts";

/** How an examination ended, before its severity is worked out. */
export interface Conclusion {
  word: RulingWord;
  exitStep: ExitStep;
  reasoning: string;
  downgradeTo?: Band;
}

const GENERIC_QUORUM = 2;

const CONFIRM = `Checkers say that these generic reasons defeat the finding. Doubt them: read the cited code, and list \
under "upheld" only those that really apply to this finding and are not the same argument twice. Then say whether the \
upheld ones make it INVALID, or only DOWNGRADED, and the severity that it would deserve.`;

// No answer has a field called "reasoning": Anthropic may refuse that as a request for the model's own thinking.
const NEUTRAL_JUDGE = {
  step: "neutral-judge",
  tier: "strong",
  instructions: `You are neutral between the report and the reasons tested against it. Read the cited code and rule: \
VALID if it stands as reported, DOWNGRADED if it is real but less severe, INVALID if it is not a real problem. \
Give the severity that it would deserve, and high confidence only if the code leaves no doubt.`,
  schema: z.object({
    explanation: prose(600),
    ruling: z.enum(["VALID", "DOWNGRADED", "INVALID"]),
    severity: z.enum(BANDS),
    confidence: z.enum(LEVELS),
  }),
} as const;

export async function decide(court: Court, brief: string, trace: Trace): Promise<Conclusion> {
  const generic = holding(trace).filter((check) => check.kind === "generic");
  const confirmed = generic.length >= GENERIC_QUORUM ? await confirm(court, brief, generic, trace) : undefined;
  if (confirmed) return confirmed;
  if (holding(trace).length > 0) return judgeNeutrally(court, brief, trace);
  const uncertain = trace.checks.filter((check) => check.result === "UNCERTAIN").length;
  const tally = `${count(trace.checks.length, "reason")} tested, ${uncertain} uncertain`;
  return { word: "VALID", exitStep: "checks", reasoning: `No reason against it held (${tally}).` };
}

function holding({ checks }: Trace): Check[] {
  return checks.filter((check) => check.result === "HOLDS");
}

async function confirm(court: Court, brief: string, generic: Check[], trace: Trace): Promise<Conclusion | undefined> {
  const schema = z.object({
    explanation: prose(600),
    upheld: upTo(generic.length, z.enum(generic.map((check) => check.id))),
    ruling: z.enum(["DOWNGRADED", "INVALID"]),
    severity: z.enum(BANDS),
  });
  const task = { step: "confirmation", tier: "strong", instructions: CONFIRM, schema } as const;
  const answer = trace.take("confirmation", await court.models.ask(task, argument(court, brief, generic, trace)));
  const fallen = generic.filter((check) => !answer?.upheld.includes(check.id));
  for (const check of fallen) {
    check.result = "UNCERTAIN";
    check.overruled = "The checker said HOLDS, but that was not confirmed.";
  }
  if (!answer) return undefined;
  const upheld = generic.length - fallen.length;
  trace.note("confirmation", `Upheld ${upheld} of ${generic.length}. ${answer.explanation}`);
  if (upheld < GENERIC_QUORUM) return undefined;
  return { word: answer.ruling, exitStep: "confirmation", reasoning: answer.explanation, downgradeTo: answer.severity };
}

async function judgeNeutrally(court: Court, brief: string, trace: Trace): Promise<Conclusion> {
  const exitStep = "neutral-judge";
  const answer = trace.take(
    exitStep,
    await court.models.ask(NEUTRAL_JUDGE, argument(court, brief, trace.checks, trace)),
  );
  if (!answer)
    return { word: "VALID", exitStep, reasoning: "A reason against it held, but could not be weighed, so it stands." };
  const { ruling, confidence, explanation: reasoning, severity } = answer;
  trace.note(exitStep, `${ruling}, with ${confidence} confidence. ${reasoning}`);
  if (ruling === "INVALID" && confidence !== "high") {
    return {
      word: "DOWNGRADED",
      exitStep,
      reasoning: `Perhaps invalid, with ${confidence} confidence. ${reasoning}`,
      downgradeTo: "low",
    };
  }
  return { word: ruling, exitStep, reasoning, downgradeTo: severity };
}

/** The cited code is shown from the files, so that nothing rests on a checker's account of it. */
function argument({ repository }: Court, brief: string, checks: Check[], { research }: Trace): string {
  const tested = checks.map(
    (each) => `${each.id} ${each.result}: ${each.reason}\n${each.overruled ?? each.explanation}`,
  );
  const cited = evidenceOf({ checks }).map(({ path, line }) => repository.excerpt(path, line - 8, line + 8));
  return sections(
    brief,
    showResearch(research),
    data("Reasons tested", tested.join("\n\n")),
    data("Cited code", sections(...cited)),
  );
}
