// Validators for what people type. The YAML reader hands over every scalar as text; `editor` is the JSON Schema of the
// same value as an editor sees it, where `5` is a number.
import * as z from "zod/mini";
import { DAY_HELP, parseDay, whyNotDay } from "../model/day.ts";
import { BANDS, parseSeverity, parseThreshold, THRESHOLD_FORMS } from "../model/severity.ts";

/** Why a value was refused. `why` ends a sentence that quotes the value. */
export class Invalid {
  readonly code: string;
  readonly why: string;
  readonly help: string;

  constructor(code: string, why: string, help: string) {
    this.code = code;
    this.why = why;
    this.help = help;
  }
}

export type Field<T> = z.ZodMiniType<T, string>;

export function described<T extends z.ZodMiniType>(schema: T, description: string): T {
  return schema.check(z.describe(description));
}

export function field<T>(read: (text: string) => T | Invalid, editor: Record<string, unknown> = {}): Field<T> {
  return z.pipe(
    z.string().check(z.meta(editor)),
    z.transform((input, context): T => {
      const value = read(input);
      if (!(value instanceof Invalid)) return value;
      context.issues.push({ code: "custom", input, params: { invalid: value } });
      return z.NEVER;
    }),
  );
}

function expecting<T>(read: (text: string) => T | undefined, forms: string, editor: Record<string, unknown>): Field<T> {
  return field((text) => read(text) ?? new Invalid("invalid-value", "which is not allowed", `write ${forms}`), editor);
}

export const words = (): Field<string> =>
  field(
    (text) =>
      /[^\s\u200b-\u200d\u2060]/.test(text)
        ? text.trim()
        : new Invalid("missing-field", "which is empty", "fill it in"),
    {
      type: ["string", "number"],
    },
  );

export const day = (): Field<string> =>
  field((text) => parseDay(text) ?? new Invalid("invalid-date", whyNotDay(text), DAY_HELP), {
    pattern: "^\\d{4}[-/.]\\d{1,2}[-/.]\\d{1,2}",
  });

export const flag = (): Field<boolean> =>
  expecting(
    (text) => (/^(true|yes|on)$/i.test(text) ? true : /^(false|no|off)$/i.test(text) ? false : undefined),
    "true or false",
    {
      type: "boolean",
    },
  );

export const wholeNumber = (minimum: number, maximum: number): Field<number> =>
  expecting(
    (text) =>
      /^\d+$/.test(text.trim()) && Number(text) >= minimum && Number(text) <= maximum ? Number(text) : undefined,
    `a whole number from ${minimum} to ${maximum}`,
    { type: "integer", minimum, maximum },
  );

export const oneOf = <T extends string>(choices: readonly T[]): Field<T> =>
  expecting((text) => choices.find((choice) => choice === text.trim().toLowerCase()), `one of ${choices.join(", ")}`, {
    enum: [...choices],
  });

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const severity = (): Field<number> =>
  expecting(parseSeverity, `${BANDS.join(", ")}, or a number from 1 to 10`, {
    type: ["string", "integer"],
    enum: [...BANDS, ...NUMBERS],
  });

export const threshold = (): Field<number> =>
  expecting(parseThreshold, THRESHOLD_FORMS, { type: ["string", "integer"], enum: [...BANDS, "none", ...NUMBERS] });

export const formatVersion = (): Field<1> =>
  field(
    (text) =>
      text === "1" ? 1 : new Invalid("unknown-version", "a format that this release does not know", "upgrade reprieve"),
    {
      type: "integer",
      enum: [1],
    },
  );

/** A collection that may be written as its only item. `wrap` makes the collection from that. */
export function orSingle<T>(collection: z.ZodMiniType<T>, wrap: (item: string) => unknown): z.ZodMiniType<T> {
  const widen = z.transform((value: unknown) => (typeof value === "string" ? wrap(value) : value));
  return z.pipe(widen, collection.check(z.meta({ singleItemAllowed: true })));
}

export function listOf<T>(item: Field<T>): z.ZodMiniType<T[]> {
  return orSingle(z.array(item).check(z.minLength(1)), (only) => [only]);
}
