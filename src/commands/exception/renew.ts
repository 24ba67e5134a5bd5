import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Day } from "../../model/day.ts";
import type { Exception } from "../../model/exception.ts";
import { groupBy } from "../../model/grouping.ts";
import type { Policy } from "../../model/policy.ts";
import { error, isError, Refusal, refuse } from "../../model/problem.ts";
import { shorten } from "../../model/wording.ts";
import { entriesOf } from "../../policy/exceptions.ts";
import { isMapping } from "../../policy/validation.ts";
import { parseYaml } from "../../policy/yaml.ts";
import { decode, decodeExactly } from "../../source/decode.ts";
import { gitTop, storagePath } from "../../source/root.ts";
import { replaceFile } from "../../source/write-file.ts";
import { checkReviewDate, horizonOf } from "../../triage/terms.ts";
import type { Workspace } from "../workspace.ts";
import { proposeReviewDate } from "./proposal.ts";

export interface Renewal {
  exception: Exception;
  reviewBy: Day;
}

export interface Renewed extends Renewal {
  /** Its file is in a shared policy that has a repository of its own. */
  elsewhere: boolean;
}

/** Refuses an id that no valid exception has, with the errors that may be the cause. */
export function findException({ exceptions, problems }: Policy, id: string): Exception {
  const found =
    exceptions.find((each) => each.id === id) ?? exceptions.find((each) => each.id.toLowerCase() === id.toLowerCase());
  if (found) return found;
  const unknown = error(
    "unknown-id",
    `no valid exception has the id ${shorten(id, 40)}`,
    "run `reprieve exception list` to see the ids",
  );
  throw new Refusal([...problems.filter(isError), unknown]);
}

/** A fresh period from today, unless the exception has longer than that to run and may. */
export function proposeRenewal({ as, reviewBy }: Exception, today: Day, maxReviewDays: number | null): Day {
  const fresh = proposeReviewDate(today, as, maxReviewDays);
  return reviewBy > fresh && reviewBy <= horizonOf(today, maxReviewDays) ? reviewBy : fresh;
}

/** The same bytes but for one date. Undefined when that date cannot be changed alone. */
function withDate(bytes: Buffer, { exception: { id, origin }, reviewBy }: Renewal): Buffer | undefined {
  const entries = entriesOf(parseYaml(decode(bytes), origin.file));
  const entry = entries.find(({ value }) => isMapping(value) && String(value.id).trim() === id);
  const { text, encoding } = decodeExactly(bytes);
  // Character for character the same, so that an offset into it is an offset into the file.
  const legible =
    encoding === "latin1" ? text.replace(/^ï»¿/, "\n\n\n").replace(/[\x80-\x9f]/g, "x") : text.replace(/^\ufeff/, "\n");
  const range = entry && parseYaml(legible, origin.file).rangeOf([...entry.path, "review_by"]);
  if (!entry || !range) return undefined;
  const old = text.slice(range.start, range.end);
  const edited = Buffer.from(
    text.slice(0, range.start) + old.replace(/\S(.*\S)?/s, reviewBy) + text.slice(range.end),
    encoding,
  );
  const bigEndian = encoding === "utf16le" && (bytes[0] === 0xfe || bytes[0] === 0);
  if (bigEndian) edited.swap16();
  // An anchor would carry the new date to exceptions that nobody has reviewed.
  const expected = entries.map((each) =>
    each === entry ? { ...(each.value as object), review_by: reviewBy } : each.value,
  );
  const found = entriesOf(parseYaml(decode(edited), origin.file)).map(({ value }) => value);
  return JSON.stringify(found) === JSON.stringify(expected) ? edited : undefined;
}

/** Changes only the dates, so comments, line ends and encoding stay. Writes nothing unless every one can be changed. */
export function renewExceptions(
  { root, today }: Workspace,
  { settings }: Policy,
  renewals: readonly Renewal[],
): Renewed[] {
  for (const { reviewBy } of renewals) checkReviewDate(reviewBy, today, settings.maxReviewDays);
  const changing = renewals.filter(({ exception, reviewBy }) => exception.reviewBy !== reviewBy);
  const pathOf = ({ exception }: Renewal): string => storagePath(root, exception.origin.file);
  const edits = [...groupBy(changing, pathOf)].map(([path, own]) => {
    let bytes: Buffer = readFileSync(path);
    for (const renewal of own) {
      const { id, origin } = renewal.exception;
      bytes =
        withDate(bytes, renewal) ??
        refuse(
          "shared-date",
          `${id} shares its review_by through a YAML anchor`,
          "give it a date of its own, or edit the shared one by hand",
          origin,
        );
    }
    return { path, bytes };
  });
  for (const { path, bytes } of edits) replaceFile(path, [bytes]);
  return renewals.map((renewal) => ({ ...renewal, elsewhere: gitTop(dirname(pathOf(renewal))) !== gitTop(root) }));
}
