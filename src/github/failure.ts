import { messageOf } from "../model/problem.ts";
import { oneLine, shorten } from "../model/wording.ts";

interface Failure {
  status?: number;
  errors?: { type?: string }[];
}

export function statusOf(thrown: unknown): number | undefined {
  return (thrown as Failure | null)?.status;
}

/** The `type` of each error in a GraphQL answer. */
export function errorTypesOf(thrown: unknown): (string | undefined)[] {
  return (thrown as Failure | null)?.errors?.map((each) => each.type) ?? [];
}

/** Whether the token lacks a permission. GitHub answers 403 to a rate limit too. */
export function isForbidden(thrown: unknown): boolean {
  const refused = statusOf(thrown) === 403 || errorTypesOf(thrown).includes("FORBIDDEN");
  return refused && !/rate limit/i.test(messageOf(thrown));
}

export function describeFailure(thrown: unknown): string {
  const status = statusOf(thrown);
  const text = shorten(oneLine(messageOf(thrown).replace(/ - https?:\S+$/, "")), 200);
  return status === undefined ? text : `${text || "no answer"} (HTTP ${status})`;
}
