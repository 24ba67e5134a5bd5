import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import type { Site } from "./site.ts";

const API_VERSION = "2022-11-28";
const TIMEOUT_MS = 60_000;
/** A primary limit can last an hour, which is longer than anyone will wait for a comment. */
const LONGEST_WAIT_SECONDS = 90;

/** For requests that create something: a 502 may come after GitHub has acted, and a retry would then post twice. */
export const ONCE = { request: { retries: 0 } } as const;

const Client = Octokit.plugin(retry, throttling);

export class GitHub {
  readonly site: Site;
  /** The `owner` and `repo` parameters. */
  readonly repo: { owner: string; repo: string };
  readonly octokit: InstanceType<typeof Client>;

  constructor(site: Site) {
    this.site = site;
    this.repo = { owner: site.owner, repo: site.repo };
    const silent = () => {};
    const worthWaiting = (seconds: number, _options: unknown, _octokit: unknown, retries: number) =>
      seconds <= LONGEST_WAIT_SECONDS && retries < 2;
    this.octokit = new Client({
      auth: site.token,
      baseUrl: site.apiUrl,
      userAgent: "reprieve",
      // Callers report failures. The default logger would print GitHub's text where the runner reads commands.
      log: { debug: silent, info: silent, warn: silent, error: silent },
      throttle: { onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting },
      retry: { doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
      request: {
        fetch: (url: string, init: RequestInit) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
      },
    });
    this.octokit.hook.before("request", (options) => {
      options.headers["x-github-api-version"] = API_VERSION;
    });
  }

  get rest() {
    return this.octokit.rest;
  }

  graphql<T>(query: string, variables: Record<string, unknown> = {}): Promise<T> {
    return this.octokit.graphql<T>(query, { ...variables, baseUrl: this.site.graphqlUrl.replace(/\/graphql$/, "") });
  }
}
