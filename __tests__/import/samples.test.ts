// Lists from real repositories. They belong to others, so they are read from outside this one when they are there.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { readList } from "../../src/policy/import/formats.ts";
import { Project, ROOT } from "../support/project.ts";
import { ANSWERS, importing } from "./cases.ts";
import { contextFor } from "./in-process.ts";

const FOLDER = resolve(ROOT, process.env.REPRIEVE_SAMPLES ?? "../shared/suppression-samples");
const isThere = existsSync(FOLDER);
if (!isThere) process.stderr.write(`Skipping the real ignore lists: ${FOLDER} is not there (set REPRIEVE_SAMPLES).\n`);

/** Each file's entries, and how many of them become exceptions on the tests' day without a scan. */
const EXPECTED = {
  "crimes/crimes.json": [2, 0],
  "crimes/messy-ts-app.json": [1, 0],
  "gitleaksignore/act.gitleaksignore": [2, 0],
  "gitleaksignore/gitleaks.gitleaksignore": [2, 0],
  "gitleaksignore/sarif-to-slack.gitleaksignore": [8, 0],
  "osv-scanner/harden-runner.toml": [4, 4],
  "osv-scanner/litellm.toml": [2, 0],
  "osv-scanner/osv-scanner.toml": [4, 2],
  "rugproof/readme-example.yml": [5, 2],
  "semgrepignore/aws.semgrepignore": [14, 14],
  "semgrepignore/kyverno.semgrepignore": [4, 4],
  "slither-db/token-bridge.json": [3, 0],
  "slither-db/very-liquid-vaults.json": [1, 0],
  "snyk/argo-cd.snyk": [7, 7],
  "snyk/cli.snyk": [7, 4],
  "snyk/policy.snyk": [5, 0],
  "trivyignore/hmpps.trivyignore": [2, 2],
  "trivyignore/trivy.trivyignore": [9, 8],
  "trivyignore-yaml/altinn-emptied.yaml": [0, 0],
  "trivyignore-yaml/altinn.yaml": [1, 0],
  "trivyignore-yaml/trivy.yaml": [19, 16],
};

const entriesOf = (file) => readList(readFileSync(join(FOLDER, file), "utf8"), contextFor("list"));

(isThere ? describe : describe.skip)("real ignore lists", () => {
  test("each is recognised by its content alone", () => {
    const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((file) => file.includes("/"));
    expect(files.map((file) => entriesOf(file).format)).toEqual(files.map((file) => file.split("/")[0]));
  });

  test.each(Object.entries(EXPECTED))("every entry of %s is accounted for", async (file, [total, carried]) => {
    const project = new Project();
    const { code, entries } = await importing(
      project,
      join(FOLDER, file),
      ...ANSWERS,
      ...(carried ? [] : ["--dry-run"]),
    );
    expect([code, entries.length, entries.filter(({ result }) => result === "imported").length]).toEqual([
      0,
      total,
      carried,
    ]);
    expect(entries.filter(({ id, note }) => !id && !note)).toEqual([]);
    for (const name of project.list("exceptions")) expect(project.read(`exceptions/${name}`)).not.toContain(FOLDER);
  });

  test("reasons and dates come through", () => {
    expect(entriesOf("trivyignore/hmpps.trivyignore").entries[0].reason).toMatch(
      /^Suppression for h2 .* environments$/,
    );
    expect(entriesOf("trivyignore-yaml/altinn.yaml").entries[0].lastDay).toBe("2026-06-24");
    expect(entriesOf("osv-scanner/litellm.toml").entries.map(({ lastDay }) => lastDay)).toEqual([
      "2026-11-26",
      "2026-11-26",
    ]);
    expect(entriesOf("snyk/cli.snyk").entries[1]).toMatchObject({ reason: null, lastDay: "2025-04-30" });
  });
});
