import { refuse } from "../model/problem.ts";
import { GitHub } from "./client.ts";
import { describeFailure, statusOf } from "./failure.ts";
import { type Environment, type Site, siteOf } from "./site.ts";

const REPOSITORY = /^(?!\.+\/)[\w.-]+\/(?!\.+$)[\w.-]+$/;
const ON_GITHUB_COM = /^(?:https:\/\/(?:[^@/]+@)?|(?:ssh:\/\/)?git@)github\.com[:/](.+?)(?:\.git)?\/?$/;

/** The token goes to github.com only when the checkout's `origin` is there; any other host has to be named. */
export function alertSite(env: Environment, origin: string | undefined, named: string | undefined): Site {
  const cloned = ON_GITHUB_COM.exec(origin ?? "")?.[1];
  const repository = named ?? (env.GITHUB_REPOSITORY || cloned) ?? "";
  if (!REPOSITORY.test(repository))
    refuse("invalid-option", "it is not clear whose alerts to read", "name the repository, as in --alerts OWNER/NAME");
  const apiUrl = env.GITHUB_API_URL || (cloned && "https://api.github.com");
  if (!apiUrl || !URL.canParse(apiUrl))
    refuse(
      "unknown-host",
      "it is not clear which GitHub to ask",
      "set GITHUB_API_URL to https://api.github.com, or to https://HOST/api/v3",
    );
  const place = { GITHUB_REPOSITORY: repository, GITHUB_API_URL: apiUrl, GITHUB_SERVER_URL: new URL(apiUrl).origin };
  return (
    siteOf(place, env.GH_TOKEN || env.GITHUB_TOKEN || "") ??
    refuse("no-token", "reading alerts needs a token", "set GH_TOKEN or GITHUB_TOKEN, for example to `gh auth token`")
  );
}

/** Those of the default branch, unchecked. Refuses rather than give only some of them. */
export async function dismissedAlerts(site: Site): Promise<unknown[]> {
  const { octokit, rest, repo } = new GitHub(site);
  try {
    return await octokit.paginate(rest.codeScanning.listAlertsForRepo, { ...repo, state: "dismissed", per_page: 100 });
  } catch (thrown) {
    const isRefused = [401, 403, 404].includes(statusOf(thrown) ?? 0);
    return refuse(
      "github-failed",
      `could not read the alerts of ${site.owner}/${site.repo}: ${describeFailure(thrown)}`,
      isRefused ? "check that it uses code scanning, and that the token has `security-events: read`" : "try again",
    );
  }
}
