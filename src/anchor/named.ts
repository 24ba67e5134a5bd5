import { groupBy } from "../model/grouping.ts";
import { compareText } from "../model/order.ts";
import type { Definition, Outline } from "../model/syntax.ts";
import type { Listing, Stretch } from "./listing.ts";
import type { Seal } from "./token.ts";

export const ACCESS = new Set([".", "?.", "::"]);
export const SELF = new Set(["self", "this", "cls", "Self"]);
const CONSTRUCTORS = new Set(["__init__", "__new__", "constructor"]);

/** What a part that holds this definition is called. */
export function labelOf({ kind, name }: Definition, seal: Seal): string {
  return `${kind} ${seal(name)}`;
}

export function symbolOf({ owners, name }: Definition): string {
  return [...owners, name].join(".");
}

/** Finds the same-file definitions that a piece of code names: one step out and no further. */
export class Names {
  readonly #outline: Outline;
  readonly #listing: Listing;
  readonly #byName: Map<string, Definition[]>;
  /** Solidity libraries whose functions can be called on any value. */
  readonly #attached: string[];
  /** `app.use = function …` adds to the constant `app`, but code that only picks other members does not use it. */
  readonly #methods = new Set<Definition>();

  constructor(outline: Outline, listing: Listing) {
    this.#outline = outline;
    this.#listing = listing;
    this.#byName = groupBy(outline.definitions, ({ name, owners }) =>
      CONSTRUCTORS.has(name) ? (owners.at(-1) ?? name) : name,
    );
    let method: Definition | undefined;
    for (const definition of outline.definitions.toSorted((a, b) => a.start - b.start || compareText(b.kind, a.kind))) {
      if (definition.kind !== "constant") method = definition;
      else if (method && definition.end <= method.end && method.owners.at(-1) === definition.name)
        this.#methods.add(definition);
    }
    const { tokens } = listing;
    this.#attached =
      outline.language === "solidity"
        ? tokens.filter((_token, index) => tokens[index - 1]?.text === "using").map(({ text }) => text)
        : [];
  }

  namedIn(stretch: Stretch, within: Definition | undefined): Definition[] {
    const { tokens } = this.#listing;
    const named = new Set<Definition>();
    const resolved = new Set<string>();
    const onSomeObject = new Set<Definition[]>();
    let ownName = within?.name;
    for (let index = stretch.from; index < stretch.to; index++) {
      const token = tokens[index];
      const candidates = token?.kind === "word" ? this.#byName.get(token.text) : undefined;
      if (!token || !candidates) continue;
      // Its own header does not call its overloads.
      if (token.text === ownName) {
        ownName = undefined;
        continue;
      }
      const qualifier = ACCESS.has(tokens[index - 1]?.text ?? "") ? this.#qualifierAt(index - 2) : undefined;
      const picksMember = tokens[index + 1]?.text === ".";
      // Minified code has thousands of definitions of one name, and as many mentions.
      const mention = `${qualifier} ${token.text} ${picksMember}`;
      if (resolved.has(mention)) continue;
      resolved.add(mention);
      const meant =
        qualifier === undefined ? this.#inScope(candidates, within) : this.#onQualifier(candidates, qualifier, within);
      for (const definition of meant) if (!picksMember || !this.#methods.has(definition)) named.add(definition);
      if (qualifier !== undefined && meant.length === 0) onSomeObject.add(candidates);
    }
    if (onSomeObject.size > 0) {
      // `x.f()` may mean a method of any type that the code, or a constant it names, mentions.
      const stretches = [
        stretch,
        ...[...named].filter(({ kind }) => kind === "constant").map((each) => this.#listing.stretchOf(each)),
      ];
      const types = new Set([
        ...this.#attached,
        ...stretches.flatMap(({ from, to }) => tokens.slice(from, to).map(({ text }) => text)),
      ]);
      for (const definition of [...onSomeObject].flat())
        if (types.has(definition.owners.at(-1) ?? "")) named.add(definition);
    }
    const [start, end] = [tokens[stretch.from]?.start ?? 0, tokens[stretch.to - 1]?.end ?? 0];
    return [...named].filter((definition) => definition.end <= start || definition.start >= end);
  }

  #qualifierAt(index: number): string {
    const { tokens } = this.#listing;
    // Python's `super().f`.
    return tokens[index]?.text === ")" && tokens[index - 2]?.text === "super" ? "super" : (tokens[index]?.text ?? "");
  }

  #inScope(candidates: readonly Definition[], within: Definition | undefined): Definition[] {
    const { language } = this.#outline;
    if (language === "solidity" || language === "java") return [...candidates];
    const seesMembers = language === "rust" || language === "javascript" || within === undefined;
    return candidates.filter(
      ({ name, owners }) =>
        owners.length === 0 ||
        CONSTRUCTORS.has(name) ||
        (seesMembers && owners.every((owner, index) => !within || within.owners[index] === owner)),
    );
  }

  #onQualifier(candidates: readonly Definition[], qualifier: string, within: Definition | undefined): Definition[] {
    if (["exports", "crate"].includes(qualifier) || (qualifier === "super" && this.#outline.language === "rust"))
      return [...candidates];
    if (!SELF.has(qualifier) && qualifier !== "super")
      return candidates.filter(({ owners }) => owners.at(-1) === qualifier);
    const members = candidates.filter(({ owners }) => owners.length > 0);
    const own = members.filter(({ owners }) => owners.join(".") === within?.owners.join("."));
    // Without one of its own it is inherited, from whichever class.
    return own.length > 0 && qualifier !== "super" ? own : members.length > 0 ? members : [...candidates];
  }
}
