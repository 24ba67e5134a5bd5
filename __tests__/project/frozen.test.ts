// What a release stored must open in every later one. Never edit these fixtures: add a folder for a new version.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Project, ROOT } from "../support/project.ts";

const EXPECTED = [
  ["Vault.sol", "suppressed", "dismissal", "Only the owner can call it."],
  ["app.py", "suppressed", "dismissal", "Renewed: admins only."],
  ["app.py", "open", "baseline", undefined],
  ["app.py", "suppressed", "exception", "The argument is a constant."],
  ["app.py", "suppressed", "marker", "a constant too"],
  ["job.rb", "suppressed", "dismissal", "Pinned by feedback."],
  ["vendor/lib.py", "suppressed", "ignore-file", "Third-party code"],
];

test.each([
  ["as it was stored", ""],
  ["with every source file changed, so that each anchor is worked out again", "\n\n"],
])("a version 1 repository gives the same outcomes %s", async (_name, ending) => {
  const project = new Project();
  cpSync(join(ROOT, "__tests__/frozen/repository-v1"), project.root, { recursive: true });
  for (const path of ["Vault.sol", "app.py", "job.rb"]) project.write({ [path]: project.read(path) + ending });
  const { code, problems, findings } = await project.check();
  expect([code, problems]).toEqual([0, []]);
  expect(
    findings.map(({ path, state, suppression, nonBlockingBecause }) => [
      path,
      state,
      suppression?.kind ?? nonBlockingBecause,
      suppression?.reason,
    ]),
  ).toEqual(EXPECTED);
  expect(findings.map(({ id }) => id)).toEqual(project.json("ids.json"));
});
