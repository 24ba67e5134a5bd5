import { cpSync } from "node:fs";
import { join } from "node:path";
import { DIST, Project, ROOT, run } from "../support/project.ts";
import { installed } from "../support/tools.ts";

const lint = (project) => run(installed("bin/actionlint"), [], { cwd: project.root });

test.each([
  ["an empty repository", {}],
  ["Foundry", { "foundry.toml": "", "src/A.sol": "" }],
  ["Hardhat and Python", { "web/hardhat.config.js": "", "yarn.lock": "", "web/A.sol": "", "app.py": "" }],
  ["plain Solidity", { "it's here/A.sol": "pragma solidity 0.8.28;" }],
])("the workflows that init writes for %s pass actionlint", async (_, files) => {
  const project = new Project(files);
  await project.reprieve("init", "--yes", "--forks");
  expect(project.list(".github/workflows")).toHaveLength(3);
  expect(await lint(project)).toMatchObject({ code: 0, stdout: "" });

  // Against a local action, actionlint also checks the names of inputs and outputs.
  cpSync(join(ROOT, "action.yml"), project.path("local/action.yml"));
  cpSync(join(DIST, "action.js"), project.path("local/dist/action.js"));
  for (const path of project.list(".github/workflows").map((name) => `.github/workflows/${name}`)) {
    project.write({ [path]: project.read(path).replace(/uses: \S+\/reprieve@v1/, "uses: ./local") });
  }
  expect(await lint(project)).toMatchObject({ code: 0, stdout: "" });
});
