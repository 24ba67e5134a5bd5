import Anthropic from "@anthropic-ai/sdk";
import { transformJSONSchema } from "@anthropic-ai/sdk/lib/transform-json-schema";
import type { Endpoint } from "../endpoint.ts";
import { CLIENT_OPTIONS, CUT_SHORT, type Provider, REFUSED } from "./provider.ts";

/** Thinking counts towards it. */
const MAX_TOKENS = 16_000;
const SEARCHES_A_CLAIM = 3;

const FAULTS: Partial<Record<Anthropic.StopReason, string>> = {
  refusal: REFUSED,
  max_tokens: CUT_SHORT,
  pause_turn: CUT_SHORT,
  model_context_window_exceeded: CUT_SHORT,
  schema_enforcement_failed: "the answer did not fit its schema",
};

export function connect({ baseUrl, key }: Endpoint, timeout: number): Provider {
  const client = new Anthropic({ ...CLIENT_OPTIONS, baseURL: baseUrl, apiKey: key, timeout, openTelemetry: false });
  return {
    async answer({ model, system, turns, schema }, signal) {
      const format = { type: "json_schema", schema: transformJSONSchema(schema) } as const;
      const message = await client.messages.create(
        { model, system, messages: [...turns], max_tokens: MAX_TOKENS, output_config: { format } },
        { signal },
      );
      const text = textBlocks(message).map((block) => block.text);
      return { text: text.join(""), fault: faultOf(message), ...spent(message) };
    },

    // The API does not give citations and a structured answer together, so searching is a call of its own.
    async searchWeb(model, query, signal) {
      const message = await client.messages.create(
        {
          model,
          messages: [{ role: "user", content: query }],
          max_tokens: MAX_TOKENS,
          tools: [{ type: "web_search_20250305", name: "web_search", max_uses: SEARCHES_A_CLAIM }],
        },
        { signal },
      );
      const passages = textBlocks(message)
        .flatMap((block) => block.citations ?? [])
        .flatMap((each) =>
          each.type === "web_search_result_location" ? { url: each.url, text: each.cited_text } : [],
        );
      return { passages, fault: passages.length > 0 ? null : faultOf(message), ...spent(message) };
    },

    classify(thrown) {
      if (thrown instanceof Anthropic.APIConnectionTimeoutError) return "timeout";
      if (thrown instanceof Anthropic.APIConnectionError) return "unreachable";
      return (thrown instanceof Anthropic.APIError && thrown.status) || "malformed";
    },
  };
}

function faultOf({ stop_reason: reason, stop_details: details }: Anthropic.Message): string | null {
  const fault = FAULTS[reason ?? "end_turn"] ?? null;
  return fault && details?.category ? `${fault} (${details.category})` : fault;
}

function textBlocks(message: Anthropic.Message): Anthropic.TextBlock[] {
  return message.content.filter((block) => block.type === "text");
}

function spent({ usage }: Anthropic.Message) {
  const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
  return { inputTokens: usage.input_tokens + cached, outputTokens: usage.output_tokens };
}
