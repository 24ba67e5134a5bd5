import { reconfirm } from "../../src/commands/dismiss.ts";
import { Review } from "../../src/commands/review.ts";
import { LIMITS } from "../../src/model/limits.ts";
import { dismissalOf, revocationOf } from "../../src/triage/decide.ts";
import { subjectOf } from "../../src/triage/subject.ts";
import { dismissIn, scanned } from "../support/dismissing.ts";
import { result, sarif } from "../support/fixtures.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";
import { TODAY } from "../support/project.ts";
import { APP } from "./giving.ts";

const CRITICAL = { properties: { severity: "critical" } };
const LONG = "r".repeat(30);
const EDITED = APP.replace("check", "log");
const OCCASION = { by: { name: "Test User", source: "claimed" }, at: `${TODAY}T12:00:00.000Z`, commit: null };
const refusal = (code) => ({ problems: [{ code }] });

async function renew(project, request = {}, today = TODAY) {
  const { checked } = await decide(project, { today });
  return reconfirm(workspaceOf(project, today), new Review(checked, new Set()), checked.report.outcomes, request);
}

/** As a comment on a pull request does it, where nothing has checked the request before. */
async function dismissByComment(project, reason) {
  const { report, survey } = (await decide(project)).checked;
  const request = { reason, as: "false-positive", via: "dismiss", force: true, reviewBy: null, maxReviewDays: null };
  return dismissalOf(await subjectOf(report.outcomes[0], survey), request, OCCASION);
}

test.each([
  ["no word in its reason", {}, { reason: " ... " }, "reason-required"],
  ["too long a reason", {}, { reason: "r".repeat(LIMITS.reasonLength + 1) }, "too-large"],
  ["a date that has passed", {}, { reviewBy: "2027-01-14" }, "invalid-date"],
  ["a critical finding and no --force", CRITICAL, { reason: LONG }, "critical-finding"],
  ["a critical finding and a short reason", CRITICAL, { reason: LONG.slice(1), force: true }, "critical-finding"],
])("a dismissal with %s is refused, and hides nothing", async (_, fields, request, code) => {
  const project = folder(scanned({ "a.py": APP }, fields));
  await expect(dismissIn(project, request)).rejects.toMatchObject(refusal(code));
  expect((await decide(project)).states).toEqual(["open"]);
});

test.each([
  ["the longest reason", {}, { reason: "r".repeat(LIMITS.reasonLength) }],
  ["today as its date", {}, { reviewBy: TODAY }],
  ["a critical finding, --force and 30 characters", CRITICAL, { reason: LONG, force: true }],
])("a dismissal with %s holds", async (_, fields, request) => {
  const project = folder(scanned({ "a.py": APP }, fields));
  await dismissIn(project, request);
  expect((await decide(project)).first).toMatchObject({ state: "suppressed", suppression: { on: TODAY } });
});

test("a comment cannot pad a critical finding's reason with spaces, or dismiss from a stale scan", async () => {
  const project = folder(scanned({ "a.py": APP }, CRITICAL));
  await expect(dismissByComment(project, `ok${" ".repeat(30)}`)).rejects.toMatchObject(refusal("critical-finding"));
  project.write({ "a.py": APP.replace("eval", "exec") });
  await expect(dismissByComment(project, LONG)).rejects.toMatchObject(refusal("stale-scan"));
});

test.each([
  ["a file that is not there", {}, result("no-eval", "gone.py", 1)],
  ["a binary file", { "a.bin": Buffer.from([0, 1, 0, 0, 2, 0xff, 0]) }, result("no-eval", "a.bin", 1)],
  ["no file", {}, result("no-eval", "", 1, { locations: [] })],
])("a finding in %s cannot be hidden for ever", async (_, files, found) => {
  const project = folder({ ...files, "scan.sarif": sarif([found]) });
  await expect(dismissIn(project)).rejects.toMatchObject(refusal("review-date-required"));
});

test("reconfirming replaces the old dismissal and keeps its date, so undoing the edit hides nothing", async () => {
  const project = folder(scanned({ "a.py": APP }));
  await dismissIn(project, { reviewBy: TODAY });
  await renew(project.write(scanned({ "a.py": EDITED })));
  expect((await decide(project)).first).toMatchObject({ state: "suppressed", suppression: { reviewBy: TODAY } });
  expect((await decide(project.write(scanned({ "a.py": APP })))).states).toEqual(["resurfaced"]);
});

test("a dismissal without a date is reconfirmed without one", async () => {
  const project = folder(scanned({ "a.py": APP }));
  await dismissIn(project);
  await renew(project.write(scanned({ "a.py": EDITED })));
  expect((await decide(project)).first).toMatchObject({ state: "suppressed", suppression: { reviewBy: null } });
});

test("an expired dismissal is reconfirmed only with a new date, within max-review-days", async () => {
  const project = folder({ ...scanned({ "a.py": APP }), ".reprieve.yml": "max-review-days: 30\n" });
  await dismissIn(project, { reviewBy: TODAY });
  const today = "2027-01-16";
  await expect(renew(project, {}, today)).rejects.toMatchObject(refusal("review-date-required"));
  await expect(renew(project, { reviewBy: TODAY }, today)).rejects.toMatchObject(refusal("invalid-date"));
  await expect(renew(project, { reviewBy: "2027-03-01" }, today)).rejects.toMatchObject(refusal("review-too-far"));
  await renew(project, { reviewBy: "2027-02-01" }, today);
  expect((await decide(project, { today })).states).toEqual(["suppressed"]);
});

test("a finding that has become critical is never reconfirmed", async () => {
  const project = folder(scanned({ "a.py": APP }));
  await dismissIn(project, { reason: LONG });
  await expect(renew(project.write(scanned({ "a.py": APP }, CRITICAL)))).rejects.toThrow("never reconfirmed");
});

test("a revocation is the same whatever order its targets are given in", () => {
  const revocation = revocationOf(["D-2", "D-1"], " Real ", OCCASION);
  expect(revocation).toMatchObject({ ...OCCASION, kind: "revocation", revokes: ["D-1", "D-2"], reason: "Real" });
  expect(revocationOf(["D-1", "D-2"], "Real", OCCASION)).toEqual(revocation);
});

test("--no-ignore shows a dismissed finding, and it blocks", async () => {
  const project = folder(scanned({ "a.py": APP }));
  await dismissIn(project);
  expect(await decide(project, { noIgnore: true })).toMatchObject({ gate: "fail", states: ["open"] });
});
