import { exception, location, result, sarif, sarifRun } from "../support/fixtures.ts";
import { folder } from "../support/in-process.ts";
import { Project } from "../support/project.ts";

const hideEval = { "exceptions/a.yml": exception({ paths: ["tests/**"] }) };
const [hidden, shown, passing] = [
  result("no-eval", "tests/a.js", 1),
  result("no-eval", "src/a.js", 1),
  result("no-eval", "tests/b.js", 1, { kind: "pass" }),
];

test("hidden results are removed, and everything else survives", async () => {
  const log = {
    $schema: "s",
    version: "2.1.0",
    "x-top": 1,
    runs: [
      sarifRun([hidden, shown, passing], { rules: [{ id: "no-eval" }], "x-run": [2] }),
      sarifRun([hidden], { tool: "Other" }),
    ],
  };
  const project = folder({ ...hideEval, "scan.sarif": log });
  await project.check("--output", "out/filtered.sarif");
  expect(project.json("out/filtered.sarif")).toEqual({
    ...log,
    runs: [
      { ...log.runs[0], results: [shown, passing] },
      { ...log.runs[1], results: [] },
    ],
  });
});

test("the audit copy keeps hidden results, and gives every result a suppressions list", async () => {
  const project = folder({ ...hideEval, "scan.sarif": sarif([hidden, shown]) });
  await project.check("--audit-output", "audit.sarif");
  const [first, second] = project.json("audit.sarif").runs[0].results;
  expect(first.suppressions).toMatchObject([
    {
      kind: "external",
      status: "accepted",
      justification: expect.stringContaining("constant"),
      properties: { "reprieve/id": "EXC-001" },
    },
  ]);
  expect(second).toEqual({ ...shown, suppressions: [] });
});

test("only Aderyn's hidden places are removed", async () => {
  const locations = ["tests/a.sol", "src/a.sol", "tests/b.sol"].map((path, index) =>
    location(path, { byteOffset: index, byteLength: 1 }),
  );
  const project = folder({ ...hideEval, "scan.sarif": sarif([{ ...shown, locations }], { tool: "Aderyn" }) });
  await project.check("--output", "out.sarif", "--audit-output", "audit.sarif");
  expect(project.json("out.sarif").runs[0].results).toEqual([{ ...shown, locations: [locations[1]] }]);
  expect(
    project.json("audit.sarif").runs[0].results.map((each) => [each.locations.length, each.suppressions.length]),
  ).toEqual([
    [1, 0],
    [1, 1],
    [1, 1],
  ]);
});

test("runs that share a tool get distinct categories, whatever the order of the arguments", async () => {
  const project = folder({
    "api.sarif": sarif([shown]),
    "web.sarif": { version: "2.1.0", runs: [sarifRun([]), sarifRun([])] },
    "other.sarif": sarif([], { tool: "Other" }),
  });
  const categories = async (...inputs) => {
    await project.check(...inputs, "--output", "out.json");
    return project.json("out.json").runs.map((run) => run.automationDetails?.id);
  };
  expect(await categories("api.sarif", "other.sarif", "web.sarif")).toEqual(["api/", undefined, "web/1/", "web/2/"]);
  expect(await categories("web.sarif", "other.sarif", "api.sarif")).toEqual(["api/", undefined, "web/1/", "web/2/"]);
  expect(await categories("out.json")).toEqual(["api/", undefined, "web/1/", "web/2/"]);
});

test("output past code scanning's limits draws a warning", async () => {
  const runs = Array.from({ length: 21 }, (_slot, index) => sarifRun([], { tool: `T${index}` }));
  const run = await folder({ "scan.sarif": { version: "2.1.0", runs } }).check("--output", "out.sarif");
  expect(run).toMatchObject({
    code: 0,
    problems: [{ code: "upload-limit", message: "has 21 runs, and code scanning refuses more than 20" }],
  });
});

test("an input can be filtered in place, unless it could not be read", async () => {
  const project = folder({ ...hideEval, "scan.sarif": sarif([hidden, shown]), "broken.sarif": "{" });
  await project.check("scan.sarif", "broken.sarif", "--output", "broken.sarif", "--summary", "scan.sarif");
  expect([project.read("broken.sarif"), project.json("scan.sarif").runs[0].results.length]).toEqual(["{", 2]);
  await project.check("--output", "scan.sarif");
  expect(project.json("scan.sarif").runs[0].results).toEqual([shown]);
});

test("a folder does not take in the last run's output", async () => {
  const project = folder({ "out/scan.sarif": sarif([shown]) });
  await project.check("out", "--output", "out/filtered.sarif");
  project.write({ "out/scan.sarif": null });
  expect((await project.check("out", "--output", "out/filtered.sarif")).code).toBe(2);
});

test("check works from a subfolder, and leaves the work tree clean", async () => {
  const project = new Project({ ...hideEval, "scan.sarif": sarif([hidden]), "tests/a.js": "eval(x)\n" });
  project.commit();
  const run = await project.reprieve("check", "../scan.sarif", "--today", "2027-01-01", { cwd: project.path("tests") });
  expect([run.code, project.git("status", "--porcelain")]).toEqual([0, ""]);
});

test("in the audit copy a resurfaced result says why it is back", async () => {
  const project = folder({ "exceptions/a.yml": exception({ review_by: "2027-01-01" }), "scan.sarif": sarif([shown]) });
  await project.check("--audit-output", "audit.sarif");
  expect(project.json("audit.sarif").runs[0].results).toEqual([
    {
      ...shown,
      suppressions: [],
      properties: { "reprieve/resurfaced": [expect.stringMatching(/EXC-001 expired.*a constant/)] },
    },
  ]);
});
