import OpenAI from "openai";
import type { Endpoint } from "../endpoint.ts";
import { CLIENT_OPTIONS, CUT_SHORT, type Provider, type Question, REFUSED } from "./provider.ts";

/** Models that insist on the second name reason first, and that counts towards the limit. */
const MAX_TOKENS = { max_tokens: 8_000, max_completion_tokens: 25_000 };

/** What compatible servers disagree on. The first refusal of a parameter settles it for the run. */
interface Dialect {
  limit: keyof typeof MAX_TOKENS;
  takesSchema: boolean;
}

export function connect({ baseUrl, key }: Endpoint, timeout: number): Provider {
  const client = new OpenAI({
    ...CLIENT_OPTIONS,
    baseURL: baseUrl,
    timeout,
    adminAPIKey: null,
    // The SDK insists on a key, and leaves the header out when it is null.
    ...(key === null ? { apiKey: "none", defaultHeaders: { Authorization: null } } : { apiKey: key }),
  });
  const dialect: Dialect = { limit: "max_tokens", takesSchema: true };

  async function complete(question: Question, signal: AbortSignal): Promise<OpenAI.ChatCompletion> {
    const { model, system, turns, step, schema } = question;
    const { limit, takesSchema } = dialect;
    const format = { type: "json_schema", json_schema: { name: step, strict: true, schema } } as const;
    try {
      return await client.chat.completions.create(
        {
          model,
          messages: [{ role: "system", content: system }, ...turns],
          [limit]: MAX_TOKENS[limit],
          ...(takesSchema && { response_format: format }),
        },
        { signal },
      );
    } catch (thrown) {
      if (!(thrown instanceof OpenAI.BadRequestError || thrown instanceof OpenAI.UnprocessableEntityError))
        throw thrown;
      if (limit === "max_tokens" && /max_completion_tokens/.test(thrown.message)) {
        dialect.limit = "max_completion_tokens";
      } else if (takesSchema && /response_format|json_schema/.test(thrown.message)) dialect.takesSchema = false;
      else throw thrown;
      return complete(question, signal);
    }
  }

  return {
    async answer(question, signal) {
      const { choices, usage } = await complete(question, signal);
      const { message, finish_reason: finish } = choices[0] ?? {};
      const refused = message?.refusal || finish === "content_filter";
      return {
        text: message?.content ?? "",
        fault: refused ? REFUSED : finish === "length" ? CUT_SHORT : null,
        inputTokens: usage?.prompt_tokens ?? 0,
        outputTokens: usage?.completion_tokens ?? 0,
      };
    },

    classify(thrown) {
      if (thrown instanceof OpenAI.APIConnectionTimeoutError) return "timeout";
      if (thrown instanceof OpenAI.APIConnectionError) return "unreachable";
      return (thrown instanceof OpenAI.APIError && thrown.status) || "malformed";
    },
  };
}
