import { cpSync } from "node:fs";
import { join } from "node:path";
import { Project, ROOT, run } from "../support/project.ts";
import { installed, toolsPath } from "../support/tools.ts";

test("the project's own source passes its own gate, and its exception is in use", async () => {
  const project = new Project();
  for (const name of ["src", ".semgrep", "exceptions"])
    cpSync(join(ROOT, name), project.path(name), { recursive: true });
  const flags = [
    "--metrics",
    "off",
    "--disable-version-check",
    "--config",
    ".semgrep",
    "--sarif",
    "--output",
    "scan.sarif",
  ];
  expect(
    (await run("semgrep", ["scan", ...flags, "src"], { cwd: project.root, env: { PATH: toolsPath() } })).code,
  ).toBe(0);
  const { gate, findings } = await project.check("--full-scan");
  expect(findings.filter(({ suppression }) => !suppression).map(({ path, line }) => `${path}:${line}`)).toEqual([]);
  expect([gate, new Set(findings.map(({ suppression }) => suppression?.id))]).toEqual(["pass", new Set(["EXC-001"])]);
});

test("the project's own workflows pass actionlint", async () => {
  expect(await run(installed("bin/actionlint"), [])).toMatchObject({ code: 0, stdout: "" });
});
