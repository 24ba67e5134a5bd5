import { recordFeedback } from "../../src/commands/feedback/record.ts";
import { Review } from "../../src/commands/review.ts";
import { CTRL_C, converse, DOWN, ENTER } from "../support/converse.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";
import { DIST, run as spawn } from "../support/project.ts";
import { APP, flagged, json, scan } from "./support.ts";

const rules = (text) => [{ id: "no-eval", fullDescription: { text } }];

test.each([
  ["Scanner", "minor", "1.2.3", "1.2.9", "New", "suppressed"],
  ["Scanner", "minor", "1.2.3", "0.9.0", "Old", "suppressed"],
  ["Scanner", "minor", "1.9.0", "1.10.0", "Old", "resurfaced"],
  ["Scanner", "minor", "v1.2", "2.0.0+e99d7db", "Old", "resurfaced"],
  ["Scanner", "minor", "4.2.0-4.22220.5 (432d17a8)", "4.2.0-5.1.1 (aa)", "Old", "suppressed"],
  ["Scanner", "minor", "R2021a", "R2021b", "Old", "resurfaced"],
  ["Scanner", "minor", "a1234567", "b7654321", "Old", "suppressed"],
  ["Scanner", "minor", "development", "development", "Old", "suppressed"],
  ["Scanner", "minor", "@@VERSION@@", "@@VERSION@@", "New", "resurfaced"],
  ["Scanner", "minor", null, null, "New", "resurfaced"],
  ["gitleaks", "minor", "v8.0.0", "v8.0.0", "New", "resurfaced"],
  ["SnykCode", "minor", "1.0.0", "1.0.0", "New", "resurfaced"],
  ["Scanner", "major", "1.2.3", "1.9.0", "New", "suppressed"],
  ["Scanner", "major", "1.2.3", "2.0.0", "Old", "resurfaced"],
  ["Scanner", "rule", "1.2.3", "2.0.0", "Old", "suppressed"],
  ["Scanner", "rule", "1.2.3", "1.2.3", "New", "resurfaced"],
])("%s pinned by %s at %s, then %s with the %s rule, is %s", async (tool, pin, then, now, text, state) => {
  const project = folder({ ".reprieve.yml": `pin: ${pin}\n`, ...scan({ tool, version: then, rules: rules("Old") }) });
  const { checked } = await decide(project);
  await recordFeedback(workspaceOf(project), new Review(checked, new Set()), checked.report.outcomes, {
    verdict: "fp",
    note: "Constant",
  });
  expect((await project.write(scan({ tool, version: now, rules: rules(text) })).check()).states).toEqual([state]);
});

const NOTE = "It's $(touch owned) `constant`";
const NOTES = `upgrade-notes:
  - { tool: Scanner, version: 1.3.0, rule: no-eval, note: Now follows calls }
  - { tool: Scanner, version: 1.2.0, note: Too old }
  - { tool: Scanner, version: 1.4.0, note: Too new }
  - { tool: Scanner, version: 1.3.0, rule: other, note: Another rule }
`;

async function upgraded() {
  const lib = APP.replace("handle", "load");
  const made = await flagged(scan({ rules: rules("Old") }, { "app.py": APP, "lib.py": lib }));
  const ids = (await decide(made.project)).findings.map(({ id }) => id);
  await made.run(...ids, "--verdict", "fp", "--note", NOTE);
  made.project.write({ ".reprieve.yml": NOTES, ...scan({ version: "1.3.0", rules: rules("Flags more") }) });
  return made;
}

test("after an upgrade, check points to recheck, which gives hints and commands that work", async () => {
  const { project, run, give, logged } = await upgraded();
  const checked = await project.check();
  expect(checked).toMatchObject({ code: 0, states: ["resurfaced"] });
  expect(checked.stderr).toMatch(/^1 finding resurfaced .*feedback recheck`\n$/);
  const { stdout } = await run("recheck");
  for (const text of [
    "pinned to Scanner 1.2.3",
    NOTE,
    "description changed, and is now: Flags more",
    "1 pinned finding is no longer reported",
  ])
    expect(stdout).toContain(text);
  await give("known");
  const { resurfaced, noLongerReported } = await json(project, "feedback", "recheck");
  expect(resurfaced).toMatchObject([
    { pinnedVersion: "1.2.3", lastVerdict: "known", notes: [{ note: "Now follows calls" }] },
  ]);
  expect(noLongerReported).toMatchObject([{ path: "lib.py", certain: false }]);
  const script = `reprieve() { "$NODE" "$DIST/cli.js" "$@"; }; ${resurfaced[0].commands.fp}`;
  await spawn("sh", ["-c", script], { cwd: project.root, env: { NODE: process.execPath, DIST } });
  expect(logged().at(-1)).toMatchObject({ verdict: "fp", note: NOTE, tool_version: "1.3.0", resurfaced_from: "1.2.3" });
  expect((await decide(project)).states).toEqual(["suppressed"]);
});

test("on a terminal, recheck asks, and Ctrl-C records nothing", async () => {
  const { project, logged } = await upgraded();
  expect((await converse(project, ["feedback", "recheck"], [["What is it now?", CTRL_C]])).screen).toContain(
    "Rechecked 0 of 1",
  );
  await converse(
    project,
    ["feedback", "recheck"],
    [
      ["What is it now?", DOWN + ENTER],
      ["Why?", ENTER],
    ],
  );
  expect(logged().slice(2)).toMatchObject([{ verdict: "fp", note: NOTE, resurfaced_from: "1.2.3" }]);
});
