// The bare git repository behind the stand-in.
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ENV, scratch } from "../project.ts";

export class Repository {
  constructor(fullName) {
    this.host = scratch();
    this.folder = join(this.host, `${fullName}.git`);
    mkdirSync(this.folder, { recursive: true });
    this.git(["init", "-q", "--bare", "-b", "main"]);
    this.git(["config", "uploadpack.allowAnySHA1InWant", "true"]);
    this.git(["config", "uploadpack.allowFilter", "true"]);
  }

  git(args, input = "", env = {}) {
    const options = { cwd: this.folder, env: { ...ENV, ...env }, input, maxBuffer: 2 ** 28 };
    return execFileSync("git", args, { ...options, encoding: "utf8", stdio: "pipe" }).trimEnd();
  }

  tip(branch) {
    return this.git(["for-each-ref", "--format=%(objectname)", `refs/heads/${branch}`]) || undefined;
  }

  files(branch) {
    return this.tip(branch) ? this.git(["ls-tree", "-r", "--name-only", branch]).split("\n") : [];
  }

  read(branch, path) {
    return this.git(["show", `${branch}:${path}`]);
  }

  writeTree(files, onto) {
    const env = { GIT_INDEX_FILE: join(this.host, "index") };
    this.git(["read-tree", onto ?? "--empty"], "", env);
    const entries = Object.entries(files).map(
      ([path, text]) => `100644 ${this.git(["hash-object", "-w", "--stdin"], text)}\t${path}\n`,
    );
    this.git(["update-index", "--index-info"], entries.join(""), env);
    return this.git(["write-tree"], "", env);
  }

  writeCommit(tree, parents, message) {
    return this.git(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent]), "-m", message]);
  }

  /** Commits files straight onto a branch, which is made an orphan if it is new. */
  append(branch, files, message = "Append") {
    const tip = this.tip(branch);
    const commit = this.writeCommit(this.writeTree(files, tip), tip ? [tip] : [], message);
    this.git(["update-ref", `refs/heads/${branch}`, commit]);
    return commit;
  }

  /** Each changed file's patch, as the pull request's "Files changed" shows it. */
  patches(base, head) {
    const diff = (...flags) => this.git(["diff", "-M", ...flags, `${base}...${head}`]);
    const names = diff("--name-only", "-z").split("\0");
    return diff()
      .split(/^diff --git /m)
      .slice(1)
      .map((section, at) => {
        const start = section.indexOf("\n@@ ");
        return { filename: names[at], patch: start < 0 ? undefined : section.slice(start + 1).trimEnd() };
      });
  }

  /** Answers one smart-HTTP request through git's own CGI program. */
  serve(request, url, body, response) {
    const env = {
      ...ENV,
      GIT_PROJECT_ROOT: this.host,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"] ?? "",
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"] ?? "",
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"] ?? "",
    };
    const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
    backend.stdin.on("error", () => {}).end(body);
    const chunks = [];
    backend.stdout.on("data", (chunk) => chunks.push(chunk));
    backend.on("close", () => {
      const output = Buffer.concat(chunks);
      const split = output.indexOf("\r\n\r\n");
      const lines = output.subarray(0, split).toString().split("\r\n");
      const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
      response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(split + 4));
    });
  }
}
