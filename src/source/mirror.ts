import { copyFileSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Repository } from "./repository.ts";

export interface Remote {
  url: string;
  token: string | null;
}

export interface Wanted {
  branch?: string;
  /** A branch whose absence is no error. */
  ifPresent?: string;
  commits?: readonly string[];
}

const FETCHED = "refs/fetched/";

/**
 * A temporary bare repository to fetch into. It borrows the checkout's objects, so little is downloaded, and leaves
 * the checkout's refs and history alone. The checkout's configuration and .gitattributes have no say in it.
 */
export class Mirror extends Repository {
  readonly #remote: Remote;

  constructor(remote: Remote, checkout?: Repository) {
    super(realpathSync.native(mkdtempSync(join(tmpdir(), "reprieve-"))));
    this.#remote = remote;
    try {
      this.text(["init", "--quiet", "--bare", "--template="]);
      if (checkout) this.#borrowFrom(checkout);
    } catch (thrown) {
      this.remove();
      throw thrown;
    }
  }

  #borrowFrom(checkout: Repository): void {
    // A partial clone lacks objects that its commits refer to.
    if (/^remote\..*\.promisor=true$/m.test(checkout.text(["config", "--list"]))) return;
    const common = resolve(checkout.folder, checkout.text(["rev-parse", "--git-common-dir"]));
    mkdirSync(join(this.folder, "objects/info"), { recursive: true });
    writeFileSync(join(this.folder, "objects/info/alternates"), `${join(common, "objects")}\n`);
    if (existsSync(join(common, "shallow"))) copyFileSync(join(common, "shallow"), join(this.folder, "shallow"));
  }

  /** Fetches the branches afresh, and those of the commits that it lacks. */
  fetch({ branch, ifPresent, commits = [] }: Wanted): void {
    const refspec = (name: string) => `+refs/heads/${name}:${FETCHED}${name}`;
    const refspecs = [
      ...(branch ? [refspec(branch)] : []),
      // Only a pattern may match nothing.
      ...(ifPresent ? [refspec(`${ifPresent}*`)] : []),
      ...new Set(commits.filter((commit) => !this.commit(commit))),
    ];
    if (refspecs.length === 0) return;
    const { url, token } = this.#remote;
    const header = `http.${url}.extraheader`;
    const basic = Buffer.from(`x-access-token:${token}`).toString("base64");
    // The empty value drops any header that is configured already; GitHub refuses two.
    const config = token
      ? ([
          [header, ""],
          [header, `Authorization: Basic ${basic}`],
          ["credential.helper", ""],
        ] as const)
      : [];
    // A shallow fetch fails when it matches nothing, so a branch that may be absent comes whole when it comes alone.
    const depth = ifPresent && refspecs.length === 1 ? [] : ["--depth=1"];
    this.text(["fetch", "--quiet", ...depth, "--no-tags", "--no-auto-gc", "--", url, ...refspecs], { config });
  }

  /** As last fetched. */
  tipOf(branch: string): string | undefined {
    return this.commit(`${FETCHED}${branch}`);
  }

  /** Writes a commit's files into a new folder, as data: no hook runs, and a link becomes a plain file. */
  unpack(commit: string): string {
    const folder = mkdtempSync(join(this.folder, "files-"));
    const config = [["core.symlinks", "false"]] as const;
    this.text([`--work-tree=${folder}`, "read-tree", "--reset", "-u", commit], { config });
    return folder;
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
