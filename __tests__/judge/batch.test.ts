import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import * as csv from "../../src/judge/csv.ts";
import { DIST, ENV, run } from "../support/project.ts";
import { hearing, REPORT, VAULT } from "./hearing.ts";
import { HANGS, roles, sweep } from "./scripted-model.ts";

const sheet = (size) =>
  ["Number,Title,Summary", ...Array.from({ length: size }, (_, n) => `${n + 1},Report ${n + 1},"${REPORT}"`)].join(
    "\n",
  );
const withSheet = (content) => ({ "src/Vault.sol": VAULT, "reports.csv": content });
const readReports = (file, text) => csv.readReports(file, text, (cell) => cell);
const numberOf = (call) => Number(/Report (\d+)\nHigh/.exec(call.turns[0])[1]);
const quick = () => ({ roles: roles("owner", "bad-faith", true) });

describe("CSV as spreadsheets save it", () => {
  test.each([
    ["commas", 'Number,Title,Summary\n1,Café,"a, b;\n""c"""\n'],
    ["semicolons, a mark and CRLF", '\ufeffNUMBER;title; Summary \r\n1;Café;"a, b;\r\n""c"""\r\n;;\r\n'],
    ["tabs and old line ends", 'Number\tTitle\tSummary\r1\tCafé\t"a, b;\r""c"""'],
    ["a title row and other columns", '"Audit, round 2";;;\n\nSummary;Who;Title;Number\n"a, b;\n""c""";x;Café;1'],
    ["a separator hint and quoted headings", 'sep=;\n"Number";"Title";"Summary"\n"1";"Café";"a, b;\n""c"""'],
  ])("%s", (_, text) => {
    expect(readReports("r.csv", text)).toMatchObject({
      subjects: [{ id: "1", text: 'Café\na, b;\n"c"' }],
      problems: [],
    });
  });

  test("an empty summary is skipped, with its line", () => {
    const { subjects, problems } = readReports(
      "r.csv",
      'Number,Title,Summary,Severity\n1,A,"x\ny",Medium\n\n2,B, \n3,C',
    );
    expect(subjects).toMatchObject([{ id: "1", claimed: 5 }]);
    expect(problems).toMatchObject([5, 6].map((line) => ({ level: "warning", code: "empty-summary", line })));
  });

  test.each([
    ["Id,Name\n1,2", "no row has the headings"],
    ["", "no row has the headings"],
    ['Number,Title,Summary\n1,A,"open\n2,B,c', "Quote Not Closed"],
    ["Number,Title,Summary\n1,A,first, second", "more cells than the header"],
    ["Number,Title,Summary,summary\n1,A,b,c", "two columns"],
  ])("%j is refused", (text, message) => {
    expect(() => readReports("r.csv", text)).toThrow(message);
  });
});

test("a Number cannot choose a path, or overwrite another's result", async () => {
  const rows = ["../../x", "/tmp/y", "..", "a\\b", "H-1", "h-1", ""].map((number) => `${number};Café;${REPORT}`);
  const saved = Buffer.from(`\ufeffNumber;Title;Summary\r\n${rows.join("\r\n")}`, "utf16le");
  const { judge, project } = await hearing(quick(), withSheet(saved));
  expect((await judge("--csv", "reports.csv")).rulings[0].title).toBe("Café");
  expect(project.list("validation_results")).toEqual(Array(7).fill(expect.stringMatching(/^ISSUE-[\w-]+\.md$/)));
  expect(project.list("").join(" ")).toBe(".git reports.csv src validation_notes.md validation_results");
});

test("a batch runs five at a time, shows progress, and passes notes to later ones", async () => {
  let release = () => {};
  const fiveWaiting = new Promise((resolve) => {
    release = resolve;
  });
  const { plain, model, project } = await hearing(quick(), withSheet(sheet(7)));
  model.script.sweep = async () => {
    if (model.of("sweep").length === 5) release();
    await fiveWaiting;
  };
  const ran = await plain("--csv", "reports.csv");
  expect(model.calls.map((call) => call.step).join(" ")).toMatch(/^context( sweep){5}( roles){5} sweep/);
  expect(ran.stderr).toMatch(/\[1\/7\][\s\S]*\[7\/7\]/);
  const asked = (number) => model.of("roles").find((call) => numberOf(call) === number).turns[0];
  expect(asked(5)).not.toContain("Notes on other findings");
  expect(asked(6)).toContain("1 (Report 1): DOWNGRADED");
  expect(project.read("validation_notes.md")).toContain("Report 7");
  expect(project.read("validation_results/ISSUE-3.md")).toMatch(
    /## Verdict\s+DOWNGRADED\s+## Final Severity\s+Low\s+## Reasoning\s+It needs .*\s+## Exit Step\s+2 \(roles\)/,
  );
});

test("a batch that is killed resumes where it stopped", async () => {
  const { judge, model, project, flags } = await hearing(quick(), withSheet(sheet(7)));
  const child = spawn(process.execPath, [join(DIST, "cli.js"), "judge", "--csv", "reports.csv", ...flags], {
    cwd: project.root,
    env: ENV,
  });
  model.script.sweep = (call) => {
    if (numberOf(call) <= 5) return undefined;
    if (model.of("sweep").length === 7) child.kill("SIGKILL");
    return HANGS;
  };
  await once(child, "close");
  model.script.sweep = undefined;
  model.calls.length = 0;
  project.write({ "judge.log": "[5/7]" });
  const { rulings } = await judge("--csv", "reports.csv");
  expect(rulings.map((each) => each.cached)).toEqual([true, true, true, true, true, false, false]);
  expect(model.of("sweep").map(numberOf).sort()).toEqual([6, 7]);
  expect(model.of("roles")[0].turns[0]).toContain("1 (Report 1)");
  expect(project.list("validation_results")).toHaveLength(7);
});

test("a small budget finishes some reports, and the next run goes on with the rest", async () => {
  const { judge } = await hearing({}, withSheet(sheet(3)));
  const words = async () =>
    (await judge("--csv", "reports.csv", "--max-calls", "25")).rulings.map((each) => each.ruling);
  expect(await words()).toEqual(["VALID", "VALID", "UNEXAMINED"]);
  expect(await words()).toEqual(["VALID", "VALID", "VALID"]);
});

test("a written report comes from --text or stdin, gets the next number, and is judged again when the code changes", async () => {
  const { judge, project } = await hearing(quick());
  expect((await judge({ input: REPORT })).first).toMatchObject({ cached: false, file: "validated_issues/ISSUE-1.md" });
  expect((await judge("--text", "-", { input: REPORT })).first).toMatchObject({
    cached: true,
    file: "validated_issues/ISSUE-1.md",
  });
  project.write({ "src/Vault.sol": `${VAULT}\ncontract More {}` });
  expect((await judge("--text", REPORT)).first).toMatchObject({ cached: false, file: "validated_issues/ISSUE-2.md" });
});

test.each([
  [["--text", `too short${" ".repeat(60)}.`], "at least 50 characters"],
  [["--text", "x".repeat(50_001)], "50,000"],
  [["--text", REPORT, "--csv", "reports.csv"], "one kind of input"],
  [["--csv", "absent.csv"], "absent.csv"],
  [["--text", REPORT, "--max-calls", "many"], "--max-calls"],
  [["--text", REPORT, "--docs", "absent/"], "absent/"],
])("bad input is refused before any call (%#)", async (args, message) => {
  const { plain, model } = await hearing();
  expect(await plain(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(model.calls).toEqual([]);
});

test("the scorer prints false positives removed and real findings lost", async () => {
  const labels = ["false", "false", "real", "real", "real"];
  const rows = labels.map((label, n) => `${n + 1},Report ${n + 1},"${REPORT} Ghost.sol",${label}`);
  const script = { sweep: (call) => sweep({ file: [1, 3].includes(numberOf(call)) ? "Ghost.sol" : "" }) };
  const { judge, project } = await hearing(script, withSheet(["Number,Title,Summary,Label", ...rows].join("\n")));
  project.write({ "rulings.json": (await judge("--csv", "reports.csv")).stdout });
  const { stdout } = await run(process.execPath, [
    "bench/judge/score.mjs",
    project.path("reports.csv"),
    project.path("rulings.json"),
  ]);
  expect(stdout).toContain(
    "false positives removed: 1 of 2 (50%; 95% interval 9% to 91%)\nreal findings lost: 1 of 3 (33%",
  );
});
