import { execFileSync } from "node:child_process";
import { exception, matches, result, sarif, sarifRun } from "../support/fixtures.ts";
import { Project, TODAY } from "../support/project.ts";

const SECRET = "tok_9fXq2LmZ81vbR4";
const KEY =
  "-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0B\nAQEFAASCBKcwggSjAgEAAoIB\n-----END PRIVATE KEY-----";
const quoting = { message: { text: `Found ${SECRET} here` } };

const CASES = {
  "gitleaks' snippet": [
    "a.py",
    `token = "${SECRET}"; eval(x)\n`,
    "gitleaks",
    () => [
      result("generic-api-key", "a.py", { startLine: 1, startColumn: 2, endColumn: 28, snippet: { text: SECRET } }),
    ],
  ],
  "a redacted snippet in an env file": [
    "a.env",
    `export TOKEN=${SECRET} # eval(x)\n`,
    "gitleaks",
    () => [result("k", "a.env", { startLine: 1, startColumn: 9, endColumn: 31, snippet: { text: "REDACTED" } })],
  ],
  "Semgrep's whole statement": [
    "a.py",
    `é = {"token": "${SECRET}"}; eval(x)\n`,
    "Semgrep OSS",
    (files) => matches(files, 'é = .*"}', "rules.hardcoded-token", quoting),
  ],
  "Semgrep's match inside a string": [
    "a.js",
    `get("Bearer ${SECRET}"); eval(x)\n`,
    "Semgrep OSS",
    (files) => matches(files, SECRET, "generic.secrets.security.detected-x", quoting),
  ],
  "Bandit's message": [
    "a.py",
    `password = '${SECRET}'; eval(x)\n`,
    "Bandit",
    () => [result("B105", "a.py", 1, { message: { text: `Possible hardcoded password: '${SECRET}'` } })],
  ],
  "a line with no columns": [
    "a.yml",
    `password: ${SECRET}\nrun: eval(x)\n`,
    "Checkov",
    () => [result("CKV_SECRET_6", "a.yml", 1, quoting)],
  ],
  "a private key": ["a.py", `KEY = """${KEY}"""; eval(x)\n`, "TruffleHog", () => [result("PrivateKey", "a.py", 1)]],
};

test.each(Object.entries(CASES))(
  "the value from %s appears nowhere but the SARIF",
  async (_name, [path, code, tool, scan]) => {
    const files = { [path]: code };
    const neighbour = matches(files, "eval\\(x\\)", "no-eval", code.includes(SECRET) ? quoting : {});
    const project = new Project({
      ...files,
      "scan.sarif": { version: "2.1.0", runs: [sarifRun(scan(files), { tool }), sarifRun(neighbour)] },
    });
    const checked = await project.check("--summary", "summary.md", "--output", "out.sarif");
    const ids = checked.findings.map(({ id }) => id);
    const reason = code.includes(SECRET) ? `${SECRET} is a dummy` : "a dummy";
    const runs = [
      checked,
      await project.reprieve("check", "scan.sarif"),
      await project.reprieve("baseline", "scan.sarif"),
      await project.reprieve("dismiss", ...ids, "--reason", reason),
    ];
    project.write({ "exceptions/a.yml": exception({ justification: reason }) });
    runs.push(
      await project.reprieve("explain", ids[0]),
      await project.reprieve("explain", ids[1]),
      await project.reprieve("check", "scan.sarif", "--format", "markdown", "--today", TODAY),
    );
    expect(runs.map(({ code }) => code)).toEqual([1, 1, 0, 0, 0, 0, 0]);
    const stored = execFileSync("git", ["grep", "--no-index", "-h", "", "--", ".reprieve", "summary.md"], {
      cwd: project.root,
      encoding: "utf8",
    });
    const everything = runs.map(({ stdout, stderr }) => stdout + stderr).join() + stored;
    expect(everything).toContain("[secret]");
    expect(everything).not.toMatch(/9fXq2L|81vbR4|MIIEvQ|AQEFAA/);
  },
);

test("a secret's value has no part in its id", async () => {
  const idFor = async (value) => {
    const files = { "a.py": `key = "${value}"\n` };
    return (
      await new Project({ ...files, "scan.sarif": sarif(matches(files, '".*"', "k"), { tool: "TruffleHog" }) }).check()
    ).findings[0].id;
  };
  expect(await idFor("first-value")).toBe(await idFor("another-value-here"));
});
