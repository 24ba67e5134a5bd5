import type { Part } from "../model/anchor.ts";
import { some } from "../model/wording.ts";

/** What differs between the code that was reviewed and the code now: "modifier onlyOwner changed". */
export function describeChange(then: readonly Part[], now: readonly Part[]): string {
  const lost = then.filter((part) => !now.some((other) => other.digest === part.digest));
  const gained = now.filter((part) => !then.some((other) => other.digest === part.digest));
  const stillThere = (part: Part): boolean => part === then[0] || gained.some(({ what }) => what === part.what);
  const changes = [
    ...lost.map((part) => (stillThere(part) ? `${part.what} changed` : `${part.what} is gone or no longer used`)),
    ...gained
      .filter((part) => part !== now[0] && !lost.some(({ what }) => what === part.what))
      .map(({ what }) => `${what} is new to it`),
  ];
  return some([...new Set(changes)]) || "the reviewed code changed";
}
