import { judgeAll } from "../../judge/batch.ts";
import { findingSubject } from "../../judge/subject.ts";
import type { Finding } from "../../model/finding.ts";
import type { Problem } from "../../model/problem.ts";
import type { Ruling, Usage } from "../../model/ruling.ts";
import { convene, type Sitting } from "./convene.ts";

export interface Advice {
  /** One for each finding, by its id. */
  rulings: Map<string, Ruling>;
  usage: Usage;
  /** Why some findings are UNEXAMINED: the budget is spent, or the server is down. */
  problems: Problem[];
}

/** Judges findings over any source. Reads no cached ruling and writes nothing. Refuses on a bad key or set-up. */
export async function advise(findings: readonly Finding[], sitting: Sitting): Promise<Advice> {
  const kept = new Map<string, unknown>();
  const court = convene(sitting, { recall: (key) => kept.get(key), keep: (key, value) => kept.set(key, value) });
  const rulings = new Map<string, Ruling>();
  await judgeAll(court, {
    subjects: findings.map((finding) => findingSubject(finding, sitting.policy)),
    ruled: ({ id }, ruling) => rulings.set(id, ruling),
  });
  const { usage, halted } = court.models;
  return { rulings, usage, problems: halted ? [halted] : [] };
}
