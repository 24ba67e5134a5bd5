import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeOutputs } from "../../src/commands/write-outputs.ts";
import { exception } from "../support/fixtures.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";
import { CORPUS, hasCorpus, sarifValidator } from "../support/sarif-schema.ts";

const read = (name) => JSON.parse(readFileSync(join(CORPUS, name), "utf8").replace(/^\ufeff/, ""));
const FAILED = ["semgrep-4", "codeql-2", "spotbugs-1", "sample-5"];

/** A finding that each file must yield: rule, path, line and severity. */
const EXPECTED = {
  "bandit-1": ["B112", "/src/skill/scripts/citations.py", 170, 3],
  "brakeman-1": ["BRAKE0102", "Gemfile.lock", 115, 7],
  "checkov-1": ["CKV_AWS_283", "code/AWSGoat/modules/module-1/main.tf", 3208, 7],
  "codeql-1": ["rb/request-forgery", "script.rb", 6, 9],
  "codeql-2": ["go/command-injection", "main.go", 10, 10],
  "codeql-3": ["js/xss", "examples/Xss3.js", 4, 7],
  "detekt-1": ["detekt.RuleSet1.TestSmellA", "TestFile.kt", 1, 7],
  "eslint-1": ["security/detect-eval-with-expression", "/home/masakura/tmp/sc/foo.js", 2, 5],
  "flawfinder-1": ["FF1048", "src/tree/param.cc", 29, 7],
  "gitleaks-1": ["holdout-synthetic-token", "src/ambiguous.env", 2, 7],
  "gosec-1": ["G203", "go-test-bench/pkg/servestd/servestd.go", 69, 7],
  "grype-1": ["CVE-2024-9410-ada-libs", "pre-commit-container/lib/apk/db/installed", 1, 5],
  "inspectcode-1": ["FirstRule", "whatever/€path.cs", 5, 5],
  "kics-1": ["62232513-b16f-4010-83d7-51d0e1d45426", "alicloud/bucket.tf", 7, 7],
  "osv-scanner-1": ["CVE-2025-47273", "/Users/john.doe/projects/python/pipenv/Pipfile.lock", null, 8],
  "qodana-1": ["ControlFlowWithEmptyBody", "dokker/src/main/kotlin/io/github/tiulpin/Dokker.kt", 271, 7],
  "roslyn-1": ["CA1014", null, null, 5],
  "sample-3": ["TUT1002", "src/io/kb.c", null, 5],
  "sample-4": ["js/unused-local-variable-1", "file.js", 4, 5],
  "semgrep-2": ["csharp.lang.security.sqli.csharp-sqli.csharp-sqli", "OpenSim/Data/Migration.cs", 147, 7],
  "semgrep-6": [
    "python.django.security.django-no-csrf-token.django-no-csrf-token",
    "/src/templates/example_form.html",
    63,
    5,
  ],
  "sf-code-analyzer-1": ["NoTrailingWhitespace", "force-app/main/default/classes/HelloWorld.cls", 7, 5],
  "slither-1": ["0-0-arbitrary-send-erc20", "contracts/TalentLayerEscrow.sol", 469, 8],
  "slither-2": ["1-1-divide-before-multiply", "node_modules/@openzeppelin/contracts/utils/Base64.sol", 20, 5],
  "slither-3": ["1-1-divide-before-multiply", "src/fee math/Fees.sol", 5, 5],
  "slither-4": ["4-0-immutable-states", "src/Vault.sol", 9, 1],
  "snyk-open-source-1": ["SNYK-GOLANG-GITHUBCOMGINGONICGIN-1041736", "go.mod", 1, 7],
  "spotbugs-1": ["DMI_HARDCODED_ABSOLUTE_FILENAME", "Boot.java", 23, 3],
  "tfsec-1": ["AWS006", "/home/billybob/supertfsec/example/main.tf", 4, 5],
  "trivy-1": ["CVE-2021-23337", "tests/fixtures/vulnerable-node/package-lock.json", 7, 7],
  "trivy-2": ["s3-bucket-logging", "terraform/s3.tf", 16, 4],
};

if (!hasCorpus) {
  process.stderr.write("The SARIF corpus suite is skipped: no corpus was found. REPRIEVE_CORPUS names its folder.\n");
  test.skip("real scanner output is read whole", () => {});
} else {
  const faultsIn = sarifValidator();
  const written = async (files, sarif, request = {}) => {
    const project = folder(files);
    const report = await decide(project, { sarif, ...request });
    await writeOutputs(workspaceOf(project), report.checked, {
      output: "out.sarif",
      auditOutput: "audit.sarif",
      summary: "summary.md",
    });
    return { report, output: project.json("out.sarif"), audit: project.json("audit.sarif") };
  };
  const { files } = read("manifest.json");

  describe.each(files.map((entry) => [entry.file.replace(".sarif", ""), entry]))("%s", (name, entry) => {
    const sarif = [join(CORPUS, entry.file)];
    const results = read(entry.file).runs.flatMap((run) => run.results ?? []);
    const problems = results.filter(
      ({ kind, baselineState }) =>
        !["pass", "notApplicable", "informational"].includes(kind) && baselineState !== "absent",
    );

    test("is read with the right findings, and comes out with nothing lost", async () => {
      const { report, output } = await written({}, sarif, { noIgnore: true });
      expect(report.gate === "error").toBe(FAILED.includes(name));
      // osv-scanner writes each result twice.
      expect(report.findings).toHaveLength(name === "osv-scanner-1" ? problems.length / 2 : problems.length);
      expect(new Set(report.findings.map(({ id }) => id)).size).toBe(report.findings.length);
      const rules = new Set(report.findings.map(({ rule }) => rule));
      for (const { ruleId } of problems) if (ruleId) expect(rules).toContain(ruleId);
      const facts = report.findings.map(({ rule, path, line, severity }) => [rule, path, line, severity]);
      if (EXPECTED[name]) expect(facts).toContainEqual(EXPECTED[name]);
      if (name === "snyk-open-source-1") for (const run of output.runs) delete run.automationDetails;
      const original = read(entry.file);
      if (name === "snyk-open-source-1") for (const run of original.runs) delete run.automationDetails;
      expect(output).toEqual(original);
    });

    test("stays valid SARIF when its first rule is hidden", async () => {
      const rule = problems.find(({ ruleId }) => ruleId)?.ruleId ?? "none";
      const { report, output, audit } = await written({ "exceptions/a.yml": exception({ check_id: rule }) }, sarif);
      expect(report.findings.filter((finding) => finding.rule === rule && finding.state !== "suppressed")).toEqual([]);
      expect(audit.runs.flatMap((run) => run.results ?? [])).toHaveLength(results.length);
      if (entry.schemaValid) expect([faultsIn(output), faultsIn(audit)]).toEqual([[], []]);
    });
  });

  test("all valid files together make one valid log", async () => {
    const { output } = await written(
      {},
      files.filter((entry) => entry.schemaValid).map((entry) => join(CORPUS, entry.file)),
    );
    expect(faultsIn(output)).toEqual([]);
  });

  test("Slither's ids survive one added comment line", async () => {
    const ids = async (name) => (await decide({}, { sarif: [join(CORPUS, name)] })).findings.map(({ id }) => id).sort();
    expect(await ids("slither-4.sarif")).toEqual(await ids("slither-3.sarif"));
  });

  test("of nine combinations of suppression status, three hide", async () => {
    const { states } = await decide({}, { sarif: [join(CORPUS, "sample-1.sarif")] });
    expect(states.filter((state) => state === "suppressed")).toHaveLength(3);
  });
}
