import { createServer } from "node:http";
import { load } from "js-yaml";
import { alertSite } from "../../src/github/alerts.ts";
import { result, sarifRun } from "../support/fixtures.ts";
import { Description } from "../support/github/description.ts";
import { Project, scratch } from "../support/project.ts";
import { APP, alert, CASES, hiddenIn, importing, projectFor, scanOf, trivyFinding } from "./cases.ts";

const SAMPLE = CASES["code-scanning"];

// A description is cached in the run's scratch folder, where the stand-in keeps its own, with other operations.
const { REPRIEVE_SCRATCH } = process.env;
process.env.REPRIEVE_SCRATCH = scratch();
const description = new Description(["code-scanning/list-alerts-for-repo"]);
process.env.REPRIEVE_SCRATCH = REPRIEVE_SCRATCH;

/** Lists one alert a page, and holds each request and answer against GitHub's OpenAPI description. */
async function serve(alerts, failFromPage = Number.POSITIVE_INFINITY) {
  const hub = { faults: [], requests: [] };
  const server = createServer((request, response) => {
    const url = new URL(request.url, hub.url);
    const { operation, named } = description.route(request.method, url.pathname);
    const { parameters, faults } = description.readRequest(operation, {
      ...named,
      ...Object.fromEntries(url.searchParams),
    });
    const { page = 1 } = parameters;
    hub.requests.push({ ...parameters, authorization: request.headers.authorization });
    response.setHeader("content-type", "application/json");
    if (page >= failFromPage)
      return response.writeHead(403).end('{"message": "Resource not accessible by integration"}');
    const answer = description.writeResponse(operation, 200, alerts.slice(page - 1, page));
    hub.faults.push(...faults, ...answer.faults);
    url.searchParams.set("page", page + 1);
    if (page < alerts.length) response.setHeader("link", `<${url}>; rel="next"`);
    response.end(JSON.stringify(answer.data));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  hub.url = `http://127.0.0.1:${server.address().port}`;
  hub.importInto = (project) =>
    importing(project, "--alerts", "acme/app", "--sarif", "scan.sarif", {
      env: { GITHUB_API_URL: hub.url, GH_TOKEN: "test-token" },
    }).finally(() => server.close());
  return hub;
}

test("dismissed alerts on every page become dismissals, with their reason, ground and author", async () => {
  const hub = await serve([alert(1, 2), alert(2, 6, { dismissed_reason: "won't fix", dismissed_comment: null })]);
  const project = projectFor(SAMPLE);
  expect(await hub.importInto(project)).toMatchObject({ code: 0, source: "acme/app", format: "code-scanning" });
  expect(hub.faults).toEqual([]);
  expect(hub.requests).toMatchObject([
    { owner: "acme", repo: "app", state: "dismissed", authorization: "token test-token" },
    { page: 2 },
  ]);
  expect(await hiddenIn(project)).toEqual(["CodeQL py/eval app.py:2", "CodeQL py/eval app.py:6"]);
  const stored = project.list(".reprieve/decisions").map((name) => load(project.read(`.reprieve/decisions/${name}`)));
  expect(stored.sort((a, b) => a.finding.line - b.finding.line)).toMatchObject([
    { reason: "The argument is a constant", as: "false-positive", by: { name: "alice", source: "claimed" } },
    { reason: "GitHub: won't fix", as: "accepted-risk" },
  ]);
});

test("when GitHub refuses a page, nothing is imported and the permission is named", async () => {
  const project = projectFor(SAMPLE);
  const { code, stderr } = await (await serve([alert(1, 2), alert(2, 6)], 2)).importInto(project);
  expect(code).toBe(2);
  expect(stderr).toContain("security-events: read");
  expect(project.exists(".reprieve")).toBe(false);
});

test("an alert follows its line from its own commit, and does not cover what stands there now", async () => {
  const project = new Project({ "app.py": APP });
  const at = { commit_sha: project.commit() };
  project.write({
    "app.py": `def added(z):\n    return eval(z)\n\n\n${APP.replace("y + 1", "y + 2")}`,
    "scan.sarif": scanOf(
      sarifRun(
        [2, 6, 10].map((line) => result("py/eval", "app.py", line)),
        { tool: "CodeQL" },
      ),
    ),
    "saved.json": [[alert(1, 2, {}, at)], [alert(2, 6, {}, at), alert(3, 2, {}, { state: "fixed" })]],
  });
  const { entries } = await importing(project, "saved.json", "--sarif", "scan.sarif");
  expect(entries.map(({ note }) => note)).toEqual([
    null,
    "its line has changed since GitHub last saw it",
    "GitHub no longer finds it",
  ]);
  expect(await hiddenIn(project)).toEqual(["CodeQL py/eval app.py:6"]);
});

test("without its commit, an alert does not cover a finding that says something else on its line", async () => {
  const saying = (number, line, text) => alert(number, line, {}, { message: { text } });
  const project = new Project({
    "app.py": APP,
    "scan.sarif": scanOf(
      sarifRun(
        [2, 6].map((line) => result("py/eval", "app.py", line)),
        { tool: "CodeQL" },
      ),
    ),
    "alerts.json": [saying(1, 2, "py/eval found"), saying(2, 6, "Another value reaches eval")],
  });
  await importing(project, "alerts.json", "--sarif", "scan.sarif");
  expect(await hiddenIn(project)).toEqual(["CodeQL py/eval app.py:2"]);
});

test("an alert about one package does not cover another on the same line", async () => {
  const [kept, gone] = ["lodash", "lodash-es"].map((name) => trivyFinding("CVE-2026-1", "yarn.lock", name));
  const about = (number, { message }) =>
    alert(
      number,
      1,
      { tool: { name: "Trivy" }, rule: { id: "CVE-2026-1" } },
      { message, location: { path: "yarn.lock", start_line: 1 } },
    );
  const project = new Project({
    "yarn.lock": "lodash\n",
    "scan.sarif": scanOf(sarifRun([kept], { tool: "Trivy" })),
    "alerts.json": [about(1, gone), about(2, kept)],
  });
  const { entries } = await importing(project, "alerts.json", "--sarif", "scan.sarif");
  expect(entries.map(({ result }) => result)).toEqual(["skipped", "imported"]);
});

test("the token is meant for github.com only when the checkout came from there", () => {
  const env = { GH_TOKEN: "test-token" };
  for (const origin of ["git@github.com:acme/app.git", "https://github.com/acme/app"])
    expect(alertSite(env, origin, undefined)).toMatchObject({
      apiUrl: "https://api.github.com",
      owner: "acme",
      repo: "app",
    });
  for (const origin of ["https://github.com.example/acme/app", "git@git.example:acme/app.git", undefined])
    expect(() => alertSite(env, origin, "acme/app")).toThrow("which GitHub");
  expect(() => alertSite({}, "git@github.com:acme/app.git", undefined)).toThrow("needs a token");
});
