import fc from "fast-check";
import { writeOutputs } from "../../src/commands/write-outputs.ts";
import { exception, result, sarif } from "../support/fixtures.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";

const RUNS = { seed: 20270115, numRuns: 60 };
const RULES = ["js.no-eval", "py.no-eval", "js.weak-hash"];
const CODE = "eval(a)\neval(a)\nhash(b) // reprieve-ignore: weak-hash — a cache key\nhash(c)\n";
const SOURCES = {
  "src/a.js": CODE,
  "src/deep/b.js": CODE,
  "tests/c.js": CODE,
  "vendor/d.js": CODE,
  ".reprieveignore": "vendor/",
};

const results = fc.array(
  fc
    .tuple(
      fc.constantFrom(...RULES),
      fc.constantFrom("src/a.js", "src/deep/b.js", "tests/c.js", "vendor/d.js", "gone.js"),
      fc.integer({ min: 1, max: 4 }),
      fc.constantFrom(
        {},
        { level: "note" },
        { suppressions: [{ kind: "inSource" }] },
        { properties: { severity: "critical" } },
        { kind: "pass" },
      ),
    )
    .map(([rule, path, line, more]) => result(rule, path, line, more)),
  { maxLength: 14 },
);
const exceptions = fc
  .array(
    fc.record({
      check_id: fc.constantFrom(...RULES, "no-eval", "weak-hash"),
      paths: fc.subarray(["**", "src/**", "src/*.js", "tests/c.js", "**/b.js"], { minLength: 1, maxLength: 2 }),
      code_pattern: fc.constantFrom(undefined, "eval", "\\([bc]\\)"),
      status: fc.constantFrom("active", "active", "inactive"),
      review_by: fc.constantFrom("2027-06-01", "2027-06-01", "2026-01-01"),
      justification: fc.constantFrom("Short.", "A reason that is long enough for a critical."),
    }),
    { maxLength: 5 },
  )
  .map((all) => all.map((fields, index) => exception({ ...fields, id: `EXC-${index}` })));

async function filter(found, excepted) {
  const scan = sarif(found, { tool: "Semgrep OSS", rules: RULES.map((id) => ({ id })) });
  const project = folder({ ...SOURCES, "scan.sarif": scan, "exceptions/all.yml": excepted.join("---\n") });
  const report = await decide(project);
  await writeOutputs(workspaceOf(project), report.checked, { output: "out.sarif" });
  return { report, left: project.json("out.sarif").runs[0].results };
}

test("visible and hidden findings together are all of them", () =>
  fc.assert(
    fc.asyncProperty(results, exceptions, async (found, excepted) => {
      const { report, left } = await filter(found, excepted);
      const { open, resurfaced, suppressed } = report.counts;
      expect(open + resurfaced + suppressed).toBe(found.filter(({ kind }) => !kind).length);
      expect(left.length + suppressed).toBe(found.length);
    }),
    RUNS,
  ));

test("filtering twice equals filtering once", () =>
  fc.assert(
    fc.asyncProperty(results, exceptions, async (found, excepted) => {
      const { left } = await filter(found, excepted);
      expect((await filter(left, excepted)).left).toEqual(left);
    }),
    RUNS,
  ));

test("the order of results and exceptions changes nothing", () =>
  fc.assert(
    fc.asyncProperty(results, exceptions, fc.gen(), async (found, excepted, generate) => {
      const shuffled = (items) => generate(fc.shuffledSubarray, items, { minLength: items.length });
      const view = ({ report }) => [
        report.gate,
        report.findings.map(({ suppression, ...rest }) => [rest, suppression?.id]),
      ];
      expect(view(await filter(shuffled(found), shuffled(excepted)))).toEqual(view(await filter(found, excepted)));
    }),
    RUNS,
  ));
