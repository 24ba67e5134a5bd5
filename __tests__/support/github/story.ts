// Plays people and the runner around the stand-in: pushes, comments, merges, and the built Action on each event.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { load } from "js-yaml";
import { commandsWorkflow, forksWorkflow } from "../../../src/commands/init/workflows.ts";
import { matches, sarif } from "../fixtures.ts";
import { DIST, Project, ROOT, run, scratch } from "../project.ts";
import { commentEvent, mergeGroupEvent, pullRequestEvent, pushEvent, workflowRunEvent } from "./events.ts";
import { StandIn } from "./stand-in.ts";

const FAST_WAITS = pathToFileURL(join(ROOT, "__tests__/support/github/fast-waits.mjs"));

// The tokens get what `init` asks for and no more.
export const GATE = { contents: "read", "pull-requests": "write" };
const COMMANDS = load(commandsWorkflow("x")).jobs.commands.permissions;
const FORKS = load(forksWorkflow("x")).jobs.forks.permissions;

function readOnly(permissions) {
  return Object.fromEntries(Object.keys(permissions).map((scope) => [scope, "read"]));
}

/** A stand-in scanner. `eval` is high and `exec` critical; like Semgrep, it marks what `nosemgrep` covers. */
export function scanPython(files) {
  const sources = Object.fromEntries(Object.entries(files).filter(([path]) => path.endsWith(".py")));
  const results = [...matches(sources, /eval\(.*?\)/), ...matches(sources, /exec\(.*?\)/, "no-exec")].map((result) => {
    const { artifactLocation, region } = result.locations[0].physicalLocation;
    const near = sources[artifactLocation.uri].split("\n").slice(Math.max(0, region.startLine - 2), region.startLine);
    return near.join().includes("nosemgrep") ? { ...result, suppressions: [{ kind: "inSource" }] } : result;
  });
  const rules = [
    { id: "no-eval", help: { text: "Use ast.literal_eval." }, helpUri: "https://example.com/no-eval" },
    { id: "no-exec", properties: { "security-severity": "9.5" } },
  ];
  return sarif(results, { rules });
}

export class Story {
  scan = scanPython;
  /** Inputs for every run of the Action. */
  inputs = {};

  static async start(files, options = {}) {
    const story = new Story();
    story.hub = await StandIn.start(options);
    story.clone = new Project();
    story.clone.git("remote", "add", "origin", story.hub.repository.folder);
    story.clone.write({ "README.md": "An application.\n", ...files }).commit("Start");
    story.clone.git("push", "-q", "origin", "main");
    return story;
  }

  /** Stops the stand-in, and returns what GitHub's descriptions had against the story. */
  async end() {
    await this.hub.stop();
    return this.hub.violations;
  }

  commitToMain(files) {
    this.clone.git("checkout", "-q", "main");
    this.clone.write(files).commit();
    this.clone.git("push", "-q", "origin", "main");
  }

  open(author, files, { fork = false } = {}) {
    const pull = this.hub.addPull({ author, fork, branch: `work-${this.hub.pulls.length + 1}` });
    this.clone.git("branch", pull.branch, "main");
    this.push(pull, files);
    return pull;
  }

  /** With `rebase`, a force-push of the branch on top of today's main. */
  push(pull, files, { by = pull.author, rebase = false } = {}) {
    this.clone.git("checkout", "-q", pull.branch);
    if (rebase) this.clone.git("rebase", "-q", "main");
    pull.heads.push(this.clone.write(files).commit());
    const merge = this.#testMerge(pull);
    const refs = `refs/pull/${pull.number}`;
    this.clone.git("push", "-qf", "origin", `${pull.branch}:${refs}/head`, `${merge}:${refs}/merge`);
    return Object.assign(this.hub.addRun(pull, by), { merge });
  }

  #testMerge(pull, onto = "main") {
    this.clone.git("checkout", "-q", "--detach", onto);
    this.clone.git("merge", "-q", "--no-ff", "-m", "Test merge", pull.branch);
    return this.clone.git("rev-parse", "HEAD");
  }

  squash(pull) {
    this.clone.git("checkout", "-q", "main");
    this.clone.git("merge", "-q", "--squash", pull.branch);
    this.clone.commit(`Work (#${pull.number})`);
    this.clone.git("push", "-q", "origin", "main");
    pull.state = "merged";
  }

  runOf(pull) {
    return this.hub.runs.findLast((each) => each.pull === pull);
  }

  /** As actions/checkout leaves it: one commit deep, with the token in the configuration. */
  checkOut(commit, token = "none") {
    const project = new Project();
    project.git(
      "fetch",
      "-q",
      "--depth=1",
      pathToFileURL(this.hub.repository.folder).href,
      `${commit}:refs/remotes/origin/job`,
    );
    project.git("checkout", "-q", "--detach", commit);
    project.git(
      "config",
      `http.${this.hub.url}/.extraheader`,
      `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`,
    );
    return project;
  }

  /** Runs the gate job of the latest push, or of `run`, and uploads its findings as the workflow does. */
  async gate(pull, { run = this.runOf(pull), commit = run.merge, permissions = GATE, ...options } = {}) {
    Object.assign(run, { status: "in_progress", gateStatus: "in_progress" });
    const event = pullRequestEvent(this.hub, pull, run.head);
    const env = { GITHUB_RUN_ID: String(run.id), GITHUB_REF: `refs/pull/${pull.number}/merge`, GITHUB_SHA: run.merge };
    const ran = await this.#check(event, commit, pull.fork ? readOnly(permissions) : permissions, {
      ...options,
      env: { ...env, ...options.env },
    });
    const { "findings-artifact": name, "findings-file": file } = ran.outputs;
    if (name) this.hub.upload(run, name, readFileSync(file, "utf8"));
    Object.assign(run, { status: "completed", gateStatus: "completed", conclusion: ran.code ? "failure" : "success" });
    return ran;
  }

  onMain({ permissions = GATE, schedule = false, ...options } = {}) {
    const event = schedule ? { name: "schedule", payload: { schedule: "17 6 * * 1" } } : pushEvent(this.hub);
    const env = { GITHUB_REF: "refs/heads/main" };
    return this.#check(event, this.hub.repository.tip("main"), permissions, { env, ...options });
  }

  /** `ahead` is a pull request that entered the queue first. */
  inMergeQueue(pull, ahead = undefined) {
    pull.queued = true;
    const base = ahead ? this.#testMerge(ahead) : this.hub.repository.tip("main");
    const head = this.#testMerge(pull, base);
    this.clone.git("push", "-qf", "origin", `${head}:refs/heads/gh-readonly-queue/main/pr-${pull.number}`);
    return this.#check(mergeGroupEvent(this.hub, pull, base, head), head, GATE, {});
  }

  async #check(event, commit, permissions, { inputs = {}, env = {}, untracked = {}, prepare = () => {} }) {
    const token = this.hub.token(permissions);
    const project = this.checkOut(commit, token);
    const root = this.inputs.root ? `${this.inputs.root}/` : "";
    const paths = project
      .git("ls-files", "-z")
      .split("\0")
      .filter((path) => path.startsWith(root) && /\.(py|sol)$/.test(path));
    const files = Object.fromEntries(paths.map((path) => [path.slice(root.length), project.read(path)]));
    const file = join(scratch(), "scan.sarif");
    writeFileSync(file, JSON.stringify(this.scan(files)));
    prepare(project.write(untracked));
    const ran = await this.action(
      event,
      { sarif: file, token, ...inputs },
      { cwd: project.root, env: { GITHUB_JOB: "reprieve", ...env } },
    );
    const findings = ran.outputs["findings-file"] && JSON.parse(readFileSync(ran.outputs["findings-file"], "utf8"));
    return { ...ran, project, gate: ran.outputs.gate, report: findings };
  }

  /** Writes a comment, and runs the commands workflow on it. */
  async say(pull, author, body, thread = undefined) {
    const comment = this.hub.addComment(pull, author, body, thread);
    const ran = await this.deliver(pull, comment);
    return { ...ran, comment, reply: this.repliesTo(pull, comment)[0]?.body };
  }

  deliver(pull, comment, { action = "created", permissions = COMMANDS, inputs = {}, env = {} } = {}) {
    const token = this.hub.token(pull.fork && comment.thread ? readOnly(permissions) : permissions);
    return this.action(commentEvent(this.hub, pull, comment, action), { token, ...inputs }, { env });
  }

  repliesTo(pull, comment) {
    return (comment.thread ?? pull).comments.filter(({ body }) => body.split("\n")[0].includes(`to=${comment.id}`));
  }

  secondStage(pull, startedBy = undefined, inputs = {}) {
    return this.action(workflowRunEvent(this.hub, this.runOf(pull), startedBy), {
      token: this.hub.token(FORKS),
      ...inputs,
    });
  }

  summaryOf(pull) {
    return pull.comments.find(({ body }) => body.startsWith("<!-- reprieve:1 summary"))?.body;
  }

  get records() {
    return this.hub.repository.files("reprieve/decisions").filter((path) => path.startsWith("pulls/"));
  }

  /** Runs the built Action as the runner does. `calls` are the API requests made meanwhile. */
  async action({ name, payload }, inputs, { cwd = scratch(), env = {} } = {}) {
    const temp = scratch();
    const files = Object.fromEntries(
      ["EVENT_PATH", "OUTPUT", "STEP_SUMMARY"].map((key) => [`GITHUB_${key}`, join(temp, key)]),
    );
    for (const file of Object.values(files))
      writeFileSync(file, file === files.GITHUB_EVENT_PATH ? JSON.stringify(payload) : "");
    const given = Object.entries({ ...this.inputs, ...inputs }).map(([key, value]) => [
      `INPUT_${key.toUpperCase()}`,
      value,
    ]);
    const before = this.hub.calls.length;
    const ran = await run(process.execPath, ["--import", FAST_WAITS.href, join(DIST, "action.js")], {
      cwd,
      env: {
        ...files,
        ...Object.fromEntries(given),
        GITHUB_ACTIONS: "true",
        GITHUB_EVENT_NAME: name,
        GITHUB_REPOSITORY: this.hub.fullName,
        GITHUB_SERVER_URL: this.hub.url,
        GITHUB_API_URL: this.hub.apiUrl,
        GITHUB_GRAPHQL_URL: this.hub.graphqlUrl,
        GITHUB_WORKSPACE: cwd,
        RUNNER_TEMP: temp,
        ...env,
      },
    });
    const set = readFileSync(files.GITHUB_OUTPUT, "utf8").matchAll(/^([\w-]+)<<(.+)\n([\s\S]*?)\n\2$/gm);
    return {
      ...ran,
      outputs: Object.fromEntries([...set].map(([, key, , value]) => [key, value])),
      summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"),
      calls: this.hub.calls.slice(before),
    };
  }
}
