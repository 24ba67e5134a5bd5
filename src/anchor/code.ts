import type { Part } from "../model/anchor.ts";
import { digest } from "../model/digest.ts";
import type { Span } from "../model/finding.ts";
import { groupBy, memo } from "../model/grouping.ts";
import { firstIndex } from "../model/order.ts";
import { overlaps, type Range, type SourceFile } from "../model/source.ts";
import type { Definition, Outline } from "../model/syntax.ts";
import { FurtherInParsed } from "./further/parsed.ts";
import { FurtherInPlain } from "./further/plain.ts";
import type { Listing, Stretch } from "./listing.ts";
import { labelOf, Names, symbolOf } from "./named.ts";
import { normalise } from "./normalise.ts";
import { listPlainLines } from "./plain-lines.ts";
import { listStatements } from "./statements.ts";
import type { Seal } from "./token.ts";

/** What a file says about one region. */
export interface Setting {
  symbol: string;
  /** A digest of the flagged code. */
  flagged: string;
  position: number;
  reviewed: readonly Part[];
}

interface Parsed {
  outline: Outline;
  listing: Listing;
  names: Names;
  functions: Definition[];
}

interface Place {
  listing: Listing;
  stretch: Stretch;
  /** Undefined where the plain lines stand in for a grammar. */
  parsed: Parsed | undefined;
  within: Definition | undefined;
}

/** One source file, as anchors see it. */
export class Code {
  readonly #file: SourceFile;
  readonly #seal: Seal;
  readonly #parsed: Parsed | undefined;
  readonly #reviewedByFunction = new Map<Definition, Part[]>();
  readonly #furtherByFunction = new Map<Definition, Part[]>();
  #plain: Listing | undefined;
  #furtherInParsed: FurtherInParsed | undefined;
  #furtherInPlain: FurtherInPlain | undefined;

  constructor(file: SourceFile, outline: Outline | undefined, seal: Seal) {
    this.#file = file;
    this.#seal = seal;
    if (!outline) return;
    const listing = listStatements(normalise(file.text, outline, seal));
    const functions = outline.definitions.filter(({ kind }) => kind !== "constant");
    this.#parsed = { outline, listing, names: new Names(outline, listing), functions };
  }

  /** True only when the grammar followed the whole file and found no such function. */
  lacks(symbol: string): boolean {
    return this.#parsed?.outline.errors.length === 0 && !this.defines(symbol);
  }

  /** Whether it defines this function, with this digest if one is given. */
  defines(symbol: string, unchanged?: string): boolean {
    const parsed = this.#parsed;
    const fits = (each: Definition): boolean =>
      unchanged === undefined || parsed?.listing.digestOf(parsed.listing.stretchOf(each)) === unchanged;
    return parsed?.functions.some((each) => this.#symbol(each) === symbol && fits(each)) ?? false;
  }

  /** For a finding about the file as a whole. */
  whole(): Setting {
    const { listing } = this.#placeOf({ start: 0, end: this.#file.text.length }, true);
    return {
      symbol: "",
      flagged: "",
      position: 0,
      reviewed: [{ what: "the file", digest: listing.digestOfLines(listing.lines) }],
    };
  }

  settingOf(span: Span): Setting {
    const range = this.#file.rangeOf(span);
    const place = this.#placeOf(range, span.column === null);
    const { listing, stretch, within } = place;
    // A rule about comments flags text that the normaliser drops.
    const flagged =
      stretch.from < stretch.to
        ? listing.digestOf(stretch)
        : digest(this.#seal(this.#file.lines(span.line, span.endLine)).trim());
    if (within) {
      const unit = listing.stretchOf(within);
      const own = { what: this.#label(within), digest: listing.digestOf(unit) };
      const reviewed = memo(this.#reviewedByFunction, within, () => [own, ...this.#surroundings(place, unit)]);
      return { symbol: this.#symbol(within), flagged, position: Math.max(stretch.from - unit.from, 0), reviewed };
    }
    const window = listing.windowOf(stretch);
    const own = { what: "the code around it", digest: listing.digestOfLines(window) };
    const position = Math.max(stretch.from - (window[0]?.from ?? 0), 0);
    return { symbol: "", flagged, position, reviewed: [own, ...this.#surroundings(place, listing.widened(stretch))] };
  }

  /** What a dismissal is bound to besides the parts of its setting. */
  furtherOf(span: Span): Part[] {
    const range = this.#file.rangeOf(span);
    const { listing, stretch, parsed, within } = this.#placeOf(range, span.column === null);
    if (!parsed) {
      this.#furtherInPlain ??= new FurtherInPlain(this.#file, listing, this.#seal, this.#parsed?.outline);
      return this.#furtherInPlain.of(stretch, this.#parsed && functionAt(this.#parsed, range.start));
    }
    this.#furtherInParsed ??= new FurtherInParsed(this.#file, parsed.outline, listing, this.#seal);
    const further = this.#furtherInParsed;
    const of = (unit: Stretch): Part[] => further.of(unit, within, parsed.names.namedIn(unit, within));
    return within
      ? memo(this.#furtherByFunction, within, () => of(listing.stretchOf(within)))
      : of(listing.widened(stretch));
  }

  /** A step of a data flow: its whole function, or else its own statements. */
  stepAt(span: Span): Part {
    const { listing, stretch, within } = this.#placeOf(this.#file.rangeOf(span), true);
    return within
      ? { what: this.#label(within), digest: listing.digestOf(listing.stretchOf(within)) }
      : { what: "a statement", digest: listing.digestOf(stretch) };
  }

  /** Whether `outer` is the contract or class that `inner` is one part of. */
  isContainer(outer: Span, inner: Span): boolean {
    if (outer.line >= inner.line || outer.endLine < inner.endLine) return false;
    const { parsed, within } = this.#placeOf(this.#file.rangeOf(outer), true);
    return parsed !== undefined && within === undefined;
  }

  #placeOf(range: Range, wholeLines: boolean): Place {
    const parsed = this.#parsed;
    if (parsed) {
      const { listing, outline } = parsed;
      const touched = listing.stretchOf(range);
      const empty = touched.from === touched.to;
      const first = functionAt(parsed, empty ? range.start : (listing.tokens[touched.from]?.start ?? -1));
      const within = first && (empty || touched.to <= listing.stretchOf(first).to) ? first : undefined;
      // A function that the grammar followed is good even in a file that it could not follow elsewhere.
      if (within ? !outline.errors.some((error) => overlaps(error, within)) : outline.errors.length === 0) {
        return {
          listing,
          stretch: wholeLines ? confined(listing.widened(touched), within && listing.stretchOf(within)) : touched,
          parsed,
          within,
        };
      }
    }
    this.#plain ??= listPlainLines(this.#file, this.#seal);
    return { listing: this.#plain, stretch: this.#plain.stretchOf(range), parsed: undefined, within: undefined };
  }

  /** The block headers around a piece of code, and the definitions that it names. Overloads are one part. */
  #surroundings({ listing, parsed, within }: Place, stretch: Stretch): Part[] {
    const headers = listing.headersOf(stretch.from);
    const direct = parsed?.names.namedIn(stretch, within) ?? [];
    // A modifier's body runs as part of the function, and often leaves its whole check to a call.
    const inModifiers = direct.flatMap(
      (each) => (each.kind === "modifier" && parsed?.names.namedIn(listing.stretchOf(each), each)) || [],
    );
    const named = groupBy(new Set([...direct, ...inModifiers]), (definition) => this.#label(definition));
    const parts = [...named].map(([what, definitions]) => ({
      what,
      digest: digest(
        definitions
          .map((definition) => listing.digestOf(listing.stretchOf(definition)))
          .sort()
          .join(),
      ),
    }));
    parts.sort((a, b) => (a.what < b.what ? -1 : 1));
    return headers.length === 0
      ? parts
      : [{ what: "an enclosing block's header", digest: listing.digestOfLines(headers) }, ...parts];
  }

  #symbol(definition: Definition): string {
    return this.#seal(symbolOf(definition));
  }

  #label(definition: Definition): string {
    return labelOf(definition, this.#seal);
  }
}

function functionAt({ functions }: Parsed, offset: number): Definition | undefined {
  const candidate = functions[firstIndex(functions, ({ end }) => end > offset)];
  return candidate && candidate.start <= offset ? candidate : undefined;
}

function confined(stretch: Stretch, limits: Stretch | undefined): Stretch {
  return limits && stretch.from < stretch.to
    ? { from: Math.max(stretch.from, limits.from), to: Math.min(stretch.to, limits.to) }
    : stretch;
}
