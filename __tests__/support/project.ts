import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SCRATCH = process.env.REPRIEVE_SCRATCH;
/** The freshly built bundle. */
export const DIST = join(SCRATCH, "reprieve/dist");
export const TODAY = "2027-01-15";

export function scratch() {
  return mkdtempSync(join(SCRATCH, "t-"));
}

/** Nothing of the developer's own git configuration, tokens or CI variables. */
export const ENV = {
  PATH: process.env.PATH,
  HOME: SCRATCH,
  TMPDIR: SCRATCH,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Test User",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test User",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

/** Runs a program without blocking, so that a server in the test's own process can answer it. */
export function run(program, args, { cwd = ROOT, env = {}, input = "" } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env: { ...ENV, ...env } });
    const out = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (chunk) => {
        out[stream] += chunk;
      });
    }
    child.stdin.on("error", () => {}).end(input);
    child.on("error", reject).on("close", (code) => resolve({ code, ...out }));
  });
}

/** A real git repository in a scratch folder. Objects are written as JSON, and null deletes a file. */
export class Project {
  constructor(files = {}, root = undefined) {
    this.root = root ?? scratch();
    if (root === undefined) {
      this.git("init", "-q", "-b", "main");
      this.git("config", "user.name", "Test User");
    }
    this.write(files);
  }

  path(name) {
    return join(this.root, name);
  }

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      if (content === null) {
        rmSync(this.path(name), { recursive: true });
        continue;
      }
      mkdirSync(dirname(this.path(name)), { recursive: true });
      const raw = typeof content === "string" || ArrayBuffer.isView(content);
      writeFileSync(this.path(name), raw ? content : JSON.stringify(content, null, 1));
    }
    return this;
  }

  read(name) {
    return readFileSync(this.path(name), "utf8");
  }

  json(name) {
    return JSON.parse(this.read(name));
  }

  exists(name) {
    return existsSync(this.path(name));
  }

  list(folder) {
    return this.exists(folder) ? readdirSync(this.path(folder)).sort() : [];
  }

  git(...args) {
    return execFileSync("git", args, { cwd: this.root, env: ENV, encoding: "utf8", stdio: "pipe" }).trim();
  }

  commit(message = "Change") {
    this.git("add", "-A");
    this.git("commit", "-q", "--allow-empty", "-m", message);
    return this.git("rev-parse", "HEAD");
  }

  /** Runs the built CLI. A last argument that is an object holds `cwd`, `env` or `input`. */
  reprieve(...args) {
    const options = typeof args.at(-1) === "object" ? args.pop() : {};
    return run(process.execPath, [join(DIST, "cli.js"), ...args], { cwd: this.root, ...options });
  }

  /** `check --format json` on a fixed day, with suppressed findings included. */
  async check(...args) {
    const inputs = args.length === 0 || args[0].startsWith("--") ? ["scan.sarif", ...args] : args;
    const ran = await this.reprieve("check", "--today", TODAY, "--format", "json", "--include-dismissed", ...inputs);
    const report = JSON.parse(ran.stdout);
    return { ...ran, ...report, states: report.findings.map((finding) => finding.state) };
  }
}
