/** One repository on one GitHub host. */
export interface Site {
  serverUrl: string;
  apiUrl: string;
  graphqlUrl: string;
  owner: string;
  repo: string;
  token: string;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Undefined unless a runner has named the host, so that a token is never sent to a guessed one. */
export function siteOf(env: Environment, token: string): Site | undefined {
  const [owner, repo] = (env.GITHUB_REPOSITORY ?? "").split("/");
  const apiUrl = env.GITHUB_API_URL?.replace(/\/+$/, "");
  const serverUrl = env.GITHUB_SERVER_URL?.replace(/\/+$/, "");
  if (!token || !owner || !repo || !apiUrl || !serverUrl) return undefined;
  const graphqlUrl = env.GITHUB_GRAPHQL_URL || `${apiUrl.replace(/\/v3$/, "")}/graphql`;
  return { serverUrl, apiUrl, graphqlUrl, owner, repo, token };
}

export function webUrl(site: Site): string {
  return `${site.serverUrl}/${site.owner}/${site.repo}`;
}
