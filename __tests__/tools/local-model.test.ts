// Proves the protocol against a real model, not the model's judgement. docs/judge.md says how to start one.
import { expect, test } from "@jest/globals";
import { genericHold, hearing, REPORT, specificHolds, VAULT } from "../judge/hearing.ts";
import { body, sweep } from "../judge/scripted-model.ts";
import { matches, sarif } from "../support/fixtures.ts";
import { Project } from "../support/project.ts";

const url = process.env.REPRIEVE_LOCAL_MODEL_URL;

(url ? test : test.skip)(
  "a local model takes a finding through the pipeline, and each of its answers fits its schema",
  async () => {
    const files = { "app.py": 'def total():\n    return eval("1 + 1")\n' };
    const project = new Project({ ...files, "scan.sarif": sarif(matches(files, "eval")) });
    const provider = ["--provider", "openai-compatible", "--base-url", url, "--model", "local", "--parallel", "1"];
    const ran = await project.reprieve("judge", "--sarif", "scan.sarif", "--format", "json", ...provider);
    const { rulings, usage } = JSON.parse(ran.stdout);
    console.log(usage, project.read(rulings[0].file));
    expect(rulings[0].gaps).toEqual([]);
    expect(rulings[0].checks.length).toBeGreaterThan(0);
    expect(usage.outputTokens).toBeGreaterThan(0);
    expect(ran.code).toBe(0);
  },
  1_800_000,
);

// A small model's checkers never cite truly, so they are scripted here to lead it to the steps that follow them.
(url ? test : test.skip).each([
  [["docs", "research", "confirmation"], genericHold()],
  [["neutral-judge"], specificHolds],
])(
  "a local model's answers to the steps %j fit their schemas",
  async (steps, check) => {
    const relay = async ({ step, raw }) => {
      if (!steps.includes(step)) return undefined;
      const headers = { "content-type": "application/json" };
      return body(await (await fetch(`${url}/chat/completions`, { method: "POST", headers, body: raw })).text());
    };
    const outsideClaims = [{ protocol: "Token", claim: "transfer calls the receiver" }];
    const files = {
      "src/Vault.sol": VAULT,
      "lib/Token.sol": "balance[to] += amount;",
      "docs/a.md": "Deposits are locked during a withdrawal.",
    };
    const { judge, model } = await hearing({ all: relay, sweep: sweep({ outsideClaims }), check }, files);
    const { first, code } = await judge("--text", REPORT, "--docs", "docs", "--parallel", "1");
    expect(steps.filter((step) => model.of(step).length === 0)).toEqual([]);
    expect([code, first.gaps]).toEqual([0, []]);
  },
  1_800_000,
);
