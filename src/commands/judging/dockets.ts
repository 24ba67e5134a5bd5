import { resolve } from "node:path";
import type { Court } from "../../judge/court.ts";
import { readReports } from "../../judge/csv.ts";
import { isCode } from "../../judge/repository.ts";
import { findingSubject, REPORT_LENGTH, type Subject, writtenSubject } from "../../judge/subject.ts";
import { recordOf } from "../../model/decision.ts";
import { digest } from "../../model/digest.ts";
import { LIMITS } from "../../model/limits.ts";
import { isVisible } from "../../model/outcome.ts";
import { type Problem, refuse } from "../../model/problem.ts";
import { evidenceOf, type Ruling } from "../../model/ruling.ts";
import { BAND_FLOOR, NEVER, type Severity } from "../../model/severity.ts";
import { figure, oneLine } from "../../model/wording.ts";
import { rulingSchema, serialiseRuling } from "../../policy/rulings.ts";
import { readText } from "../../source/read-file.ts";
import { storagePath } from "../../source/root.ts";
import { replaceFile } from "../../source/write-file.ts";
import type { Review } from "../review.ts";
import type { Workspace } from "../workspace.ts";
import { cachedRulings } from "./cached.ts";

/** What there is to judge, and where its rulings are cached. */
export interface Docket {
  subjects: Subject[];
  problems: Problem[];
  recall(subject: Subject): Ruling | undefined;
  keep(subject: Subject, ruling: Ruling): void;
}

export async function findingsDocket(
  { root, checkout }: Workspace,
  review: Review,
  ids: readonly string[],
  minSeverity: Severity | undefined,
): Promise<Docket> {
  const { report } = review.checked;
  const { failOn } = report.policy.settings;
  const least = minSeverity ?? (failOn === NEVER ? BAND_FLOOR.high : failOn);
  const outcomes =
    ids.length > 0
      ? review.select(ids)
      : report.outcomes.filter((each) => isVisible(each) && each.finding.severity >= least);
  const bound = new Map<string, Awaited<ReturnType<Review["subjectOf"]>>>();
  for (const outcome of outcomes) bound.set(outcome.finding.id, await review.subjectOf(outcome));
  const { rulings, problems } = await cachedRulings(report, checkout);
  return {
    subjects: outcomes.map(({ finding }) => findingSubject(finding, report.policy)),
    problems,
    recall: ({ id }) => rulings.get(id),
    keep({ id, finding }, ruling) {
      const anchor = bound.get(id)?.anchor;
      if (!finding || !anchor) return;
      const { path, text } = serialiseRuling({ finding: recordOf(finding), anchor, ruling });
      replaceFile(storagePath(root, path), text);
    },
  };
}

export function textDocket(court: Court, text: string): Docket {
  if ([...oneLine(text)].length < REPORT_LENGTH.least) {
    refuse(
      "report-too-short",
      `a report needs at least ${REPORT_LENGTH.least} characters`,
      "say where the flaw is, how it is triggered and what is lost",
    );
  }
  if (text.length > REPORT_LENGTH.most) {
    refuse("report-too-long", `the report is longer than ${figure(REPORT_LENGTH.most)} characters`, "shorten it");
  }
  return writtenDocket(court, [writtenSubject("report", "", court.mask(text.replace(/\r\n?/g, "\n")))], []);
}

export function csvDocket(court: Court, { cwd }: Workspace, file: string): Docket {
  const { subjects, problems } = readReports(
    file,
    readText(resolve(cwd, file), file, LIMITS.policyFileBytes),
    court.mask,
  );
  return writtenDocket(court, subjects, problems);
}

/** A written report has no anchor, so its ruling is bound to all the code, and to whatever else it cites. */
function writtenDocket(court: Court, subjects: Subject[], problems: Problem[]): Docket {
  const { repository, memory, docs, trustedRoles, flaggedRoles, webSearch } = court;
  const outOfScope = repository.paths.filter((path) => !court.inScope(path) && isCode(path));
  const setting = digest(JSON.stringify([repository.digest(docs), outOfScope, trustedRoles, flaggedRoles, webSearch]));
  const keyOf = ({ text, claimed }: Subject) => digest(JSON.stringify([text, claimed, setting]));
  return {
    subjects,
    problems,
    recall(subject) {
      const ruling = rulingSchema.safeParse(memory.recall(keyOf(subject))).data;
      return ruling && evidenceOf(ruling).every((citation) => repository.verify(citation).verified)
        ? ruling
        : undefined;
    },
    keep: (subject, ruling) => memory.keep(keyOf(subject), ruling),
  };
}
