import { refuse } from "./problem.ts";
import { shorten, some } from "./wording.ts";

const SHORTEST_PREFIX = 6;

/** The item with this id, or the only one whose id starts so. Undefined when there is none. */
export function findById<T>(typed: string, items: readonly T[], idOf: (item: T) => string): T | undefined {
  const prefix = typed.trim().toLowerCase();
  if (prefix.length < SHORTEST_PREFIX) {
    refuse(
      "short-id",
      `the id "${shorten(typed, 40)}" is too short`,
      `give at least its first ${SHORTEST_PREFIX} characters`,
    );
  }
  const fitting = items.filter((item) => idOf(item).startsWith(prefix));
  const ids = [...new Set(fitting.map(idOf))];
  if (ids.length > 1)
    refuse("ambiguous-id", `${prefix} is ambiguous: it fits ${some(ids.sort())}`, "give more of the id");
  return fitting[0];
}
