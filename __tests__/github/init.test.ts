import { load } from "js-yaml";
import { Project } from "../support/project.ts";

const GATE = ".github/workflows/reprieve.yml";
const scanOf = (project) => JSON.stringify(load(project.read(GATE)).jobs.scan.steps);

async function initialised(files, ...flags) {
  const project = new Project(files);
  const ran = await project.reprieve("init", "--yes", ...flags);
  expect([ran.code, ran.stderr]).toEqual([0, ""]);
  return { project, ran };
}

test("init writes valid settings and workflows that ask for no more than they use", async () => {
  const { project } = await initialised({ "app.py": "" }, "--action", "acme/reprieve@v1", "--forks");
  expect((await project.reprieve("validate")).code).toBe(0);
  expect(load(project.read(".reprieve.yml")).pin).toEqual({ semgrep: "rule" });
  const { on, permissions, jobs } = load(project.read(GATE));
  expect(Object.keys(on)).toEqual(["pull_request", "merge_group", "push", "schedule"]);
  expect(on.pull_request.types).toEqual(["opened", "synchronize", "reopened", "edited"]);
  expect([permissions, jobs.scan.permissions]).toEqual([{}, { contents: "read" }]);
  expect(jobs.reprieve).toMatchObject({ needs: "scan", if: "always()" });
  expect(jobs.reprieve.permissions).toEqual({ contents: "read", "pull-requests": "write" });
  for (const name of ["commands", "forks"]) {
    const { steps } = load(project.read(`.github/workflows/reprieve-${name}.yml`)).jobs[name];
    expect(steps.map(({ uses }) => uses)).toEqual(["acme/reprieve@v1"]);
  }
});

test.each([
  ["Python", { "app.py": "", "node_modules/x/A.sol": "" }, /semgrep scan/, /slither /],
  ["Foundry", { "chain/foundry.toml": "", "chain/src/A.sol": "" }, /foundry-toolchain.*slither chain /, /semgrep/],
  [
    "Hardhat",
    { "hardhat.config.ts": "", "package-lock.json": "", "c/A.sol": "" },
    /semgrep scan.*npm ci.*slither \. /,
    /foundry/,
  ],
  [
    "plain Solidity",
    { "my src/A.sol": "pragma solidity ^0.8.9;", "B.sol": "pragma solidity 0.8.20;" },
    /use 0\.8\.20.*'\.\/my src'/,
    /semgrep/,
  ],
])("a %s project gets the scanners that fit it", async (_, files, present, absent) => {
  const { project } = await initialised(files);
  expect(scanOf(project)).toMatch(present);
  expect(scanOf(project)).not.toMatch(absent);
});

test("init overwrites nothing, and a second run has nothing to do", async () => {
  const own = { ".reprieve.yml": "fail-on: low\n", ".github/workflows/reprieve.yaml": "on: push\n" };
  const { project } = await initialised(own);
  for (const [path, text] of Object.entries(own)) expect(project.read(path)).toBe(text);
  expect(project.list(".github/workflows")).toEqual(["reprieve-commands.yml", "reprieve.yaml"]);
  expect((await project.reprieve("init", "--yes")).stdout).toContain("Nothing to do");
});

test("without --yes or a terminal, init shows its plan and writes nothing", async () => {
  const project = new Project({ "app.py": "" });
  const ran = await project.reprieve("init");
  expect(ran).toMatchObject({
    code: 2,
    stdout: expect.stringContaining(GATE),
    stderr: expect.stringContaining("--yes"),
  });
  expect(project.exists(".github")).toBe(false);
});

test("the Action is looked for under origin's owner, on the repository's own default branch", async () => {
  const project = new Project();
  project.git("symbolic-ref", "HEAD", "refs/heads/trunk");
  project.git("remote", "add", "origin", "git@example.com:acme/app.git");
  expect((await project.reprieve("init", "--yes")).stdout).toContain("acme/reprieve@v1, which is a guess");
  expect(load(project.read(GATE)).on.push.branches).toEqual(["trunk"]);
  expect((await project.reprieve("init", "--action", "x\nrun: y")).stderr).toContain("OWNER/REPOSITORY@REF");
});
