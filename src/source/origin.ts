import { git } from "./git.ts";

/** Where a checkout was cloned from. It holds no credentials, which the address itself may. */
export interface Home {
  host: string;
  /** Such as `owner/name`. */
  path: string;
}

/** Reads a URL, or SSH's `user@host:path`. Undefined for a folder on this machine. */
export function parseOrigin(address: string): Home | undefined {
  const spelt = address.replace(/^(?:[^/@]+@)?([^/:]{2,}):(?!\/\/)\/?/, "ssh://$1/");
  const url = URL.canParse(spelt) ? new URL(spelt) : undefined;
  return url?.hostname ? { host: url.hostname, path: url.pathname.replace(/^\/|(\.git)?\/*$/g, "") } : undefined;
}

export function originAddress(root: string): string {
  return git(root, ["remote", "get-url", "origin"])?.trim() ?? "";
}
