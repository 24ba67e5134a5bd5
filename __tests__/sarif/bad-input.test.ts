import { exception, result, sarif } from "../support/fixtures.ts";
import { decide, folder } from "../support/in-process.ts";
import { Project } from "../support/project.ts";

const good = JSON.stringify(sarif([result("no-eval", "é.js", 1)]), null, 2);

test.each([
  ["an empty file", " \n", "empty-sarif", /is empty/],
  ["a truncated file", good.slice(0, 200), "truncated-sarif", /scan\.sarif:\d+: .*truncated/],
  ["a file cut inside a string", good.slice(0, good.indexOf("Scanner") + 3), "truncated-sarif", /truncated/],
  ["a log", "Scanning 12 files…\n", "invalid-json", /--sarif --output/],
  ["two files in one", good + good, "invalid-json", /more text after/],
  [
    "Semgrep's JSON",
    { version: "1.90.0", results: [], errors: [], paths: {} },
    "not-sarif",
    /Semgrep's own JSON[\s\S]*--sarif/,
  ],
  ["Slither's JSON", { success: true, error: null, results: {} }, "not-sarif", /Slither's own JSON[\s\S]*--sarif/],
  ["other JSON", [1], "not-sarif", /no `runs`/],
  ["SARIF 1.0", { version: "1.0.0", runs: [] }, "sarif-version", /1\.0\.0[\s\S]*2\.1\.0/],
  ["a result that is a number", sarif([7]), "invalid-sarif", /runs\[0\]\.results\[0\]/],
  [
    "results in another file",
    sarif([], { externalPropertyFileReferences: { results: [{}] } }),
    "invalid-sarif",
    /external/,
  ],
  ["deep nesting", `{"runs":[],"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, "too-deep", /200 levels/],
])("%s is exit 2 with its cause, whatever is allowed", async (_name, content, code, message) => {
  const project = folder({ "scan.sarif": content });
  const run = await project.check("--allow-incomplete", "--output", "out.sarif");
  expect(run).toMatchObject({ code: 2, gate: "error", problems: [{ code, file: "scan.sarif" }] });
  expect(run.stderr).toMatch(message);
  expect(run.stderr).not.toMatch(/\n\s+at /);
  expect(project.exists("out.sarif")).toBe(false);
});

test.each(["missing.sarif", "*.nothing", "empty"])(
  "the argument %s matches no file, and the others are still decided",
  async (argument) => {
    const report = await decide(
      { "scan.sarif": good, "empty/.keep": "" },
      { sarif: [argument, "scan.sarif"], allowIncomplete: true },
    );
    expect(report).toMatchObject({ gate: "error", incomplete: true, states: ["open"] });
    expect(report.problems[0]).toMatchObject({ code: "no-sarif", file: argument });
  },
);

test("a required scan that is absent is an error, and an optional one is not", async () => {
  const gate = async (required) =>
    (
      await decide(
        { "scan.sarif": sarif([]), ".reprieve.yml": `scans: [{ name: slither, sarif: s.sarif${required} }]` },
        { allowIncomplete: true },
      )
    ).gate;
  expect([await gate(""), await gate(", required: false")]).toEqual(["error", "pass"]);
});

test.each([
  ["a byte-order mark", Buffer.from(`\ufeff${good}`)],
  ["UTF-16 from PowerShell", Buffer.from(`\ufeff${good.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${good}`, "utf16le").swap16()],
  ["UTF-16 with no mark", Buffer.from(good, "utf16le")],
  ["Windows-1252", Buffer.from(good, "latin1")],
])("SARIF with %s reads the same", async (_name, content) => {
  expect((await decide({ "scan.sarif": content })).findings).toEqual((await decide({ "scan.sarif": good })).findings);
});

test("a broken exception is named, hides nothing, and the outputs are still written", async () => {
  const project = new Project({ "scan.sarif": good, "exceptions/a.yml": exception({ review_by: "next spring" }) });
  const run = await project.check("--output", "out.sarif", "--summary", "summary.md");
  expect(run).toMatchObject({ code: 2, states: ["open"] });
  expect(run.stderr).toContain('exceptions/a.yml:9: error[invalid-date]: review_by is "next spring"');
  expect(project.json("out.sarif").runs[0].results).toHaveLength(1);
  expect(project.read("summary.md")).toContain("Gate: error");
});

test.each([
  [["--fail-on", "severe"], /fail-on is "severe"/],
  [["--today", "03/04/2027"], /ambiguous/],
  [["--format", "xml"], /Allowed choices/],
  [["--root", "nowhere"], /not a folder/],
  [["--outptu", "x"], /Did you mean --output/],
])("check %j is exit 2", async (args, message) => {
  const run = await folder({ "scan.sarif": good }).reprieve("check", "scan.sarif", ...args);
  expect([run.code, run.stderr]).toEqual([2, expect.stringMatching(message)]);
});
