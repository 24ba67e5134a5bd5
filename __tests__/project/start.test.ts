import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exception, matches, sarif } from "../support/fixtures.ts";
import { DIST, Project, run, scratch, TODAY } from "../support/project.ts";

const SOURCES = { "app.py": "def f(x):\n    eval(x)\n", "lib.py": "def g(y):\n    eval(y)\n" };

/** A project, and a temporary folder of its own. */
function setUp(files = {}, dist = DIST) {
  const project = new Project({ ...SOURCES, "scan.sarif": sarif(matches(SOURCES, "eval\\(.\\)")), ...files });
  const TMPDIR = scratch();
  const cache = join(TMPDIR, `reprieve-code-${process.getuid()}`);
  const args = [join(dist, "cli.js"), "check", "scan.sarif", "--today", TODAY];
  const check = (env = {}) => run(process.execPath, args, { cwd: project.root, env: { TMPDIR, ...env } });
  const stored = () => readdirSync(cache).map((name) => join(cache, name));
  return { project, TMPDIR, cache, check, stored };
}

describe("compiled code", () => {
  test("is kept by the first check, and reused by the second with the same result", async () => {
    const { check, stored } = setUp();
    const stamps = () => stored().map((path) => statSync(path).mtimeMs);
    const first = await check();
    const written = stamps();
    expect([first.code, written.length > 0]).toEqual([1, true]);
    expect([await check(), stamps()]).toEqual([first, written]);
  });

  test("that is damaged or cut short is made again", async () => {
    const { check, stored } = setUp();
    const first = await check();
    for (const damage of [(bytes) => bytes.fill(7, 200, 900), (bytes) => bytes.subarray(0, 100), () => Buffer.of()]) {
      const damaged = stored().map((path) => [path, damage(readFileSync(path))]);
      for (const [path, bytes] of damaged) writeFileSync(path, bytes);
      expect(await check()).toEqual(first);
      expect(damaged.filter(([path, bytes]) => readFileSync(path).equals(bytes))).toEqual([]);
    }
  });

  test("never stands in for a bundle that has changed, even to the same length", async () => {
    const dist = scratch();
    cpSync(DIST, dist, { recursive: true });
    const { check } = setUp({}, dist);
    expect((await check()).stdout).toContain("FAIL:");
    for (const name of readdirSync(dist).filter((each) => each.endsWith(".js")))
      writeFileSync(join(dist, name), readFileSync(join(dist, name), "utf8").replace('"FAIL"', '"STOP"'));
    expect((await check()).stdout).toContain("STOP:");
  });

  test.each([
    ["that others may write to", (cache) => [mkdirSync(cache), chmodSync(cache, 0o777)]],
    ["that is a link", (cache) => symlinkSync(scratch(), cache)],
  ])("is not kept in a folder %s", async (_title, prepare) => {
    const { check, cache, stored } = setUp();
    prepare(cache);
    expect([(await check()).code, stored()]).toEqual([1, []]);
  });

  test("is not kept when that is switched off, or there is no temporary folder", async () => {
    const { check, TMPDIR } = setUp();
    const off = await check({ NODE_DISABLE_COMPILE_CACHE: "1" });
    expect([off.code, readdirSync(TMPDIR)]).toEqual([1, []]);
    expect(await check({ TMPDIR: join(TMPDIR, "absent") })).toEqual(off);
  });
});

describe("a check loads", () => {
  const PARTS = { parser: "tree_sitter", re2: "RE2JS=", github: "x-github-api-version", sdk: "X-Stainless" };

  /** The cache names every chunk that was loaded. */
  async function partsLoaded({ check, stored }) {
    await check();
    const chunks = readdirSync(DIST).filter((name) => stored().some((path) => path.endsWith(`-${name}.v8`)));
    const code = chunks.map((name) => readFileSync(join(DIST, name), "utf8")).join();
    return Object.keys(PARTS).filter((part) => code.includes(PARTS[part]));
  }

  test("no parser, pattern engine, API client or SDK for unchanged dismissals and plain exceptions", async () => {
    const all = readdirSync(DIST).filter((name) => name.endsWith(".js"));
    const bundle = all.map((name) => readFileSync(join(DIST, name), "utf8")).join();
    expect(Object.values(PARTS).filter((sign) => !bundle.includes(sign))).toEqual([]);

    const place = setUp({ "exceptions/a.yml": exception({ paths: ["lib.py"], code_pattern: "eval\\(y" }) });
    const [{ id }] = (await place.project.check()).findings;
    await place.project.reprieve("dismiss", id, "--reason", "A constant");
    expect(await partsLoaded(place)).toEqual([]);
    expect((await place.check()).code).toBe(0);

    place.project.write({ "app.py": `${SOURCES["app.py"]}# changed\n` });
    expect(await partsLoaded(place)).toEqual(["parser"]);
  });

  test("nothing to start processes with", async () => {
    const spy = 'process.on("exit", () => console.error(process.moduleLoadList.join("\\n")));';
    const { project, check } = setUp({ "spy.cjs": spy });
    const { stderr } = await check({ NODE_OPTIONS: `--require "${project.path("spy.cjs")}"` });
    expect(["crypto", "child_process"].filter((name) => stderr.includes(`NativeModule ${name}\n`))).toEqual(["crypto"]);
  });

  test("the pattern engine for a true regular expression", async () => {
    expect(await partsLoaded(setUp({ "exceptions/a.yml": exception({ code_pattern: "eval.*y" }) }))).toEqual(["re2"]);
  });
});
