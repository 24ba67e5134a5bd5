import { symlinkSync } from "node:fs";
import { exception, result, sarif } from "../support/fixtures.ts";
import { decide, folder } from "../support/in-process.ts";

function at(uri, uriBaseId, region = { startLine: 1 }) {
  return result("r", uri, 1, { locations: [{ physicalLocation: { artifactLocation: { uri, uriBaseId }, region } }] });
}
const pathOf = async (files, results, options = {}, request = {}) =>
  (await decide({ ...files, "scan.sarif": sarif(results, options) }, request)).first.path;

test.each([
  ["./src/app.py"],
  ["src\\app.py"],
  ["tests/../src/app.py"],
  ["/mnt/scan/src/app.py"],
  ["file:///home/runner/work/app/app/src/app.py"],
  ["file:////mnt/src/app.py"],
  ["file:///C:/Users/me/app/src/app.py"],
  ["file:/c:/app/src/app.py"],
  ["file:///c%3A/app/src/app.py"],
  ["D:\\a\\app\\src\\app.py"],
  ["app.py"],
])("%s is src/app.py", async (uri) => {
  expect(await pathOf({ "src/app.py": "x\n" }, [at(uri, "%SRCROOT%")])).toBe("src/app.py");
});

test("an absolute path inside the checkout needs no file", async () => {
  const project = folder();
  project.write({ "scan.sarif": sarif([at(`file://${project.root}/gone/a.py`)]) });
  expect((await decide(project)).first.path).toBe("gone/a.py");
});

test("URIs are decoded, except those of Semgrep and Slither", async () => {
  const files = { "a b/é.py": "x\n", "a%20b/é.py": "x\n" };
  expect(await pathOf(files, [at("a%20b/%C3%A9.py")])).toBe("a b/é.py");
  expect(await pathOf(files, [at("a%20b/é.py")], { tool: "Semgrep OSS" })).toBe("a%20b/é.py");
  expect(await pathOf({ "100%.py": "x\n" }, [at("100%.py")])).toBe("100%.py");
  expect(await pathOf(files, [at("a b/é.py".normalize("NFD"))])).toBe("a b/é.py");
});

test("bases chain, may loop, and an index stands for a URI", async () => {
  const originalUriBaseIds = {
    TOP: { uri: "file:///ci/" },
    SRC: { uri: "src/", uriBaseId: "TOP" },
    A: { uriBaseId: "B" },
    B: { uriBaseId: "A" },
  };
  expect(await pathOf({}, [at("a.c", "SRC")], { originalUriBaseIds })).toBe("src/a.c");
  expect(await pathOf({}, [at("a.c", "A")], { originalUriBaseIds })).toBe("a.c");
  const indexed = result("r", "", 1, { locations: [{ physicalLocation: { artifactLocation: { index: 0 } } }] });
  expect(await pathOf({}, [indexed], { artifacts: [{ location: { uri: "lib/b.c" } }] })).toBe("lib/b.c");
});

test("a subfolder is inferred, and paths that climb out of it follow", async () => {
  const report = await decide({
    "pkg/a/src/V.sol": "x\n",
    "pkg/lib/L.sol": "x\n",
    "scan.sarif": sarif([at("src/V.sol"), at("../lib/L.sol")], { tool: "Slither" }),
  });
  expect(report.findings.map(({ path }) => path)).toEqual(["pkg/a/src/V.sol", "pkg/lib/L.sol"]);
  expect(report.scans[0].root).toBe("pkg/a");
});

test("when two folders fit, neither is taken until a snippet or the user decides", async () => {
  const files = { "a/src/x.js": "one\n", "b/src/x.js": "two\n" };
  const report = await decide({ ...files, "scan.sarif": sarif([at("src/x.js")]) });
  expect([report.first.path, report.codes]).toEqual(["src/x.js", ["ambiguous-root"]]);
  expect(await pathOf(files, [at("src/x.js", undefined, { startLine: 1, snippet: { text: "two" } })])).toBe(
    "b/src/x.js",
  );
  expect(await pathOf(files, [at("src/x.js")], {}, { sourceRoot: "./a/" })).toBe("a/src/x.js");
  expect(await pathOf(files, [at("/mnt/src/x.js")], {}, { sourceRoot: "b" })).toBe("b/src/x.js");
  expect(await pathOf(files, [at("/mnt/b/src/x.js")], {}, { sourceRoot: "/mnt" })).toBe("b/src/x.js");
  const settings = "scans:\n  - { name: web, sarif: scan.sarif, root: b }\n";
  expect(await pathOf({ ...files, ".reprieve.yml": settings }, [at("src/x.js")])).toBe("b/src/x.js");
});

test("a folder on the scanning machine does not satisfy an exception", async () => {
  const files = { "scan.sarif": sarif([at("/home/tests/app/a.py")]) };
  const states = async (paths) =>
    (await decide({ ...files, "exceptions/a.yml": exception({ check_id: "r", paths }) })).states;
  expect(await states(["**/tests/**"])).toEqual(["open"]);
  expect(await states(["home/**"])).toEqual(["open"]);
  expect(await states(["**/*.py"])).toEqual(["suppressed"]);
  expect(await states(["/home/tests/app/*"])).toEqual(["suppressed"]);
});

test("nothing outside the root is read, through .. or a symbolic link", async () => {
  const outer = folder({ "private.txt": "TOP SECRET\n", "repo/.git/config": "TOP SECRET\n" });
  symlinkSync(outer.path("private.txt"), outer.path("repo/link.txt"));
  symlinkSync(outer.root, outer.path("repo/up"));
  symlinkSync(outer.path("repo/.git/config"), outer.path("repo/config.txt"));
  const paths = [
    "../private.txt",
    "link.txt",
    "up/private.txt",
    outer.path("private.txt"),
    ".git/config",
    "config.txt",
  ];
  outer.write({ "repo/scan.sarif": sarif(paths.map((path) => at(path))) });
  const { stdout } = await outer.reprieve("check", "repo/scan.sarif", "--root", "repo");
  expect(stdout).toContain("6 findings");
  expect(stdout).not.toContain("TOP SECRET");
});
