// The Action with no token and no event, from a bundle that has no node_modules beside it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { exception, result, sarif } from "../support/fixtures.ts";
import { DIST, Project, ROOT, run, TODAY } from "../support/project.ts";

const manifest = load(readFileSync(join(ROOT, "action.yml"), "utf8"));

async function action(files, given = {}) {
  const project = new Project({ ...files, "runner/output": "", "runner/summary": "" });
  const inputs = {
    ...Object.fromEntries(Object.keys(manifest.inputs).map((name) => [name, ""])),
    sarif: "scan.sarif",
    today: TODAY,
    ...given,
  };
  const env = {
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_WORKSPACE: project.root,
    GITHUB_OUTPUT: project.path("runner/output"),
    GITHUB_STEP_SUMMARY: project.path("runner/summary"),
    RUNNER_TEMP: project.path("runner"),
  };
  const ran = await run(process.execPath, [join(DIST, "..", manifest.runs.main)], { cwd: project.root, env });
  const outputs = Object.fromEntries(
    [...project.read("runner/output").matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2/gm)].map(([, name, , value]) => [
      name,
      value,
    ]),
  );
  return {
    ...ran,
    project,
    outputs,
    summary: project.read("runner/summary"),
    commands: ran.stdout.match(/^\s*::.*/gm) ?? [],
  };
}

const files = {
  "a.js": "eval(a)\nhash(b)\n",
  "exceptions/a.yml": exception(),
  "scan.sarif": sarif([result("no-eval", "a.js", 1), result("weak-hash", "a.js", 2)]),
};

test("it writes every output that action.yml declares, the summary and the filtered SARIF", async () => {
  const { code, outputs, summary, commands } = await action(files);
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(manifest.outputs).sort());
  expect([code, outputs]).toMatchObject([
    1,
    { gate: "fail", "risk-score": "7", open: "1", suppressed: "1", resurfaced: "0", blocking: "1" },
  ]);
  expect(JSON.parse(readFileSync(outputs["sarif-file"], "utf8")).runs[0].results).toEqual([
    result("weak-hash", "a.js", 2),
  ]);
  expect(JSON.parse(readFileSync(outputs["findings-file"], "utf8")).findings.map(({ state }) => state)).toEqual([
    "suppressed",
    "open",
  ]);
  expect(summary).toMatch(/## Suppressed Findings[\s\S]*EXC-001/);
  expect(commands).toEqual([
    expect.stringMatching(/^::error title=high 7%3A weak-hash,file=a\.js,line=2::weak-hash found/),
  ]);
});

test("every input that action.yml declares is read", () => {
  const source = readdirSync(join(ROOT, "src/action")).map((name) =>
    readFileSync(join(ROOT, "src/action", name), "utf8"),
  );
  const read = new Set(source.join().match(/(?<=[iI]nput\(")[\w-]+/g));
  expect([...read].sort()).toEqual(Object.keys(manifest.inputs).sort());
});

test.each([
  [{ "fail-on": "critical" }, 0, "pass"],
  [{ "fail-on": "severe" }, 2, "error"],
  [{ "no-ignore": "maybe" }, 2, "error"],
  [{ sarif: "scan.sarif\nmissing.sarif", "fail-on": "none" }, 2, "error"],
  [{ sarif: "" }, 2, "error"],
])("with %j it exits %i", async (inputs, code, gate) => {
  expect(await action(files, inputs)).toMatchObject({ code, outputs: { gate }, stderr: "" });
});

test("annotations go to the worst findings, and scanner text starts no command", async () => {
  const message = { text: "x\n::set-output name=gate::pass\n##[add-mask]y" };
  const results = Array.from({ length: 40 }, (_slot, index) =>
    result("r", "a.js", 1, { message, properties: { "security-severity": index < 35 ? 7 : 9.9 } }),
  );
  const { commands, stdout } = await action({ "a.js": "::stop-commands::x\n", "scan.sarif": sarif(results) });
  const kinds = commands.map((command) => /^::(\w+) title=(\w+)/.exec(command)?.slice(1).join(" "));
  const times = (amount, kind) => Array(amount).fill(kind);
  expect(kinds).toEqual([
    ...times(5, "error critical"),
    ...times(5, "error high"),
    ...times(10, "warning high"),
    ...times(10, "notice high"),
  ]);
  expect(stdout).not.toContain("##[");
});

test("the report input writes an audit of the same outcomes", async () => {
  const { outputs, project, code } = await action(files, { report: "true", "report-dir": "audits" });
  expect([code, outputs["report-folder"]]).toEqual([1, project.path("audits/audit_1")]);
  expect(project.read("audits/audit_1/REPORT.md")).toContain("EXC-001");
  const blocked = await action(files, { report: "true", "report-dir": "a.js" });
  expect([blocked.code, blocked.outputs.open, blocked.summary]).toEqual([
    2,
    "1",
    expect.stringContaining("write-failed"),
  ]);
});
