import { describe, expect, test } from "@jest/globals";
import { genericHold, hearing, KEY, REPORT, specificHolds } from "./hearing.ts";
import { body, checked, HANGS, httpError, REFUSES, RUNS_ON, says, sweep } from "./scripted-model.ts";

describe.each([
  ["anthropic", "ANTHROPIC_API_KEY"],
  ["openai-compatible", "OPENAI_API_KEY"],
])("through the %s SDK", (provider, variable) => {
  test("a refusal, a cut, a malformed answer or a server error makes that check UNCERTAIN, and the run goes on", async () => {
    const faults = [
      REFUSES,
      RUNS_ON,
      says("It holds, trust me."),
      checked("PROBABLY"),
      body("<html>"),
      httpError(500, "down"),
    ];
    const given = new Map();
    const check = ({ reason }) => {
      if (!given.has(reason)) given.set(reason, faults.shift());
      return given.get(reason);
    };
    const { judge, model, project } = await hearing({ check }, undefined, provider);
    const ran = await judge("--text", REPORT);
    expect(ran.first).toMatchObject({ ruling: "UNEXAMINED", dismiss: null });
    expect(ran.first.checks.map((each) => each.result)).toEqual(Array(6).fill("UNCERTAIN"));
    for (const cause of ["refused", "cut short", "not JSON", "fit its schema", "provider's format", "500"]) {
      expect(ran.first.gaps.join("\n")).toContain(cause);
    }
    expect(model.of("check")).toHaveLength(8);
    expect(project.read("validated_issues/ISSUE-1.md")).toContain("could not be examined");
    expect(ran.code).toBe(2);
  });

  test("a step that times out is UNCERTAIN, and the rest still give a ruling", async () => {
    const { judge } = await hearing({ roles: HANGS }, undefined, provider);
    const ran = await judge("--text", REPORT, "--timeout", "2");
    expect(ran.first).toMatchObject({ ruling: "VALID", gaps: ["roles: the call timed out"] });
  });

  test("a bad key stops the run at the first call, and is not shown", async () => {
    const { plain, model, project } = await hearing(
      { all: httpError(401, `Incorrect key ${KEY}`) },
      undefined,
      provider,
    );
    const ran = await plain("--text", REPORT, { env: { [variable]: KEY } });
    expect(ran.stderr).toContain(`refused the key in ${variable}`);
    expect(ran.stderr).not.toContain(KEY);
    expect([ran.code, model.calls.length, project.exists("validated_issues")]).toEqual([2, 1, false]);
    expect(JSON.stringify(model.calls[0].headers)).toContain(KEY);
  });

  test("a redirect is not followed", async () => {
    const elsewhere = (await hearing()).model;
    const all = httpError(307, "moved", { location: `${elsewhere.url}/messages` });
    const ran = await (await hearing({ all }, undefined, provider)).plain("--text", REPORT);
    expect([ran.code, elsewhere.calls.length]).toEqual([2, 0]);
  });
});

test("a rate limit is waited out", async () => {
  const limits = [httpError(429, "slow down")];
  expect((await (await hearing({ sweep: () => limits.pop() })).rule()).gaps).toEqual([]);
});

test("an unknown model stops the run", async () => {
  const ran = await (await hearing({ all: httpError(404, "no such model") })).plain("--text", REPORT);
  expect(ran).toMatchObject({ code: 2, stderr: expect.stringContaining("does not serve fast") });
});

test("a model that the account's data retention rules out stops the run", async () => {
  const { plain, model } = await hearing({ all: httpError(400, "This model requires 30-day data retention.") });
  const ran = await plain("--text", REPORT);
  expect([ran.code, ran.stderr, model.calls.length]).toEqual([2, expect.stringContaining("--model"), 1]);
});

test("a web search that is refused leaves a gap, and is not taken for one that found nothing", async () => {
  const claims = sweep({ outsideClaims: [{ protocol: "ERC-20", claim: "Transfers call a hook." }] });
  const { judge } = await hearing({ sweep: claims, "web-search": REFUSES }, undefined, "anthropic");
  const { gaps } = (await judge("--text", REPORT, "--web-search")).first;
  expect(gaps).toEqual(["research: the web search failed: the model refused"]);
});

test("a server that is down leaves the finding unexamined", async () => {
  const { judge, model } = await hearing();
  await model.close();
  const ran = await judge("--text", REPORT);
  expect(ran).toMatchObject({ code: 2, first: { ruling: "UNEXAMINED" }, usage: { calls: 1 } });
  expect(ran.problems).toMatchObject([{ code: "judge-unreachable" }]);
});

test.each(["context", "sweep", "roles", "select", "generate", "filter"])("the run goes on without %s", async (step) => {
  const ruling = await (await hearing({ [step]: REFUSES })).rule();
  expect(ruling).toMatchObject({ ruling: "VALID", gaps: [`${step}: the model refused`] });
});

test.each([
  ["confirmation", genericHold()],
  ["neutral-judge", specificHolds],
])("reasons that hold do not make it INVALID when %s fails, and the next run tries again", async (step, check) => {
  const { rule, model } = await hearing({ check, [step]: says("INVALID") });
  expect(await rule()).toMatchObject({ ruling: "VALID", gaps: [`${step}: the answer was not JSON`] });
  model.script[step] = undefined;
  expect(await rule()).toMatchObject({ cached: false, gaps: [] });
});

test("the budget is never passed, and an examination that it cuts short gives no ruling", async () => {
  const { judge, model } = await hearing({ check: genericHold() });
  const ran = await judge("--text", REPORT, "--max-calls", "9");
  expect(model.calls).toHaveLength(9);
  expect(ran).toMatchObject({ code: 2, first: { ruling: "UNEXAMINED" }, problems: [{ code: "judge-budget-spent" }] });
});

test("a compatible server needs no key, may lack schemas, and may wrap its answers", async () => {
  const { rule, model } = await hearing({
    all: ({ sent }) => {
      if (sent.max_tokens) return httpError(400, "Use 'max_completion_tokens' instead.");
      return sent.response_format && httpError(400, "This response_format type is unavailable");
    },
    check: says(`<think>{hm}</think>\n\`\`\`json\n${JSON.stringify({ next: checked("FAILS") })}\n\`\`\``),
  });
  expect(await rule()).toMatchObject({ ruling: "VALID", gaps: [] });
  expect(model.calls).toHaveLength(14);
  expect(model.calls.at(-1).sent.max_completion_tokens).toBe(25_000);
  expect(model.calls[0].headers.authorization).toBeUndefined();
});

test("every schema meets the rules of strict structured output", async () => {
  const { rule, model } = await hearing({ check: genericHold() });
  await rule();
  const visit = (node) => {
    if (typeof node !== "object" || node === null) return;
    expect(Object.keys(node).filter((key) => ["oneOf", "allOf", "$ref", "default", "reasoning"].includes(key))).toEqual(
      [],
    );
    if (node.type === "object")
      expect(node).toMatchObject({ additionalProperties: false, required: Object.keys(node.properties) });
    Object.values(node).forEach(visit);
  };
  for (const { sent } of model.calls) {
    expect(sent.response_format.json_schema).toMatchObject({ strict: true, schema: { type: "object" } });
    visit(sent.response_format.json_schema.schema);
  }
});
