// Proves the protocol against a real model, not the model's judgement. docs/judge.md says how to start one.
import { expect, test } from "@jest/globals";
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
