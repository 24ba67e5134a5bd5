import { join } from "node:path";
import { exampleProject } from "../support/example.ts";
import { DIST, Project, run, scratch } from "../support/project.ts";
import { node24, toolsPath } from "../support/tools.ts";

async function scan(project) {
  const ran = await run("bash", ["scan.sh"], { cwd: project.root, env: { PATH: toolsPath() } });
  expect(ran).toMatchObject({ code: 0 });
}

function results(log) {
  return log.runs.flatMap((each) => each.results);
}

function places(log) {
  return results(log)
    .map(({ ruleId, locations: [{ physicalLocation: at }] }) => {
      return `${ruleId} ${at.artifactLocation.uri}:${at.region.startLine}`;
    })
    .sort();
}

/** Runs the built Action as the runner does: Node 24, inputs in the environment, outputs in files. */
async function runAction(project, inputs) {
  const runner = new Project({ output: "", summary: "", "event.json": {} }, scratch());
  const env = {
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: project.root,
    GITHUB_EVENT_NAME: "push",
    GITHUB_EVENT_PATH: runner.path("event.json"),
    GITHUB_REPOSITORY: "acme/app",
    GITHUB_SHA: project.git("rev-parse", "HEAD"),
    GITHUB_OUTPUT: runner.path("output"),
    GITHUB_STEP_SUMMARY: runner.path("summary"),
    RUNNER_TEMP: runner.root,
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
  };
  const ran = await run(node24(), [join(DIST, "action.js")], { cwd: project.root, env });
  const outputs = [...runner.read("output").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map((match) => [match[1], match[3]]);
  return { ...ran, outputs: Object.fromEntries(outputs), summary: runner.read("summary") };
}

describe("the example project, scanned by the real Semgrep and Slither", () => {
  const project = exampleProject();
  const action = {};
  beforeAll(async () => {
    await scan(project);
    Object.assign(action, await runAction(project, { sarif: "scans", output: "filtered.sarif" }));
  });

  test.each(["scans/semgrep.sarif", "scans/slither.sarif"])("the committed %s is what the scanner finds", (file) => {
    expect(places(project.json(file))).toEqual(places(JSON.parse(project.git("show", `HEAD:${file}`))));
  });

  test("the Action fails the gate, and counts every finding", () => {
    expect(action.code).toBe(1);
    expect(action.outputs).toMatchObject({ gate: "fail", open: "4", resurfaced: "1", suppressed: "7" });
    expect(action.outputs["risk-score"]).toBe("8");
  });

  test("the filtered SARIF holds the visible findings and no others", () => {
    expect(places(project.json("filtered.sarif"))).toEqual([
      "0-1-reentrancy-eth contracts/Vault.sol:34",
      "rules.predictable-random keeper/prices.py:18",
      "rules.sql-injection keeper/api.py:18",
      "rules.sql-injection keeper/api.py:24",
      "rules.unverified-tls keeper/prices.py:19",
    ]);
  });

  test("the summary says why findings are hidden", () => {
    const [, suppressed] = action.summary.split(/^#+ Suppressed Findings/m);
    expect(suppressed).toContain("Fixed dummy values that no service accepts");
    expect(suppressed).toContain("a few seconds of drift mean nothing to a lock of seven days");
  });

  test("the secret's value is in neither the log nor the summary", () => {
    expect(project.read("scans/semgrep.sarif")).toContain("dummy-key-for-tests-only");
    expect(action.summary).toContain("tests/conftest.py");
    expect(action.stdout + action.stderr + action.summary).not.toContain("dummy-key-for-tests-only");
  });

  test("a fresh scan draws no warning that it is stale", async () => {
    const { problems } = await project.check("scans");
    expect(problems.filter((problem) => problem.code === "stale-scan")).toEqual([]);
  });
});

test("a dismissal outlasts a real rescan after its code moves, and ends when a constant it uses changes", async () => {
  const project = exampleProject();
  const edit = async (from, to) => {
    project.write({ "keeper/api.py": project.read("keeper/api.py").replace(from, to) });
    await scan(project);
    return project.check("scans");
  };
  const injection = (report, line) => report.findings.find((each) => /sql/.test(each.rule) && each.line === line);

  const { id } = injection(await project.check("scans"), 24);
  const reason = "Only the values of ORDERS reach the query.";
  const dismissed = await project.reprieve("dismiss", id, "--sarif", "scans/semgrep.sarif", "--reason", reason);
  expect(dismissed).toMatchObject({ code: 0 });

  const moved = await edit("import sqlite3", "import os\nimport sqlite3");
  expect([injection(moved, 19).state, injection(moved, 25).state]).toEqual(["open", "suppressed"]);

  const changed = await edit('"amount DESC"', 'os.environ["ORDER"]');
  expect(injection(changed, 25).state).toBe("resurfaced");
});
