import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Project, ROOT, run } from "../support/project.ts";

test.each([
  ["src/model/a.ts", "../sarif/log.ts", 1],
  ["src/sarif/dialects/a.ts", "../../source/git.ts", 1],
  ["src/triage/a.ts", "node:fs", 1],
  ["src/triage/a.ts", "../policy/load.ts", 1],
  ["src/cli/a.ts", "../github/client.ts", 1],
  ["src/triage/a.ts", "../anchor/bind.ts", 0],
])("the import check, on %s importing %s, exits %i", async (file, specifier, code) => {
  const project = new Project({
    "biome.json": readFileSync(join(ROOT, "biome.json"), "utf8"),
    ".gitignore": "",
    [file]: `export type { A } from "${specifier}";\n`,
  });
  const args = [join(ROOT, "node_modules/@biomejs/biome/bin/biome"), "lint", "--only=style/noRestrictedImports", "src"];
  expect((await run(process.execPath, args, { cwd: project.root })).code).toBe(code);
});
