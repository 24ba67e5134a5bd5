export interface Turn {
  role: "user" | "assistant";
  content: string;
}

export interface Question {
  model: string;
  system: string;
  turns: readonly Turn[];
  /** Names the schema. */
  step: string;
  schema: Record<string, unknown>;
}

interface Spent {
  inputTokens: number;
  outputTokens: number;
}

export interface Reply extends Spent {
  text: string;
  /** Why the text is of no use, when the provider says so. */
  fault: string | null;
}

/** What a web page says, in the provider's own quotation of it. */
export interface Passage {
  url: string;
  text: string;
}

export interface WebReply extends Spent {
  passages: Passage[];
  /** Why there are none, when the search did not finish. */
  fault: string | null;
}

export interface Provider {
  answer(question: Question, signal: AbortSignal): Promise<Reply>;
  searchWeb?(model: string, query: string, signal: AbortSignal): Promise<WebReply>;
  /** Sorts what the SDK threw. A number is an HTTP status. */
  classify(thrown: unknown): number | "timeout" | "unreachable" | "malformed";
}

export const RETRIES = 2;

/** For both SDKs. A redirect is not followed, because it would carry the code and the key to another address. */
export const CLIENT_OPTIONS = { maxRetries: RETRIES, logLevel: "off", fetchOptions: { redirect: "manual" } } as const;

export const REFUSED = "the model refused";
export const CUT_SHORT = "the answer was cut short";
