// Runs a project's workflow under act, with no Docker and no network.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { forward } from "./forward.mjs";
import { DIST, ROOT, run, scratch } from "./project.ts";
import { installed, toolsPath } from "./tools.ts";

/** What a workflow writes after `uses:` to run the fresh bundle. */
export const ACTION = "acme/reprieve@v1";

/** The Action as a user gets it: action.yml and dist/, with no node_modules. */
function releasedAction() {
  const folder = scratch();
  cpSync(join(ROOT, "action.yml"), join(folder, "action.yml"));
  cpSync(DIST, join(folder, "dist"), { recursive: true });
  return folder;
}

function loopbackPort(url) {
  const { hostname, port } = new URL(url);
  if (hostname !== "127.0.0.1" || port === "") throw new Error(`${url} is not a port of 127.0.0.1`);
  return port;
}

function flags(flag, values) {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}

function readLog({ code, stdout, stderr }) {
  const lines = `${stdout}\n${stderr}`.split("\n").filter((line) => line !== "");
  const events = lines.map((line) => (line.startsWith("{") ? JSON.parse(line) : { msg: line }));
  const commands = (...names) => events.filter((event) => names.includes(event.command));
  return {
    code,
    events,
    log: events.map((event) => event.msg.trimEnd()).join("\n"),
    jobs: Object.fromEntries(events.filter((event) => event.jobResult).map((event) => [event.jobID, event.jobResult])),
    outputs: Object.fromEntries(commands("set-output").map((event) => [event.name, event.arg])),
    summary: commands("summary")
      .map((event) => event.content)
      .join(""),
    annotations: commands("error", "warning", "notice").map((event) => ({
      level: event.command,
      ...event.kvPairs,
      message: event.arg,
    })),
  };
}

/**
 * `api` is a stand-in for GitHub on 127.0.0.1; it and `servers` are all that the workflow can reach.
 * `actions` maps other `uses:` names to folders. `job` runs one job and those it needs.
 */
export async function act(project, options = {}) {
  const { event = "push", payload = {}, workflow = ".github/workflows/reprieve.yml", job, actor = "alice" } = options;
  const { repository = "acme/app", token = "fake-token", api, servers = [], env = {}, actions = {} } = options;
  const home = scratch();
  const sockets = join(home, "sockets");
  mkdirSync(sockets);
  writeFileSync(join(home, "event.json"), JSON.stringify(payload));

  // Without a stand-in, the API is a port where nothing listens.
  const url = api ?? "http://127.0.0.1:9";
  const github = { GITHUB_API_URL: url, GITHUB_GRAPHQL_URL: `${url}/graphql`, GITHUB_SERVER_URL: url };
  const command = [
    [installed("bin/act"), event, "-e", join(home, "event.json"), "-W", workflow, job ? ["-j", job] : []],
    ["-P", "ubuntu-latest=-self-hosted", "--json", "--action-offline-mode", "--no-cache-server"],
    ["--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1", "--container-daemon-socket", "-"],
    ["-s", `GITHUB_TOKEN=${token}`, "-a", actor],
    flags("--env", { GITHUB_REPOSITORY: repository, ...github, ...env }),
    flags("--local-repository", { [ACTION]: releasedAction(), ...actions }),
  ].flat(2);

  // act always opens a socket toward a public address, so it gets a namespace with no network. Unix sockets cross it.
  const ports = new Set([...(api ? [api] : []), ...servers].map(loopbackPort));
  const bridges = await Promise.all(
    [...ports].map((port) => forward({ path: join(sockets, port) }, { host: "127.0.0.1", port: Number(port) })),
  );
  try {
    const inside = [process.execPath, join(ROOT, "__tests__/support/act-namespace.mjs"), sockets, ...command];
    const ran = await run("unshare", ["-rn", ...inside], {
      cwd: project.root,
      env: {
        PATH: toolsPath("node24/bin"),
        HOME: home,
        ACT_DISABLE_VERSION_CHECK: "1",
        DOCKER_HOST: `unix://${home}/none.sock`,
      },
    });
    return readLog(ran);
  } finally {
    for (const bridge of bridges) bridge.close();
  }
}
