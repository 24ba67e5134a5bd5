import { digest } from "../../model/digest.ts";
import type { Proposal } from "../../model/outcome.ts";
import type { Origin } from "../../model/problem.ts";

/** Who has accepted the proposal with this digest, if anyone has. */
export type Acceptances = (digest: string) => string | null;

/** Collects what a pull request loosens. */
export class Proposals {
  readonly #byDigest = new Map<string, Proposal>();
  readonly #acceptances: Acceptances;

  constructor(acceptances: Acceptances) {
    this.#acceptances = acceptances;
  }

  /**
   * Lists a loosening, and tells whether it is accepted. `content` is all that an acceptance is bound to: it must hold
   * whatever decides what is hidden, and no line number. Acceptances are stored, so its form must not change.
   */
  propose(kind: Proposal["kind"], origin: Origin, what: string, content: unknown): boolean {
    const key = digest(JSON.stringify([kind, content]));
    const acceptedBy = this.#acceptances(key);
    if (!this.#byDigest.has(key)) this.#byDigest.set(key, { digest: key, kind, origin, what, acceptedBy });
    return acceptedBy !== null;
  }

  get all(): Proposal[] {
    return [...this.#byDigest.values()];
  }
}

/** The three versions of something that a pull request may change. */
export interface Sides<T> {
  /** On the default branch's live tip. */
  trusted: T;
  /** On the commit that the pull request is merged onto. It tells the pull request's changes from the branch's. */
  base: T;
  /** With the pull request merged. */
  offered: T;
}

export interface Reconciled<T> {
  /** Trusted, and not removed by the pull request. */
  kept: T[];
  /** Trusted, and removed by it. */
  removed: T[];
  /** Added by it, and not yet trusted. */
  added: T[];
}

/** Compares lists as multisets of `keyOf`, so that an edited item is one removed and one added. */
export function reconcile<T>(sides: Sides<readonly T[]>, keyOf: (item: T) => string): Reconciled<T> {
  const without = (items: readonly T[], others: readonly T[]) => {
    const left = new Map<string, number>();
    for (const key of others.map(keyOf)) left.set(key, (left.get(key) ?? 0) + 1);
    return items.filter((item) => {
      const key = keyOf(item);
      const remaining = left.get(key) ?? 0;
      left.set(key, remaining - 1);
      return remaining <= 0;
    });
  };
  const kept = without(sides.trusted, without(sides.base, sides.offered));
  const stays = new Set(kept);
  return {
    kept,
    removed: sides.trusted.filter((item) => !stays.has(item)),
    added: without(without(sides.offered, sides.base), without(sides.trusted, sides.base)),
  };
}

export function sidesOf<A, B>(sides: Sides<A>, pick: (side: A) => B): Sides<B> {
  return { trusted: pick(sides.trusted), base: pick(sides.base), offered: pick(sides.offered) };
}
