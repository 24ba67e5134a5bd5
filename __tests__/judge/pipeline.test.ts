import { describe, expect, test } from "@jest/globals";
import { genericHold, hearing, isSpecific, LOCK, REPORT, specificHolds, VAULT } from "./hearing.ts";
import { checked, looks, neutral, roles, sweep } from "./scripted-model.ts";

const results = (ruling) => ruling.checks.map((check) => check.result);

describe.each(["anthropic", "openai-compatible"])("through the %s SDK", (provider) => {
  test("a finding is VALID when none of six reasons holds, and the cost is reported", async () => {
    const { judge, model } = await hearing({ sweep: sweep({ severity: "high" }) }, undefined, provider);
    const ran = await judge("--text", REPORT);
    expect(ran.first).toMatchObject({ ruling: "VALID", severity: 7, exitStep: "checks", gaps: [], dismiss: null });
    expect(results(ran.first)).toEqual(Array(6).fill("FAILS"));
    expect(ran.usage).toEqual({ calls: 12, inputTokens: 1200, outputTokens: 120 });
    expect(model.of("select")[0].sent.model).toBe("fast");
    expect(model.of("check")[0].sent.model).toBe("strong");
    expect(ran.stderr).toContain(`sent to ${new URL(model.url).origin}`);
    expect(ran.code).toBe(0);
  });

  test("a checker reads and searches before it answers, and confirmed generic reasons make it INVALID", async () => {
    const lookups = looks({ tool: "read", path: "./src/Vault.sol", line: 5 }, { tool: "search", text: "NONREENTRANT" });
    const check = (call) => (call.turns.length === 1 ? lookups : genericHold()(call));
    const { rule, model, project } = await hearing({ check }, undefined, provider);
    expect(await rule()).toMatchObject({ ruling: "INVALID", severity: null, exitStep: "confirmation" });
    const shown = model.of("check").at(-1).turns[2];
    expect(shown).toContain("6|         balances[msg.sender] = 0;");
    expect(shown).toContain("src/Vault.sol:4| function withdraw()");
    expect(model.of("neutral-judge")).toEqual([]);
    expect(project.read("validated_issues/ISSUE-1.md")).toMatch(/HOLDS[\s\S]*external nonReentrant[\s\S]*FAILS/);
  });
});

describe("the sweep", () => {
  test("asks for what a report lacks", async () => {
    const { rule, model } = await hearing({
      sweep: sweep({ states: { place: false, mechanism: true, impact: false } }),
    });
    const ruling = await rule();
    expect(ruling).toMatchObject({ ruling: "INCOMPLETE", exitStep: "sweep" });
    expect(ruling.reasoning).toMatch(/a place .* and an impact/);
    expect(model.of("roles")).toEqual([]);
  });

  test.each([
    [{ file: "src/Ghost.sol:12" }, "the file src/Ghost.sol"],
    [{ file: "Vault.sol", function: "Vault.sweepAll(address)" }, "the function sweepAll"],
  ])("rules INVALID on a place that does not exist: %j", async (named, said) => {
    const { rule } = await hearing({ sweep: sweep(named) });
    const ruling = await rule(`${REPORT} See src/Ghost.sol:12 and Vault.sweepAll(address).`);
    expect(ruling).toMatchObject({ ruling: "INVALID", exitStep: "sweep", reasoning: expect.stringContaining(said) });
  });

  test.each([
    ["that only the model made up", { file: "Ghost.sol", function: "haunt" }],
    ["in another folder and letter case", { file: "contracts/vault.sol" }],
    ["that is a contract and its function", { file: "Vault.withdraw", function: "withdraw" }],
    ["that is a contract's member", { file: "Vault.withdraw" }],
    ["of a file that is ignored", { file: "Hidden.sol", function: "tucked" }],
  ])("does not hold against a report a name %s", async (_, named) => {
    const files = { "src/Vault.sol": VAULT, "gen/Hidden.sol": "function tucked() {}", ".reprieveignore": "gen/" };
    const { rule } = await hearing({ sweep: sweep(named) }, files);
    expect((await rule(`${REPORT} contracts/vault.sol Vault.withdraw Hidden.sol tucked`)).ruling).toBe("VALID");
  });

  test("rules INVALID on a contradiction only when both halves are in the report", async () => {
    const { rule } = await hearing({
      sweep: sweep({ contradiction: ["can be re-entered", "It cannot be called twice"] }),
    });
    expect((await rule()).ruling).toBe("VALID");
    expect(await rule(`${REPORT} It cannot be called twice.`)).toMatchObject({ ruling: "INVALID", exitStep: "sweep" });
  });

  test("flags a file that is out of scope, and shows the code all the same", async () => {
    const { judge, model } = await hearing({ sweep: sweep({ file: "src/Vault.sol", function: "withdraw" }) });
    const { first } = await judge("--text", REPORT, "--scope", "core/**");
    expect(first).toMatchObject({ ruling: "VALID", flags: ["src/Vault.sol is out of scope."] });
    expect(model.of("check")[0].turns[0]).toContain("4|     function withdraw()");
  });

  test("with no source goes on with the text, and every checker is UNCERTAIN", async () => {
    const check = (call) =>
      checked(isSpecific(call) ? "FAILS" : "HOLDS", [{ path: "README.md", line: 1, quote: "Some notes" }]);
    const { rule } = await hearing({ sweep: sweep({ file: "src/Vault.sol" }), check }, { "README.md": "Some notes" });
    const ruling = await rule();
    expect(ruling).toMatchObject({ ruling: "VALID", flags: [expect.stringContaining("only its text")] });
    expect(results(ruling)).toEqual(Array(6).fill("UNCERTAIN"));
  });
});

describe("roles", () => {
  test.each([
    [roles("owner", "bad-faith", true), { ruling: "DOWNGRADED", severity: 3, exitStep: "roles", checks: [] }],
    [roles("timelock", "bad-faith"), { ruling: "DOWNGRADED", severity: 3, exitStep: "checks" }],
    [roles("council", "bad-faith", true), { ruling: "VALID", severity: 7, exitStep: "checks" }],
    [roles("owner", "honest", true), { ruling: "VALID", severity: 7, flags: [] }],
    [roles("keeper", "bad-faith", true), { ruling: "VALID", severity: 7, flags: [expect.stringContaining("keeper")] }],
  ])("%j", async (answer, expected) => {
    expect(await (await hearing({ roles: answer })).rule()).toMatchObject(expected);
  });

  test("a project names its own trusted roles", async () => {
    const files = { "src/Vault.sol": VAULT, ".reprieve.yml": "judge:\n  trusted-roles: [keeper]\n" };
    expect((await (await hearing({ roles: roles("keeper", "bad-faith", true) }, files)).rule()).exitStep).toBe("roles");
  });
});

describe("reasons", () => {
  test("generated reasons that repeat selected ones are dropped, and a reason picked twice is tested once", async () => {
    const { rule, model } = await hearing({
      select: { ids: ["impact/placeholder", "impact/placeholder", "guard/access"] },
      generate: {
        reasons: ["the supposed secret is a placeholder, or a public identifier", "Same.", "New.", "Newer."],
      },
      filter: { ids: ["specific-3", "specific-2"] },
    });
    const { checks } = await rule();
    expect(checks.map((check) => check.id)).toEqual(["impact/placeholder", "guard/access", "specific-3", "specific-2"]);
    expect(checks[2].reason).toBe("Newer.");
    expect(model.of("filter")[0].turns[0]).not.toContain("placeholder, or");
  });

  test("a contract gets the contract library, with the project's own reasons", async () => {
    const { rule, model } = await hearing(
      { sweep: sweep({ file: "src/Vault.sol" }), select: { ids: ["ours/sequencer"] } },
      {
        "src/Vault.sol": VAULT,
        ".reprieve.yml": "judge:\n  reasons: [reasons.yml]\n",
        "reasons.yml": "- id: ours/sequencer\n  text: Only our sequencer orders transactions.\n",
      },
    );
    expect((await rule()).checks[0].reason).toBe("Only our sequencer orders transactions.");
    const offered = model.of("select")[0].schema.properties.ids.items.enum;
    expect(offered.length).toBeGreaterThan(50);
    expect(offered).not.toContain("input/constant");
  });
});

describe("citations", () => {
  test("a HOLDS without a true citation is overruled", async () => {
    const cited = [
      [],
      [{ ...LOCK, quote: "external onlyOwner" }],
      [{ ...LOCK, line: 9 }],
      [{ ...LOCK, path: "src/Other.sol" }],
      [{ ...LOCK, quote: "{" }],
      [{ path: ".env", line: 1, quote: "MODE=production" }],
    ];
    const files = { "src/Vault.sol": VAULT, ".env": "MODE=production" };
    const ruling = await (await hearing({ check: () => checked("HOLDS", cited.pop()) }, files)).rule();
    expect(ruling.ruling).toBe("VALID");
    expect(ruling.checks.map((check) => check.overruled)).toEqual(
      Array(6).fill(expect.stringContaining("no true citation")),
    );
  });

  test("a true quote that is a line off, numbered or wrapped is put right", async () => {
    const quote = "5| uint256 amount = balances[msg.sender];\n6|   balances[msg.sender] = 0;";
    const ruling = await (await hearing({ check: genericHold({ ...LOCK, quote }) })).rule();
    expect(ruling.checks[0].citations).toMatchObject([{ line: 5, verified: true }]);
  });

  test("a checker that keeps looking is made to answer", async () => {
    const check = (call) => (call.schema.properties.next ? looks({ tool: "search", text: "x" }) : checked("FAILS"));
    const { rule, model } = await hearing({ check });
    expect(results(await rule())).toEqual(Array(6).fill("FAILS"));
    expect(model.of("check")).toHaveLength(24);
  });
});

describe("outside claims", () => {
  const claims = sweep({ outsideClaims: [{ protocol: "Token", claim: "transfer calls the receiver" }] });
  const relying = (call) => checked(isSpecific(call) ? "FAILS" : "HOLDS", [LOCK], ["claim-1"]);
  const refuted = (more) => ({ explanation: "It has no hook.", citations: [], urls: [], status: "refuted", ...more });

  test("whatever rests on a claim that nothing backs is UNCERTAIN, and the web is not searched unasked", async () => {
    const script = { sweep: claims, research: refuted({ urls: ["https://example.com/made-up"] }), check: relying };
    const { rule, model } = await hearing(script, undefined, "anthropic");
    const ruling = await rule();
    expect(ruling.research).toMatchObject([{ status: "unverified", urls: [] }]);
    expect(results(ruling)).toEqual(Array(6).fill("UNCERTAIN"));
    expect(model.of("web-search")).toEqual([]);
  });

  test("so is whatever rests on a claim that nobody listed", async () => {
    const ruling = await (await hearing({ check: checked("HOLDS", [LOCK], ["unlisted"]) })).rule();
    expect(results(ruling)).toEqual(Array(6).fill("UNCERTAIN"));
  });

  test("vendored code settles a claim, once, for as long as it says the same", async () => {
    const research = refuted({ citations: [{ path: "lib/Token.sol", line: 1, quote: "balance[to] += amount;" }] });
    const files = { "src/Vault.sol": VAULT, "lib/Token.sol": "balance[to] += amount;" };
    const { rule, judge, model, project } = await hearing({ sweep: claims, research, check: relying }, files);
    expect((await judge("--text", REPORT, "--web-search")).first.ruling).toBe("INVALID");
    expect((await rule(`${REPORT} Again.`)).ruling).toBe("INVALID");
    expect([model.of("research").length, model.of("web-search").length]).toEqual([1, 0]);
    project.write({ "lib/Token.sol": "to.onReceive();" });
    expect((await rule()).ruling).toBe("VALID");
  });

  test("Anthropic's web search settles a claim when the user allows it", async () => {
    const url = "https://example.com/token";
    const script = {
      sweep: claims,
      "web-search": [{ url, cited_text: "No hooks." }],
      research: refuted({ urls: [url] }),
    };
    const { judge, model } = await hearing(script, undefined, "anthropic");
    expect((await judge("--text", REPORT, "--web-search")).first.research).toMatchObject([
      { status: "refuted", urls: [url] },
    ]);
    expect(model.of("web-search")[0].sent.tools).toMatchObject([{ type: "web_search_20250305", name: "web_search" }]);
    expect(model.of("web-search")[0].raw).not.toContain("Vault");
    expect(model.of("research")[0].turns[0]).toContain("No hooks.");
  });
});

describe("the decision", () => {
  const confirms = (upheld, ruling, severity) => (call) => ({
    explanation: "Looked again.",
    upheld: call.schema.properties.upheld.items.enum.slice(0, upheld),
    ruling,
    severity,
  });

  test.each([
    [2, "DOWNGRADED", { ruling: "DOWNGRADED", severity: 5, exitStep: "confirmation" }],
    [1, "INVALID", { ruling: "VALID", severity: 7, exitStep: "neutral-judge" }],
    [0, "INVALID", { ruling: "VALID", severity: 7, exitStep: "checks" }],
  ])("%i generic reasons survive a confirmation that says %s", async (upheld, word, expected) => {
    const { rule } = await hearing({ check: genericHold(), confirmation: confirms(upheld, word, "medium") });
    expect(await rule()).toMatchObject(expected);
  });

  test.each([
    [neutral("INVALID", "high"), "INVALID", null],
    [neutral("INVALID", "medium", "info"), "DOWNGRADED", 3],
    [neutral("DOWNGRADED", "low", "medium"), "DOWNGRADED", 5],
    [neutral("DOWNGRADED", "high", "critical"), "VALID", 7],
    [neutral("VALID", "high", "info"), "VALID", 7],
  ])("a specific reason holds, and the neutral judge says %j", async (answer, ruling, severity) => {
    const { rule } = await hearing({ check: specificHolds, "neutral-judge": answer });
    expect(await rule()).toMatchObject({ ruling, severity, exitStep: "neutral-judge" });
  });

  test("the severity is the lowest of the claim, the role cap and the downgrade", async () => {
    const script = {
      roles: roles("owner", "bad-faith"),
      check: specificHolds,
      "neutral-judge": neutral("DOWNGRADED", "high", "medium"),
    };
    expect((await (await hearing(script)).rule()).severity).toBe(3);
  });

  test("a severity that the report does not state comes from impact and likelihood", async () => {
    const { rule } = await hearing({ sweep: sweep({ severity: "critical", impact: "high", likelihood: "low" }) });
    expect(await rule()).toMatchObject({ ruling: "VALID", claimedSeverity: null, severity: 5 });
  });
});

test("the project's context is gathered once, kept within its length, and gathered again when it changes", async () => {
  const docs = { paragraphs: Array(10).fill("wd ".repeat(200)) };
  const { judge, model, project } = await hearing({ docs }, { "src/Vault.sol": VAULT, "docs/a.md": "Fees are final." });
  await judge("--text", REPORT, "--docs", "docs");
  await judge("--text", `${REPORT} Again.`, "--docs", "docs");
  expect([model.of("docs").length, model.of("context").length]).toEqual([1, 1]);
  expect(model.of("docs")[0].raw).toContain("Fees are final.");
  expect(
    model
      .of("check")
      .at(-1)
      .turns[0].match(/\bwd\b/g),
  ).toHaveLength(1000);
  expect(model.of("check").at(-1).turns[0]).toContain("The owner sets the fee.");
  project.write({ "docs/a.md": "Fees may change." });
  await judge("--text", REPORT, "--docs", "docs");
  expect(model.of("docs")).toHaveLength(2);
});
