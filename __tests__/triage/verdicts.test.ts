import { baseline } from "../../src/commands/baseline.ts";
import { dismissIn, scanned } from "../support/dismissing.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";
import { APP, giveVerdict } from "./giving.ts";

const effects = async (project) =>
  (await decide(project)).findings.map(({ path, nonBlockingBecause }) => `${path} ${nonBlockingBecause ?? "blocks"}`);

async function baselined(files) {
  const project = folder(scanned(files));
  await baseline(workspaceOf(project), { sarif: ["scan.sarif"] });
  return project;
}

test.each([
  [["tp"], "blocks"],
  [["known"], "baseline"],
  [["tp", "known"], "baseline"],
  [["known", "tp"], "blocks"],
])("after the verdicts %j, a baseline finding's effect is %s wherever it goes", async (verdicts, effect) => {
  const project = await baselined({ "a.py": APP });
  for (const verdict of verdicts) await giveVerdict(project, verdict);
  expect(await effects(project)).toEqual([`a.py ${effect}`]);
  const wrapped = APP.replace("eval(text)", "eval( text )");
  expect(await effects(project.write(scanned({ "a.py": wrapped })))).toEqual([`a.py ${effect}`]);
  expect(await effects(project.write(scanned({ "a.py": null, "b.py": APP })))).toEqual([`b.py ${effect}`]);
});

test.each([
  ["tp", "known", "baseline"],
  ["known", "tp", "blocks"],
])("%s before a rename gives way to %s after it", async (before, after, effect) => {
  const project = await baselined({ "a.py": APP });
  await giveVerdict(project, "tp", { today: "2027-01-10" });
  await giveVerdict(project, before, { today: "2027-01-11" });
  await giveVerdict(project.write(scanned({ "a.py": null, "b.py": APP })), after);
  expect(await effects(project)).toEqual([`b.py ${effect}`]);
});

test("a later tp under a finding's old name outweighs an earlier verdict under its new one", async () => {
  const project = await baselined({ "a.py": APP });
  const [renamed, original] = [scanned({ "a.py": null, "b.py": APP }), scanned({ "a.py": APP, "b.py": null })];
  await giveVerdict(project.write(renamed), "known", { today: "2027-01-10" });
  await giveVerdict(project.write(original), "tp");
  expect(await effects(project.write(renamed))).toEqual(["b.py blocks"]);
});

test("a tp follows its finding and leaves an older copy in the baseline", async () => {
  const project = await baselined({ "a.py": APP, "copy.py": APP });
  await giveVerdict(project, "tp");
  const reformatted = scanned({ "a.py": APP.replace("eval(text)", "eval( text )"), "copy.py": APP });
  expect(await effects(project.write(reformatted))).toEqual(["a.py blocks", "copy.py baseline"]);
  const renamed = scanned({ "a.py": null, "b.py": APP, "copy.py": APP });
  expect(await effects(project.write(renamed))).toEqual(["b.py blocks", "copy.py baseline"]);
});

test("a tp finding is not soft-dismissed", async () => {
  const project = folder(scanned({ "a.py": APP }, { level: "warning", properties: { confidence: "low" } }));
  await giveVerdict(project, "tp");
  expect(await decide(project, { failOn: "low" })).toMatchObject({ gate: "fail", first: { softDismissed: false } });
});

describe("verdicts from two branches that merge", () => {
  const LOG = ".reprieve/feedback.jsonl";

  /** Gives a verdict on a branch that has not seen the project's, at this instant, and merges its log. */
  async function merge(project, verdict, at) {
    const branch = folder(scanned({ "a.py": APP }));
    await giveVerdict(branch, verdict);
    return project.write({ [LOG]: `${project.read(LOG)}${JSON.stringify({ ...branch.json(LOG), at })}\n` });
  }

  test.each([
    ["tp", 1, "open"],
    ["tp", 0, "open"],
    ["tp", -1, "suppressed"],
    ["known", 1, "suppressed"],
  ])("%s given %i ms after an fp leaves the finding %s, after a rename too", async (verdict, lead, state) => {
    const project = folder(scanned({ "a.py": APP }));
    const { decision } = await giveVerdict(project, "fp");
    await merge(project, verdict, new Date(Date.parse(decision.at) + lead).toISOString());
    expect((await decide(project)).states).toEqual([state]);
    expect((await decide(project.write(scanned({ "a.py": null, "b.py": APP })))).states).toEqual([state]);
  });

  test("a plain dismissal outlasts a later tp", async () => {
    const project = folder(scanned({ "a.py": APP }));
    await dismissIn(project, { as: "accepted-risk" });
    expect((await decide(await merge(project, "tp", "2027-01-16T00:00:00.000Z"))).states).toEqual(["suppressed"]);
  });
});

test.each([
  ["false-positive", "fp"],
  ["accepted-risk", "known"],
])("dismissing as %s logs the verdict %s", async (as, verdict) => {
  const project = folder(scanned({ "a.py": APP }));
  await dismissIn(project, { as });
  expect(project.json(".reprieve/feedback.jsonl")).toMatchObject({ verdict, note: "Admins only" });
});

test("a tp that was logged without an identity still holds by its id", async () => {
  const project = await baselined({ "a.py": APP });
  await giveVerdict(project, "tp");
  const { identity, ...rest } = project.json(".reprieve/feedback.jsonl");
  expect(identity).toBeDefined();
  expect(await effects(project.write({ ".reprieve/feedback.jsonl": `${JSON.stringify(rest)}\n` }))).toEqual([
    "a.py blocks",
  ]);
});

test("a tp does not pass to a new copy when the scan leaves out the original", async () => {
  const project = folder(scanned({ "a.py": APP }));
  await giveVerdict(project, "tp");
  expect((await baseline(workspaceOf(project.write(scanned({ "b.py": APP }))), { sarif: ["scan.sarif"] })).added).toBe(
    1,
  );
});
