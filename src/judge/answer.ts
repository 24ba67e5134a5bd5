import * as z from "zod/mini";
import { oneLine, shorten } from "../model/wording.ts";

/** What a step got from the model, or why it got nothing. */
export type Answer<T> = { value: T; failure?: undefined } | { value?: undefined; failure: string };

// Servers that decode by grammar keep to these bounds. Others overrun them, and a long answer is cut, not thrown away.

export function prose(maxLength: number) {
  return z.string().check(
    z.overwrite((text: string) => shorten(oneLine(text), maxLength)),
    z.meta({ maxLength }),
  );
}

export function verbatim(maxLength: number) {
  return z.string().check(
    z.overwrite((text: string) => text.slice(0, maxLength).trim()),
    z.meta({ maxLength }),
  );
}

export function upTo<T extends z.ZodMiniType>(maxItems: number, item: T, minItems = 0) {
  return z.array(item).check(
    z.overwrite((items: z.output<T>[]) => items.slice(0, maxItems)),
    z.meta(minItems > 0 ? { minItems, maxItems } : { maxItems }),
  );
}

export function jsonSchemaOf(schema: z.ZodMiniType): Record<string, unknown> {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema);
  return rest;
}

/** Where a server does not enforce the schema, models put thinking, a fence or a greeting around the object. */
export function parseAnswer<T>(text: string, schema: z.ZodMiniType<T>): Answer<T> {
  const said = text.trimStart().startsWith("{") ? text : text.slice(text.indexOf("</think>") + 1);
  let json: unknown;
  try {
    json = JSON.parse(said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1));
  } catch {
    return { failure: "the answer was not JSON" };
  }
  const parsed = schema.safeParse(json);
  return parsed.success ? { value: parsed.data } : { failure: "the answer did not fit its schema" };
}
