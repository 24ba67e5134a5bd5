import pLimit, { type LimitFunction } from "p-limit";
import type * as z from "zod/mini";
import { error, messageOf, type Problem, Refusal } from "../model/problem.ts";
import type { Usage } from "../model/ruling.ts";
import { count, oneLine, shorten } from "../model/wording.ts";
import { type Answer, jsonSchemaOf, parseAnswer } from "./answer.ts";
import type { Endpoint } from "./endpoint.ts";
import { systemPrompt } from "./prompt.ts";
import { type Passage, type Provider, RETRIES, type Turn } from "./providers/provider.ts";

export interface Allowance {
  maxCalls: number;
  timeoutSeconds: number;
  /** Calls in flight at once. */
  parallel: number;
}

export interface Task<T> {
  step: string;
  tier: "strong" | "fast";
  instructions: string;
  schema: z.ZodMiniType<T>;
}

/** The SDKs' pauses between tries. */
const BACKOFF_MS = 10_000;

/** The one way to a model: it masks what is sent, keeps the budget, and turns failures into answers. */
export class Models {
  readonly endpoint: Endpoint;
  readonly usage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  /** Why no more calls are made. What was ruled before it stands. */
  halted: Problem | null = null;
  readonly #allowance: Allowance;
  readonly #mask: (text: string) => string;
  readonly #announce: () => void;
  readonly #limit: LimitFunction;
  readonly #inFlight = new Set<AbortController>();
  readonly #answered = new Set<string>();
  #refusal: Refusal | undefined;
  #provider: Promise<Provider> | undefined;

  constructor(endpoint: Endpoint, allowance: Allowance, mask: (text: string) => string, announce: () => void) {
    this.endpoint = endpoint;
    this.#allowance = allowance;
    this.#mask = mask;
    this.#announce = announce;
    this.#limit = pLimit(allowance.parallel);
  }

  get callsLeft(): number {
    return this.#allowance.maxCalls - this.usage.calls;
  }

  async ask<T>(task: Task<T>, said: string | readonly Turn[]): Promise<Answer<T>> {
    const model = task.tier === "strong" ? this.endpoint.model : this.endpoint.fastModel;
    const schema = jsonSchemaOf(task.schema);
    const system = systemPrompt(task.step, task.instructions, schema);
    const turns = (typeof said === "string" ? [{ role: "user", content: said } as const] : said).map((turn) => ({
      ...turn,
      content: this.#mask(turn.content),
    }));
    const { value: reply, failure } = await this.#call(model, (provider, signal) =>
      provider.answer({ model, system, turns, step: task.step, schema }, signal),
    );
    if (!reply) return { failure };
    return reply.fault ? { failure: reply.fault } : parseAnswer(String(reply.text), task.schema);
  }

  /** Finds nothing, and costs nothing, where the provider has no search. */
  async searchWeb(query: string): Promise<Answer<Passage[]>> {
    const { searchWeb } = await this.#connect();
    if (!searchWeb) return { value: [] };
    const model = this.endpoint.fastModel;
    const { value, failure } = await this.#call(model, (_, signal) => searchWeb(model, this.#mask(query), signal));
    if (!value) return { failure };
    return value.fault ? { failure: value.fault } : { value: value.passages };
  }

  #connect(): Promise<Provider> {
    this.#provider ??= (
      this.endpoint.provider === "anthropic" ? import("./providers/anthropic.ts") : import("./providers/openai.ts")
    ).then(({ connect }) => connect(this.endpoint, Math.ceil(this.#allowance.timeoutSeconds * 1000)));
    return this.#provider;
  }

  #call<T extends Omit<Usage, "calls">>(
    model: string,
    send: (provider: Provider, signal: AbortSignal) => Promise<T>,
  ): Promise<Answer<T>> {
    return this.#limit(async () => {
      const provider = await this.#connect();
      if (this.#refusal) throw this.#refusal;
      if (this.callsLeft <= 0) {
        const message = `the budget of ${count(this.#allowance.maxCalls, "call")} is spent`;
        this.halted ??= error("judge-budget-spent", message, "run it again to go on, or raise --max-calls");
      }
      if (this.halted) return { failure: this.halted.message };
      if (this.usage.calls++ === 0) this.#announce();

      // An SDK's time-out ends once the headers arrive. This one also covers a body that never does.
      const call = new AbortController();
      const deadline = setTimeout(
        () => call.abort(),
        this.#allowance.timeoutSeconds * 1000 * (RETRIES + 1) + BACKOFF_MS,
      );
      this.#inFlight.add(call);
      try {
        const value = await send(provider, call.signal);
        this.#answered.add(model);
        this.usage.inputTokens += Number(value.inputTokens) || 0;
        this.usage.outputTokens += Number(value.outputTokens) || 0;
        return { value };
      } catch (thrown) {
        if (this.#refusal) throw this.#refusal;
        return { failure: this.#explain(call.signal.aborted ? "timeout" : provider.classify(thrown), thrown, model) };
      } finally {
        clearTimeout(deadline);
        this.#inFlight.delete(call);
      }
    });
  }

  #explain(kind: ReturnType<Provider["classify"]>, thrown: unknown, model: string): string {
    const { baseUrl, key, keyVariable } = this.endpoint;
    if (kind === "timeout") return "the call timed out";
    if (kind === "malformed") return "the server's reply was not in the provider's format";
    if (kind === "unreachable") {
      const message = `could not reach ${baseUrl}`;
      if (this.#answered.size === 0)
        this.halted ??= error("judge-unreachable", message, "check the server and --base-url");
      return message;
    }
    const said = shorten(oneLine(this.#mask(messageOf(thrown))), 200);
    // Once a model has answered, a 403 or a 404 is about that request and not about the set-up.
    const untried = !this.#answered.has(model);
    if (kind === 401 || (kind === 403 && untried)) {
      const what = key === null ? "wants an API key" : `refused the key in ${keyVariable}`;
      this.#stop(error("bad-api-key", `${baseUrl} ${what}: ${said}`, `put a key for ${model} in ${keyVariable}`));
    }
    if (untried && (kind === 404 || (kind >= 300 && kind < 400))) {
      const help = "check the model's name and the base URL; that of an OpenAI-compatible server usually ends in /v1";
      this.#stop(error("unknown-model", `${baseUrl} does not serve ${model}: ${said}`, help));
    }
    if (untried && kind === 400 && /\bretention\b/i.test(said)) {
      const help = "name another model with --model, or change the account's data retention";
      this.#stop(error("unknown-model", `${baseUrl} does not serve ${model} to this account: ${said}`, help));
    }
    return `the provider answered ${said}`;
  }

  #stop(problem: Problem): never {
    this.#refusal = new Refusal(problem);
    for (const call of this.#inFlight) call.abort();
    throw this.#refusal;
  }
}
