import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { load } from "js-yaml";
import { exception, sarif } from "../support/fixtures.ts";
import { decide } from "../support/in-process.ts";
import { ROOT, run } from "../support/project.ts";

test("the schemas and reference pages are what the source generates", async () => {
  expect(await run(process.execPath, ["scripts/reference.mjs", "--check"])).toEqual({
    code: 0,
    stdout: "",
    stderr: "",
  });
});

test.each([
  ["exception", exception(), true],
  ["exception", exception({ check_id: 7, paths: "a.js", "x-team": 1, status: "Active" }), true],
  ["exception", `- ${exception().replaceAll("\n", "\n  ")}`, true],
  ["exception", exception({ reviewby: "2027-01-01" }), false],
  ["exception", exception({ review_by: "03/04/2027" }), false],
  ["exception", exception({ justification: undefined }), false],
  ["settings", "fail-on: 6\nsoft-dismiss: false\npin: rule\nseverity: { a: low }\ndismissers: admin", true],
  ["settings", "pin: { semgrep: rule }\nscans: [{ name: a, sarif: scan.sarif, full: true }]", true],
  ["settings", "fail-on: severe", false],
  ["settings", "marker-reach: -1", false],
])("the %s schema and the reader agree on %j", async (name, text, valid) => {
  const schema = JSON.parse(readFileSync(join(ROOT, `schemas/${name}.json`), "utf8"));
  const { gate } = await decide({
    "scan.sarif": sarif([]),
    [name === "settings" ? ".reprieve.yml" : "exceptions/a.yml"]: text,
  });
  expect([new Ajv({ allowUnionTypes: true }).validate(schema, load(text)), gate === "pass"]).toEqual([valid, valid]);
});
