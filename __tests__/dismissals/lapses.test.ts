import { reopen } from "../../src/commands/reopen.ts";
import { dismissIn, HANDLER, scanned } from "../support/dismissing.ts";
import { result, sarif } from "../support/fixtures.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";

async function dismissed(request = {}, fields = {}) {
  const project = folder(scanned({ "app.py": HANDLER }, fields));
  const [{ dismissal }] = await dismissIn(project, request);
  return { project, dismissal, file: `.reprieve/decisions/${dismissal.id}.yml` };
}

test("a rise in severity brings it back, and a fall or a new scanner version does not", async () => {
  const { project } = await dismissed({}, { level: "warning" });
  const after = async (fields, options) =>
    (await decide(project.write(scanned({ "app.py": HANDLER }, fields, options)))).first;
  expect(await after({ properties: { "security-severity": 8 } })).toMatchObject({
    state: "resurfaced",
    resurfacedBecause: "severity-rose",
    resurfacedDetail: "severity rose from 5 to 8",
  });
  expect((await after({ level: "note" })).state).toBe("suppressed");
  expect((await after({ level: "warning", message: { text: "Reworded" } }, { version: "9.0.0" })).state).toBe(
    "suppressed",
  );
});

test("it holds through its review date", async () => {
  const { project } = await dismissed({ reviewBy: "2027-02-01" });
  expect((await decide(project, { today: "2027-02-01" })).first.state).toBe("suppressed");
  expect((await decide(project, { today: "2027-02-02" })).first).toMatchObject({
    state: "resurfaced",
    resurfacedBecause: "expired",
    blocking: true,
  });
});

test("it is for one tool and one rule", async () => {
  const { project } = await dismissed();
  expect((await decide(project.write(scanned({ "app.py": HANDLER }, {}, { tool: "Other" })))).states).toEqual([
    "open",
    "open",
  ]);
  expect((await decide(project.write(scanned({ "app.py": HANDLER }, { ruleId: "other" })))).states).toEqual([
    "open",
    "open",
  ]);
});

test("a resurfaced finding is not soft-dismissed", async () => {
  const low = { level: "warning", properties: { confidence: "low" } };
  const { project } = await dismissed({}, low);
  project.write(scanned({ "app.py": HANDLER.replace("10", "11") }, low));
  expect((await decide(project, { failOn: "low" })).findings.map(({ blocking }) => blocking)).toEqual([true, false]);
});

test("a finding with no source needs a review date, and follows its package's version", async () => {
  const scan = (path, version) =>
    sarif([result("CVE-1", path, 1, { message: { text: `Package: lodash\nInstalled Version: ${version}\n` } })], {
      tool: "Trivy",
    });
  const image = folder({ "scan.sarif": scan("usr/lib/package.json", "1.0") });
  await expect(dismissIn(image)).rejects.toThrow("has no source code here");
  await dismissIn(image, { reviewBy: "2027-03-01" });
  expect((await decide(image)).states).toEqual(["suppressed"]);

  const locked = folder({ "package-lock.json": "{}\n", "scan.sarif": scan("package-lock.json", "1.0") });
  await dismissIn(locked);
  expect((await decide(locked.write({ "package-lock.json": '{"other": 1}\n' }))).states).toEqual(["suppressed"]);
  expect((await decide(locked.write({ "scan.sarif": scan("package-lock.json", "1.1") }))).first).toMatchObject({
    state: "resurfaced",
    resurfacedDetail: "the package or its version changed",
  });
});

test("max-review-days caps a dismissal's date", async () => {
  const project = folder({ ...scanned({ "app.py": HANDLER }), ".reprieve.yml": "max-review-days: 30" });
  await expect(dismissIn(project, { reviewBy: "2027-02-15" })).rejects.toThrow("max-review-days");
  expect(await dismissIn(project, { reviewBy: "2027-02-14" })).toHaveLength(1);
});

test.each([
  ["a merge conflict", (text) => `<<<<<<< HEAD\n${text}=======\n>>>>>>> b\n`, "merge-conflict"],
  ["a cut", (text) => text.slice(0, text.indexOf("  peers")), "invalid-decision"],
  ["nothing in it", () => "", "invalid-decision"],
  ["a blank reason", (text) => text.replace("Admins only", "' '"), "invalid-decision"],
  ["a later format", (text) => text.replace(/^version: 1/, "version: 2"), "unknown-version"],
  ["a version in quotes", (text) => text.replace(/^version: 1/, 'version: "1"'), "invalid-decision"],
  ["a later anchor", (text) => text.replace("  version: 2", "  version: 3"), "unknown-version"],
  ["an anchor that has lost its further parts", (text) => text.replace("  further: []\n", ""), "invalid-decision"],
])("a decision file with %s hides nothing and is named", async (_name, damage, code) => {
  const { project, file } = await dismissed();
  const report = await decide(project.write({ [file]: damage(project.read(file)) }));
  expect(report).toMatchObject({ gate: "error", states: ["open", "open"], problems: [{ code, file }] });
});

test("a decision file saved again on Windows still holds", async () => {
  const { project, file } = await dismissed();
  project.write({ [file]: Buffer.from(`\ufeff${project.read(file).replaceAll("\n", "\r\n")}`, "utf16le") });
  expect((await decide(project)).states).toEqual(["suppressed", "open"]);
});

test("a damaged revocation still ends its target", async () => {
  const { project, dismissal } = await dismissed();
  const [{ revocation }] = await reopen(workspaceOf(project), { ids: [dismissal.id], sarif: ["scan.sarif"] });
  const file = `.reprieve/decisions/${revocation.id}.yml`;
  expect(await decide(project.write({ [file]: `${project.read(file)}]` }))).toMatchObject({
    gate: "error",
    states: ["open", "open"],
  });
});

test("a short reason written in by hand does not hide a critical finding", async () => {
  const reason = "Only administrators can reach this handler.";
  const { project, file } = await dismissed({ reason, force: true }, { properties: { severity: "critical" } });
  expect((await decide(project.write({ [file]: project.read(file).replace(reason, "ok") }))).states).toEqual([
    "open",
    "open",
  ]);
});

test("a check that a modifier leaves to a function is part of the review", async () => {
  const code =
    "contract A {\n  modifier own() { check(); _; }\n  function check() internal { require(ok); }\n  function f() public own { eval(x); }\n}\n";
  const project = folder(scanned({ "A.sol": code }));
  await dismissIn(project);
  expect(
    (await decide(project.write(scanned({ "A.sol": code.replace("require(ok);", "") })))).first.resurfacedDetail,
  ).toBe("function check changed");
});

test("a backslash between Python strings is only wrapping", async () => {
  const around = (text) => scanned({ "a.py": `def f(y):\n    x = ${text}\n    eval(x)\n` });
  const project = folder(around('"a" \\\n        "b %s" % (y)'));
  await dismissIn(project);
  expect((await decide(project.write(around('(\n        "a"\n        "b %s" % (y)\n    )')))).states).toEqual([
    "suppressed",
  ]);
});

test.each(["set", "header"])("a function with two names is part of the review as this.%s", async (name) => {
  const code = `res.set = res.header = function (v) {\n  return clean(v);\n};\nres.send = function (v) {\n  eval(this.${name}(v));\n};\nres.other = function () {};\n`;
  const project = folder(scanned({ "a.js": code }));
  await dismissIn(project);
  expect((await decide(project.write(scanned({ "a.js": code.replace("() {}", "() { a(); }") })))).states).toEqual([
    "suppressed",
  ]);
  expect((await decide(project.write(scanned({ "a.js": code.replace("clean(v)", "v") })))).states).toEqual([
    "resurfaced",
  ]);
});
