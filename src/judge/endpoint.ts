import { refuse } from "../model/problem.ts";
import type { JudgeSettings } from "../model/settings.ts";

type ProviderName = NonNullable<JudgeSettings["provider"]>;

/** Where the judge sends code, and with what key. */
export interface Endpoint {
  provider: ProviderName;
  baseUrl: string;
  key: string | null;
  keyVariable: string;
  model: string;
  fastModel: string;
}

export type Environment = Readonly<Record<string, string | undefined>>;

const PROVIDERS = {
  anthropic: {
    url: "https://api.anthropic.com",
    urlVariable: "ANTHROPIC_BASE_URL",
    keyVariable: "ANTHROPIC_API_KEY",
    defaults: { model: "claude-opus-5-6", fastModel: "claude-haiku-5-5" },
  },
  "openai-compatible": {
    url: "https://api.openai.com/v1",
    urlVariable: "OPENAI_BASE_URL",
    keyVariable: "OPENAI_API_KEY",
    defaults: undefined,
  },
} as const;

/** `given` is what the person or the workflow passed. `settings` is the repository's, which any branch can change. */
export function chooseEndpoint(given: JudgeSettings, settings: JudgeSettings, env: Environment): Endpoint {
  const provider = given.provider ?? settings.provider ?? ((given.baseUrl ?? settings.baseUrl) && "openai-compatible");
  if (!provider) {
    refuse(
      "judge-not-configured",
      "the judge is off, because no provider is set",
      "pass --provider anthropic or --provider openai-compatible, or set judge.provider in .reprieve.yml; code is then sent to it",
    );
  }
  // An address or a model that was chosen for one provider means nothing to the other.
  const own = (settings.provider ?? provider) === provider ? settings : {};
  const { url, urlVariable, keyVariable, defaults } = PROVIDERS[provider];
  const fromEnv = env[urlVariable]?.trim() || undefined;
  const base = parseUrl(given.baseUrl ?? own.baseUrl ?? fromEnv ?? url, provider);
  const isProviders = base.origin === new URL(url).origin;
  const onlyInSettings = !given.baseUrl && own.baseUrl && !(fromEnv && parseUrl(fromEnv, provider).href === base.href);
  if (onlyInSettings && !isProviders && !isLoopback(base)) {
    refuse(
      "unconfirmed-base-url",
      `only the repository's settings name ${base.origin}, so neither code nor a key is sent there`,
      `if you trust that address, repeat it with --base-url or in ${urlVariable}`,
    );
  }

  const key = env[keyVariable]?.trim() || null;
  if (key === null && (isProviders || provider === "anthropic")) {
    refuse("missing-api-key", `${keyVariable} is not set`, `put the provider's API key in ${keyVariable}`);
  }
  if (key !== null && /[^\x21-\x7e]/.test(key)) {
    refuse("bad-api-key", `${keyVariable} holds a space or a character that no key has`, "copy the key again");
  }
  const named = given.model ?? own.model;
  const model = named ?? defaults?.model;
  if (!model) refuse("missing-model", "no model is named", "pass --model, or set judge.model in .reprieve.yml");
  const fastModel = given.fastModel ?? own.fastModel ?? named ?? defaults?.fastModel ?? model;
  return { provider, baseUrl: base.href.replace(/\/$/, ""), key, keyVariable, model, fastModel };
}

function parseUrl(text: string, provider: ProviderName): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    // The text is not echoed, since it may hold a password.
    refuse(
      "invalid-base-url",
      "the base URL is not a plain http or https address",
      "write it like http://localhost:8080/v1, with no user name, password or query",
    );
  }
  // Anthropic's SDK adds the version itself.
  if (provider === "anthropic") url.pathname = url.pathname.replace(/\/v1\/?$/, "");
  return url;
}

function isLoopback({ hostname }: URL): boolean {
  return hostname === "localhost" || hostname === "[::1]" || /^127(\.\d+){3}$/.test(hostname);
}
