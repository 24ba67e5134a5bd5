import type { Exception } from "../model/exception.ts";
import type { Secrets } from "../model/secrets.ts";
import { count, figure, some } from "../model/wording.ts";
import { columns } from "./columns.ts";
import { inline } from "./escape/log-text.ts";
import { originOf } from "./phrases.ts";

export interface ListedException {
  exception: Exception;
  /** Only `active` and `due` hide anything. `too-far`: its date is beyond `max-review-days`. */
  state: "active" | "due" | "expired" | "too-far" | "inactive";
  daysLeft: number;
  /** The findings within its scope, whether or not it is in date. Null without a scan. */
  matches: number | null;
  unused: boolean;
}

/** Fields may be added; none is ever removed or changes its meaning. */
export function jsonException(exception: Exception, secrets: Secrets): object {
  const {
    id,
    name,
    status,
    rule,
    tool,
    justification,
    as,
    paths,
    pattern,
    reviewBy,
    owner,
    approvedBy,
    ticket,
    origin,
  } = exception;
  return {
    id,
    name: secrets.mask(name),
    status,
    rule,
    tool,
    justification: secrets.mask(justification),
    as,
    paths: paths.map(({ text }) => text),
    pattern: pattern && maskedPattern(pattern.text, secrets),
    reviewBy,
    owner,
    approvedBy,
    ticket,
    ...origin,
  };
}

/** Backslashes would disguise a secret from the mask, and not from a reader. */
export function maskedPattern(pattern: string, secrets: Secrets, path: string | null = null): string {
  const plain = pattern.replace(/\\(\W)/g, "$1");
  const masked = secrets.mask(plain, path);
  return masked === plain ? secrets.mask(pattern, path) : masked;
}

function dueIn(daysLeft: number): string {
  if (daysLeft === 0) return "today";
  return daysLeft > 0 ? `in ${count(daysLeft, "day")}` : `${count(-daysLeft, "day")} ago`;
}

export function renderExceptions(listed: readonly ListedException[]): string {
  return columns([
    ["ID", "STATUS", "MATCHES", "REVIEW BY", "RULE", "PATHS", "FILE"],
    ...listed.map(({ exception: { id, status, reviewBy, rule, paths, origin }, state, daysLeft, matches, unused }) => [
      id,
      state === "inactive" ? status : state,
      matches === null ? "-" : `${figure(matches)}${unused ? " (unused)" : ""}`,
      `${reviewBy} (${dueIn(daysLeft)})`,
      rule,
      some(
        paths.map(({ text }) => text),
        2,
      ),
      originOf(origin),
    ]),
  ]);
}

/** What someone who renews it vouches for. */
export function renderExceptionBrief({ id, rule, paths, justification, reviewBy }: Exception): string {
  const head = `${id}: ${rule} in ${some(paths.map(({ text }) => text))}, review by ${reviewBy}`;
  return `${inline(head)}\n  ${inline(justification)}\n`;
}
