import { readFileSync } from "node:fs";
import { join } from "node:path";
import { HANDLER, scanned } from "../support/dismissing.ts";
import { installFrom } from "../support/package.ts";
import { ROOT, run } from "../support/project.ts";

test.each(["tarball", "git"])(
  "installed from a %s, with no registry, the command runs its main job with grammars",
  async (way) => {
    const { project, reprieve } = await installFrom(way, scanned({ "app.py": HANDLER }));
    const check = async () => JSON.parse((await reprieve("check", "scan.sarif", "--format", "json")).stdout).findings;
    const [{ id }] = await check();
    expect((await reprieve("dismiss", id, "--reason", "Admins only")).code).toBe(0);
    project.write(scanned({ "app.py": HANDLER.replace("10", "11") }));
    expect((await check())[0].resurfacedDetail).toBe("constant LIMIT changed");
    expect(project.list("node_modules").filter((name) => !name.startsWith("."))).toEqual(["reprieve"]);
    expect(project.read("node_modules/reprieve/dist/LICENSES.txt")).toMatch(/^tree-sitter-solidity /m);
  },
);

test("the library's documented example runs, and its types check without any other package", async () => {
  const example = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"))[1];
  const wrong = 'import { check } from "reprieve";\ncheck({ sarif: "a", failOn: "severe" });\n';
  const { project } = await installFrom("tarball", {
    ...scanned({ "app.py": HANDLER }),
    "a.mjs": example,
    "a.mts": example,
    "wrong.mts": wrong,
  });
  expect(await run(process.execPath, ["a.mjs"], { cwd: project.root })).toEqual({
    code: 0,
    stderr: "",
    stdout: "app.py:6 no-eval\napp.py:9 no-eval\nfail true 0\n",
  });
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const { stdout } = await run(
    process.execPath,
    [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags, "a.mts", "wrong.mts"],
    { cwd: project.root },
  );
  expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^wrong\.mts.*"severe"/)]);
});
