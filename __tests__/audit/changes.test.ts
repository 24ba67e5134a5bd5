import { readFileSync } from "node:fs";
import { join } from "node:path";
import { exception, sarif } from "../support/fixtures.ts";
import { Project, ROOT } from "../support/project.ts";
import { report, scanned } from "./auditing.ts";

const RULES = { rules: [{ id: "no-eval" }, { id: "quiet" }] };
const CODE = "function run(a) {\n  return eval(a);\n}\n";
const FIXED = "function run(a) {\n  return JSON.parse(a);\n}\n";
const FROZEN = readFileSync(join(ROOT, "__tests__/frozen/audit-v1.json"), "utf8");
const SAME = "0 new, 0 fixed, 0 back";
const UNSURE = `${SAME}, 1 no longer reported but not shown to be fixed`;

const now = (files) => scanned(files, RULES);
const silent = (options = RULES) => ({ "scan.sarif": sarif([], options) });
const since = async (project, ...flags) => /^Since \w+: (.*)/m.exec((await report(project, ...flags)).stdout)?.[1];
/** The frozen audit is of CODE in app.js. */
const audited = () => new Project({ ...now({ "app.js": CODE }), "audit_1/audit.json": FROZEN });

test.each([
  ["nothing changes", {}, SAME],
  ["its lines move", now({ "app.js": `// Note\n\n${CODE}` }), SAME],
  ["its file moves", now({ "app.js": null, "src/main.js": CODE }), SAME],
  ["its function is renamed", now({ "app.js": CODE.replace("run", "go") }), SAME],
  ["it is edited and still flagged", now({ "app.js": CODE.replace("eval(a)", "eval(a + 1)") }), SAME],
  ["it is copied", now({ "app.js": CODE, "a.js": CODE }), "1 new, 0 fixed, 0 back"],
  ["it is repaired", now({ "app.js": FIXED }), "0 new, 1 fixed, 0 back"],
  ["its file is deleted", now({ "app.js": null }), "0 new, 1 fixed, 0 back"],
  ["it is suppressed", { "exceptions/a.yml": exception() }, `${SAME}, 1 newly suppressed`],
  ["the scan skips it", silent(), UNSURE],
  ["it is reformatted and skipped", { ...silent(), "app.js": CODE.replace("eval(a);", "eval(\n a\n)") }, UNSURE],
  ["its file moves out of the scan", { ...silent(), "app.js": null, "b.js": CODE }, UNSURE],
])("when %s, the next audit says so", async (_what, files, expected) => {
  expect(await since(audited().write(files))).toBe(expected);
});

test.each([
  ["shows a fix", RULES, "0 new, 1 fixed, 0 back"],
  ["by another scanner shows none", { tool: "Other" }, UNSURE],
  ["without the rule shows none", { rules: [{ id: "quiet" }] }, UNSURE],
  ["that failed shows none", { ...RULES, invocations: [{ executionSuccessful: false }] }, UNSURE],
])("a full scan %s", async (_what, options, expected) => {
  expect(await since(audited().write(silent(options)), "--full-scan")).toBe(expected);
});

test("a finding is back after a fix some audits ago, and after its suppression ends", async () => {
  const project = audited().write(now({ "app.js": FIXED }));
  await report(project);
  expect(await since(project)).toBe(SAME);
  expect(await since(project.write(now({ "app.js": CODE })))).toBe("0 new, 0 fixed, 1 back");
  await report(project.write({ "exceptions/a.yml": exception() }));
  expect(await since(project.write({ exceptions: null }))).toBe("0 new, 0 fixed, 1 back");
});

test.each([
  ["{", "not valid JSON"],
  [FROZEN.replace('"version": 1', '"version": 2'), "a format that this release does not know"],
])("an earlier audit that cannot be read is passed over with a warning (%#)", async (text, why) => {
  const ran = await report(audited().write({ "audit_2/audit.json": text }));
  expect(ran).toMatchObject({ code: 0, folder: "audit_3", audit: { since: "audit_1" } });
  expect(ran.stderr).toContain(why);
  expect(ran.markdown).toContain(why);
});
