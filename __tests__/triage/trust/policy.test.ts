import { baseline } from "../../../src/commands/baseline.ts";
import { reopen } from "../../../src/commands/reopen.ts";
import { reconcile } from "../../../src/triage/trust/proposals.ts";
import { dismissIn, scanned } from "../../support/dismissing.ts";
import { exception } from "../../support/fixtures.ts";
import { folder, workspaceOf } from "../../support/in-process.ts";
import { APP, giveVerdict } from "../giving.ts";
import { pull } from "./pull.ts";

const CODE = { "src/a.py": APP };
const FILE = "exceptions/a.yml";
const HIDDEN = { gate: "pass", states: ["suppressed"], kinds: [] };
const VISIBLE = { gate: "fail", states: ["open"], kinds: [] };

/** The edits hide nothing until they are accepted, and then they do. */
async function expectProposed(base, edits, kind) {
  const asked = await pull(base, edits);
  expect(asked).toMatchObject({ gate: "fail", states: [expect.not.stringMatching("suppressed")], kinds: [kind] });
  expect(await pull(base, edits, { accepted: asked })).toMatchObject({ ...HIDDEN, kinds: [kind] });
  return asked;
}

describe("exceptions", () => {
  test("a new one is proposed, and accepting it accepts no other", async () => {
    const accepted = await expectProposed(CODE, { [FILE]: exception({ paths: ["src/**"] }) }, "exception");
    expect(accepted.proposals[0].what).toBe("EXC-001 hides no-eval in src/** until 2027-06-01");
    for (const wider of [{}, { paths: ["src/**"], review_by: "2028-01-01" }])
      expect((await pull(CODE, { [FILE]: exception(wider) }, { accepted })).states).toEqual(["open"]);
  });

  test.each([
    ["is made active", { status: "inactive" }, {}],
    ["gets another rule", { check_id: "other" }, {}],
    ["loses its tool", { tool: "other" }, {}],
    ["loses its pattern", { code_pattern: "x" }, {}],
    ["gets another pattern", { code_pattern: "zz" }, { code_pattern: "." }],
    ["gets a further path", { paths: ["lib/**"] }, { paths: ["lib/**", "src/**"] }],
    ["is prolonged", { review_by: "2027-01-01" }, {}],
    ["gets a reason that is enough for a critical finding", { justification: "Constant" }, {}],
  ])("one that %s is proposed", async (_, before, after) => {
    await expectProposed({ ...CODE, [FILE]: exception(before) }, { [FILE]: exception(after) }, "exception");
  });

  test.each([
    ["gets a tool", {}, { tool: "scanner" }],
    ["gets a pattern", {}, { code_pattern: "eval" }],
    ["loses a path", { paths: ["lib/**", "src/**"], tool: "scanner" }, { paths: ["src/**"], tool: "scanner" }],
    ["is shortened", { code_pattern: "eval" }, { code_pattern: "eval", review_by: "2027-05-01" }],
    ["is reworded", { justification: "Constant" }, { justification: "A constant" }],
  ])("one that %s needs no acceptance", async (_, before, after) => {
    expect(await pull({ ...CODE, [FILE]: exception(before) }, { [FILE]: exception(after) })).toMatchObject(HIDDEN);
  });

  test("one that is deleted or switched off, here or on the default branch, hides nothing", async () => {
    const base = { ...CODE, [FILE]: exception() };
    expect(await pull(base, {})).toMatchObject(HIDDEN);
    expect(await pull(base, { [FILE]: null })).toMatchObject(VISIBLE);
    expect(await pull(base, { [FILE]: exception({ status: "inactive", review_by: "2029-01-01" }) })).toMatchObject(
      VISIBLE,
    );
    expect(await pull(base, {}, { tip: CODE })).toMatchObject(VISIBLE);
    expect(await pull(CODE, { [FILE]: exception() }, { tip: base })).toMatchObject(HIDDEN);
  });

  test("a proposal fails the gate even when nothing blocks", async () => {
    expect(await pull({}, { [FILE]: exception() })).toMatchObject({ gate: "fail", states: [] });
  });

  test("only a broken exception that was there before is excused", async () => {
    const broken = { [FILE]: exception({ review_by: "soon" }) };
    expect(await pull(broken, {})).toMatchObject({ gate: "pass", problems: [{ level: "warning" }] });
    expect((await pull({}, broken)).gate).toBe("error");
    expect((await pull(broken, { "exceptions/b.yml": "id: [" })).gate).toBe("error");
    expect((await pull({ ".reprieve.yml": "fail-on: never ever\n" }, {})).gate).toBe("error");
    const shared = { ".reprieve.yml": "exception-folders: [shared]\n", "shared/a.yml": broken[FILE] };
    expect((await pull(shared, {})).gate).toBe("pass");
  });
});

describe("the ignore file", () => {
  const ignoring = (text) => ({ ".reprieveignore": text });

  test.each([
    ["a new line", "lib/\n", "lib/\nsrc/\n"],
    ["a negation taken out", "*.py\n!a.py\n", "*.py\n"],
    ["a negation moved up", "*.py\n!a.py\n", "!a.py\n*.py\n"],
  ])("%s is proposed", async (_, before, after) => {
    await expectProposed({ ...CODE, ...ignoring(before) }, ignoring(after), "ignore-line");
  });

  test.each([
    ["a line taken out", "lib/\nsrc/\n", "lib/\n", VISIBLE],
    ["every line taken out", "*.py\n", "", VISIBLE],
    ["a new negation", "*.py\n", "*.py\n!a.py\n", VISIBLE],
    ["a new order with no negation", "lib/\nsrc/\n", "src/\nlib/\n", HIDDEN],
    ["a line taken out beside a negation", "lib/\n*.py\n!b.py\n", "*.py\n!b.py\n", HIDDEN],
  ])("%s holds at once", async (_, before, after, expected) => {
    expect(await pull({ ...CODE, ...ignoring(before) }, ignoring(after))).toMatchObject(expected);
  });

  test("accepting one line does not let another through, or the same lines in another order", async () => {
    const one = await pull(CODE, ignoring("lib/\n"));
    expect((await pull(CODE, ignoring("lib/\nsrc/\n"), { accepted: one })).states).toEqual(["open"]);
    const negated = await pull(CODE, ignoring("*.py\n!a.py\n"));
    expect((await pull(CODE, ignoring("!a.py\n*.py\n"), { accepted: negated })).states).toEqual(["open"]);
  });

  test("it is the default branch's as it stands now", async () => {
    const base = { ...CODE, ...ignoring("src/\n") };
    expect(await pull(base, {}, { tip: CODE })).toMatchObject(VISIBLE);
    expect((await pull(base, ignoring("src/\nlib/\n"), { tip: CODE, accepted: true })).states).toEqual(["open"]);
    expect(await pull(CODE, {}, { tip: base })).toMatchObject(HIDDEN);
    const negated = { ...CODE, ...ignoring("*.py\n!a.py\n") };
    expect(await pull(CODE, ignoring("*.py\n"), { tip: negated })).toMatchObject(VISIBLE);
  });

  test("a move into an ignored path is proposed, and a move or a new file within one is not", async () => {
    const base = { ...CODE, ...ignoring("lib/\n") };
    const accepted = await expectProposed(base, { "lib/a.py": { from: "src/a.py" } }, "ignore-line");
    const edited = { "lib/a.py": { from: "src/a.py", text: `${APP}x = 1\n` } };
    expect((await pull(base, edited, { accepted })).states).toEqual(["open"]);
    expect(await pull(base, { "src/b.py": { from: "src/a.py" } })).toMatchObject(VISIBLE);
    expect(await pull(base, { "lib/a.py": { from: "src/a.py" }, ...ignoring("") })).toMatchObject(VISIBLE);
    expect(await pull(ignoring("lib/\n"), { "lib/a.py": APP })).toMatchObject(HIDDEN);
    const within = { "lib/a.py": APP, ...ignoring("lib/\n") };
    expect(await pull(within, { "lib/b.py": { from: "lib/a.py" } })).toMatchObject(HIDDEN);
  });
});

describe("records", () => {
  const stored = (project, ...names) => Object.fromEntries(names.map((name) => [name, project.read(name)]));
  const fileOf = ({ id }) => `.reprieve/decisions/${id}.yml`;
  const [BASELINE, LOG] = [".reprieve/baseline.jsonl", ".reprieve/feedback.jsonl"];

  async function dismissed(project = folder(scanned(CODE)), request = {}) {
    const [{ dismissal }] = await dismissIn(project, request);
    return { project, dismissal, files: stored(project, fileOf(dismissal)) };
  }

  async function baselined(files) {
    const project = folder(scanned(files));
    await baseline(workspaceOf(project), { sarif: ["scan.sarif"] });
    return project;
  }

  test("a new dismissal is proposed, and so is an edit to an accepted one", async () => {
    const { files, dismissal } = await dismissed(undefined, { reviewBy: "2027-02-01" });
    const accepted = await expectProposed(CODE, files, "decision");
    expect(accepted.outcomes[0].considered).toMatchObject([{ result: "proposed" }]);
    expect(accepted.proposals[0].origin.file).toBe(fileOf(dismissal));
    const prolonged = { [fileOf(dismissal)]: files[fileOf(dismissal)].replace("2027-02-01", "2029-02-01") };
    expect((await pull(CODE, prolonged, { accepted })).states).toEqual(["open"]);
    await expectProposed({ ...CODE, ...files }, prolonged, "decision");
    expect(await pull({ ...CODE, ...files }, { [fileOf(dismissal)]: null })).toMatchObject(VISIBLE);
  });

  test("a proposed renewal leaves the old dismissal standing, and deleting a renewal is proposed", async () => {
    const old = await dismissed();
    const renewed = await dismissed(old.project, { reason: "Constant", reviewBy: "2027-02-01" });
    expect((await pull({ ...CODE, ...old.files }, renewed.files)).outcomes[0].suppression.id).toBe(old.dismissal.id);
    const both = { ...CODE, ...old.files, ...renewed.files };
    expect((await pull(both, { [fileOf(renewed.dismissal)]: null })).kinds).toEqual(["decision"]);
  });

  test("a revocation holds at once, and deleting it is proposed unless its dismissal goes too", async () => {
    const { project, dismissal, files } = await dismissed();
    const [{ revocation }] = await reopen(workspaceOf(project), { ids: [dismissal.id], sarif: ["scan.sarif"] });
    const revoked = stored(project, fileOf(revocation));
    expect(await pull({ ...CODE, ...files }, revoked)).toMatchObject(VISIBLE);
    const base = { ...CODE, ...files, ...revoked };
    await expectProposed(base, { [fileOf(revocation)]: null }, "decision");
    expect(await pull(base, { [fileOf(revocation)]: null, [fileOf(dismissal)]: null })).toMatchObject(VISIBLE);
  });

  test("a new baseline entry is proposed, and accepting it accepts no other", async () => {
    const entries = stored(await baselined(CODE), BASELINE);
    const accepted = await pull(CODE, entries);
    expect(accepted).toMatchObject({ kinds: ["baseline"], outcomes: [{ blocking: true }] });
    expect((await pull(CODE, entries, { accepted })).gate).toBe("pass");
    const raised = { [BASELINE]: entries[BASELINE].replace('"severity":7', '"severity":10') };
    expect((await pull(CODE, raised, { accepted })).outcomes).toMatchObject([{ blocking: true }]);
    expect((await pull({ ...CODE, ...entries }, raised)).kinds).toEqual(["baseline"]);
    expect(await pull({ ...CODE, ...entries }, {})).toMatchObject({ gate: "pass", kinds: [] });
    expect(await pull({ ...CODE, ...entries }, { [BASELINE]: null })).toMatchObject(VISIBLE);
  });

  test("of two baseline entries for twins, the one that is deleted stops covering at once", async () => {
    const twins = { "src/a.py": `${APP}    return eval(text)\n` };
    const entries = stored(await baselined(twins), BASELINE);
    const [line] = entries[BASELINE].split("\n");
    const edited = { "src/a.py": `\n${twins["src/a.py"]}` };
    const repeated = { [BASELINE]: `${line}\n`.repeat(2) };
    expect((await pull({ ...edited, ...entries }, { [BASELINE]: `${line}\n` })).gate).toBe("fail");
    expect((await pull({ ...edited, [BASELINE]: `${line}\n` }, repeated)).gate).toBe("fail");
  });

  test("a tp holds at once, and overturning or deleting it is proposed", async () => {
    const project = await baselined(CODE);
    const base = { ...CODE, ...stored(project, BASELINE) };
    const instead = folder(scanned(CODE));
    await giveVerdict(instead, "tp");
    await giveVerdict(project, "known");
    expect(await pull({ ...base, ...stored(project, LOG) }, { [LOG]: null })).toMatchObject({ gate: "pass" });
    expect(await pull({ ...base, ...stored(project, LOG) }, stored(instead, LOG))).toMatchObject(VISIBLE);
    await giveVerdict(project, "tp");
    const confirmed = stored(project, LOG);
    expect(await pull(base, confirmed)).toMatchObject(VISIBLE);
    expect(await pull({ ...base, ...confirmed }, {})).toMatchObject(VISIBLE);
    await giveVerdict(project, "known");
    for (const edits of [stored(project, LOG), { [LOG]: null }]) {
      const accepted = await pull({ ...base, ...confirmed }, edits);
      expect(accepted).toMatchObject({ kinds: ["decision"], outcomes: [{ blocking: true }] });
      expect((await pull({ ...base, ...confirmed }, edits, { accepted })).gate).toBe("pass");
    }
  });
});

test("a finding names the exception that is proposed for it, and one that misses is not called proposed", async () => {
  const resultOf = async (fields) => (await pull(CODE, { [FILE]: exception(fields) })).outcomes[0].considered[0].result;
  expect(await resultOf({})).toBe("proposed");
  expect(await resultOf({ code_pattern: "zz" })).toBe("missed");
});

test("a copy of a trusted record is an addition, and deleting one of two copies leaves one", () => {
  const sides = (base, offered) => reconcile({ trusted: base, base, offered }, ({ key }) => key);
  const [one, two] = [[{ key: "a" }], [{ key: "a" }, { key: "a" }]];
  expect(sides(one, two)).toEqual({ kept: one, removed: [], added: one });
  expect(sides(two, one)).toEqual({ kept: one, removed: one, added: [] });
});
