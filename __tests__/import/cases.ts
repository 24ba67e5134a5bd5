// A list in each format, with a scan that holds both what the list hides and what lies just outside it.
import { location, result, sarifRun } from "../support/fixtures.ts";
import { Project, TODAY } from "../support/project.ts";

export const ANSWERS = ["--reason", "Reviewed before the move to reprieve", "--review-by", "2027-06-01"];
export const COMMIT = "ab".repeat(20);

export const scanOf = (...runs) => ({ version: "2.1.0", runs });
const said = (text, more = {}) => ({ message: { text }, ...more });

export const trivyFinding = (id, path, name = "lodash", version = "4.17.20") =>
  result(id, path, 1, said(`Package: ${name}\nInstalled Version: ${version}\nVulnerability ${id}`));
export const osvFinding = (id, path, named) =>
  result(id, path, null, said(`Package '${named}' is vulnerable to '${id}'.`));
export const snykFinding = (id, path, named = "qs@1.0.0") =>
  result(id, path, 1, {
    locations: [{ ...location(path, { startLine: 1 }), logicalLocations: [{ fullyQualifiedName: named }] }],
  });
export const leak = (path, line, commitSha = "", text = "REDACTED") =>
  result("generic-api-key", path, { startLine: line, snippet: { text } }, { partialFingerprints: { commitSha } });
export const tagged = (id, tag) => ({ id, properties: { tags: [tag] } });

export const APP = "def first(x):\n    return eval(x)\n\n\ndef second(y):\n    return eval(y + 1)\n";
const VAULT = "contract Vault {\n  function pay() external {\n    a.send(1);\n    b.send(2);\n  }\n}\n";
const unchecked = (call, line, id) =>
  result(
    "1-1-unchecked-send",
    "Vault.sol",
    { startLine: 2, endLine: 5 },
    {
      ...said(`Vault.pay() (Vault.sol#2-5) ignores return value by ${call} (Vault.sol#${line})\n`),
      partialFingerprints: { id },
    },
  );

export function alert(number, line, more = {}, instance = {}) {
  return {
    number,
    state: "dismissed",
    dismissed_by: { login: "alice" },
    dismissed_reason: "false positive",
    dismissed_comment: "The argument is a constant",
    rule: { id: "py/eval" },
    tool: { name: "CodeQL" },
    most_recent_instance: {
      state: "dismissed",
      commit_sha: COMMIT,
      message: { text: "py/eval found" },
      location: { path: "app.py", start_line: line },
      ...instance,
    },
    ...more,
  };
}

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** `hidden` is every finding that the list's own tool would leave out, as `nameOf` writes them. */
export const CASES = {
  trivyignore: {
    name: ".trivyignore",
    text: "# Only the café’s build uses it\nCVE-2026-1001 exp:2027-03-01\n\nCVE-2026-1002 exp:2027-01-15\n# CVE-2026-1003\nCVE-2026-1004\n",
    scan: scanOf(
      sarifRun(
        [1, 2, 3, 4].map((n) => trivyFinding(`CVE-2026-100${n}`, "web/package-lock.json")),
        { tool: "Trivy" },
      ),
      sarifRun([result("CVE-2026-1001", "web/package-lock.json", 1)], { tool: "Grype" }),
    ),
    hidden: ["Trivy CVE-2026-1001 web/package-lock.json:1", "Trivy CVE-2026-1004 web/package-lock.json:1"],
  },
  "trivyignore-yaml": {
    name: ".trivyignore.yaml",
    text: `vulnerabilities:
  - id: CVE-2026-1001
    paths:
      - "web/*-lock.json"
    statement: Only the café’s build uses it
    expired_at: 2027-03-01
  - id: CVE-2026-1002
    expired_at: 2026-12-01
  - id: CVE-2026-1003
    purls:
      - pkg:npm/%40acme/ui@1.0.0
misconfigurations:
secrets:
  - id: open-bucket
licenses:
  - id: GPL-3.0
`,
    scan: scanOf(
      sarifRun(
        [
          trivyFinding("CVE-2026-1001", "web/package-lock.json"),
          trivyFinding("CVE-2026-1001", "api/package-lock.json"),
          trivyFinding("CVE-2026-1002", "web/package-lock.json"),
          trivyFinding("CVE-2026-1003", "web/package-lock.json", "@acme/ui", "1.0.0"),
          trivyFinding("CVE-2026-1003", "api/package-lock.json", "@acme/ui", "1.0.1"),
          trivyFinding("CVE-2026-1003", "api/poetry.lock", "@acme/ui", "1.0.0"),
          result("open-bucket", "main.tf", 1),
          result("readline:GPL-3.0", "Dockerfile", 1),
          result("bash:GPL-3.0-or-later", "Dockerfile", 1),
        ],
        {
          tool: "Trivy",
          rules: [
            tagged("open-bucket", "misconfiguration"),
            tagged("readline:GPL-3.0", "license"),
            tagged("bash:GPL-3.0-or-later", "license"),
          ],
        },
      ),
    ),
    hidden: [
      "Trivy CVE-2026-1001 web/package-lock.json:1",
      "Trivy CVE-2026-1003 web/package-lock.json:1",
      "Trivy readline:GPL-3.0 Dockerfile:1",
    ],
  },
  snyk: {
    name: ".snyk",
    text: `version: v1.25.0
ignore:
  SNYK-JS-QS-1:
    - '*':
        reason: Only the café’s build uses it
        expires: 2027-03-01T16:00:00.000Z
  SNYK-JS-QS-2:
    - express > qs:
        reason: Not reachable through express
  SNYK-JS-QS-3:
    - '*':
        disregardIfFixable: true
  SNYK-JS-QS-4:
    - '* > qs@1.0.0':
        reason: None Given
  SNYK-JS-QS-5:
    - '*':
        expires: 2027-01-15T09:00:00.000Z
  SNYK-CC-K8S-1:
    - 'k8s/[a].yaml > *':
        reason: It needs the host's network
exclude:
  code:
    - test
patch: {}
`,
    scan: scanOf(
      sarifRun(
        [
          ...[1, 2, 3, 4, 5].map((n) => snykFinding(`SNYK-JS-QS-${n}`, "package.json")),
          snykFinding("SNYK-JS-QS-1", "api/package.json"),
          snykFinding("SNYK-JS-QS-4", "yarn.lock", "qs@2.0.0"),
          snykFinding("SNYK-JS-QS-6", "test/package.json"),
        ],
        { tool: "Snyk Open Source" },
      ),
      sarifRun([result("SNYK-CC-K8S-1", "k8s/[a].yaml", 1), result("SNYK-CC-K8S-1", "k8s/a.yaml", 1)], {
        tool: "Snyk IaC",
      }),
      sarifRun([result("js/XSS", "test/a.js", 1), result("js/XSS", "src/a.js", 1)], { tool: "SnykCode" }),
    ),
    hidden: [
      "Snyk IaC SNYK-CC-K8S-1 k8s/[a].yaml:1",
      "Snyk Open Source SNYK-JS-QS-1 package.json:1",
      "Snyk Open Source SNYK-JS-QS-4 package.json:1",
      "SnykCode js/XSS test/a.js:1",
    ],
  },
  "osv-scanner": {
    name: "osv-scanner.toml",
    text: `[[IgnoredVulns]]
id = "GHSA-aaaa-bbbb-cccc"
ignoreUntil = 2027-03-01
reason = "Only the café’s build uses it"

[[IgnoredVulns]]
id = "CVE-2026-2002"
ignoreUntil = 2026-12-01

[[PackageOverrides]]
name = "pillow"
version = "9.0.0"
ecosystem = "PyPI"
vulnerability.ignore = true

[[PackageOverrides]]
name = "flask"
license.ignore = true

[[PackageOverrides]]
group = "dev"
ignore = true

[[PackageOverrides]]
version = "1.0"
ignore = true
`,
    scan: scanOf(
      sarifRun(
        [
          osvFinding("CVE-2026-2001", "uv.lock", "flask@1.0"),
          osvFinding("CVE-2026-2001", "api/uv.lock", "flask@1.0"),
          osvFinding("CVE-2026-2002", "uv.lock", "flask@1.0"),
          osvFinding("CVE-2026-2003", "uv.lock", "pillow@9.0.0"),
          osvFinding("CVE-2026-2003", "poetry.lock", "pillow@9.0.1"),
          osvFinding("CVE-2026-2003", "yarn.lock", "pillow@9.0.0"),
          osvFinding("CVE-2026-2003", "api/uv.lock", "pillow@9.0.0"),
        ],
        {
          tool: "osv-scanner",
          rules: [{ id: "CVE-2026-2001", deprecatedIds: ["CVE-2026-2001", "GHSA-aaaa-bbbb-cccc"] }],
        },
      ),
    ),
    hidden: ["osv-scanner CVE-2026-2001 uv.lock:null", "osv-scanner CVE-2026-2003 uv.lock:null"],
  },
  gitleaksignore: {
    name: ".gitleaksignore",
    text: `# The café’s sandbox key\nconf/dev.env:generic-api-key:1\n\n${COMMIT}:conf/dev.env:generic-api-key:2\n`,
    files: { "conf/dev.env": "A=first-value-123\nB=second-value-456\n", "conf/prod.env": "A=third-value-789\n" },
    scan: scanOf(
      sarifRun([leak("conf/dev.env", 1), leak("conf/dev.env", 2), leak("conf/prod.env", 1)], { tool: "gitleaks" }),
    ),
    hidden: ["gitleaks generic-api-key conf/dev.env:1"],
  },
  "slither-db": {
    name: "slither.db.json",
    text: json([
      {
        elements: [],
        id: "1a",
        check: "unchecked-send",
        description: "Vault.pay() (Vault.sol#12-15) ignores a.send(1)\n",
      },
    ]),
    files: { "Vault.sol": VAULT },
    scan: scanOf(sarifRun([unchecked("a.send(1)", 3, "1a"), unchecked("b.send(2)", 4, "2b")], { tool: "Slither" })),
    hidden: ["Slither 1-1-unchecked-send Vault.sol:2"],
  },
  semgrepignore: {
    name: ".semgrepignore",
    text: "# The café’s tests\ntests/\n/top.py\n\ngen/*\n!gen/kept.py\n*.{min,map}.js\n",
    files: { "gen/made.py": "x = 1\n", "gen/kept.py": "x = 1\n" },
    scan: scanOf(
      sarifRun(
        [
          "tests/a.py",
          "src/tests/b.py",
          "bin/tests",
          "top.py",
          "src/top.py",
          "gen/made.py",
          "gen/kept.py",
          "a.min.js",
        ].map((path) => result("r.eval", path, 1)),
        { tool: "Semgrep OSS" },
      ),
      sarifRun([result("B307", "tests/a.py", 1)], { tool: "Bandit" }),
    ),
    hidden: ["gen/made.py", "src/tests/b.py", "tests/a.py", "top.py"].map((path) => `Semgrep OSS r.eval ${path}:1`),
  },
  crimes: {
    name: ".crimes/suppressions.json",
    text: json({
      report_type: "suppressions",
      suppressions: [
        {
          fingerprint: "large_function::app.py::first",
          reason: "The café’s menu is long",
          created_by: "alice@example.com",
        },
        { fingerprint: "direct_date::app.py::", reason: "Injected in tests" },
      ],
    }),
    files: { "app.py": APP },
    scan: scanOf(
      sarifRun(
        ["large_function", "direct_date"].flatMap((rule) => [result(rule, "app.py", 2), result(rule, "app.py", 6)]),
        { tool: "crimes" },
      ),
    ),
    hidden: ["crimes large_function app.py:2"],
  },
  rugproof: {
    name: ".rugproof.yml",
    text: `severity_threshold: high
exclude: ["test/**"]
ignore:
  - id: REENT-001
    path: Vault.sol
    line: 3
    reason: The café is the only caller
  - id: ACCESS-002
    reason: Reviewed
`,
    files: { "Vault.sol": VAULT },
    scan: scanOf(
      sarifRun(
        [
          result("REENT-001", "Vault.sol", 3),
          result("REENT-001", "Vault.sol", 4),
          result("ACCESS-002", "Vault.sol", 2),
          result("GAS-001", "test/A.sol", 1),
        ],
        { tool: "Rugproof" },
      ),
      sarifRun([result("1-1-reentrancy", "Vault.sol", 3), result("1-1-reentrancy", "test/A.sol", 1)], {
        tool: "Slither",
      }),
    ),
    hidden: ["Rugproof GAS-001 test/A.sol:1", "Rugproof REENT-001 Vault.sol:3"],
  },
  "code-scanning": {
    name: "alerts.json",
    text: json([alert(1, 2), alert(2, 6, { state: "open" })]),
    files: { "app.py": APP },
    scan: scanOf(
      sarifRun([result("py/eval", "app.py", 2), result("py/eval", "app.py", 6)], { tool: "CodeQL" }),
      sarifRun([result("py/eval", "app.py", 2)], { tool: "Other" }),
    ),
    hidden: ["CodeQL py/eval app.py:2"],
  },
};

export function projectFor({ name, text, scan, files = {} }, more = {}) {
  return new Project({ ...files, "scan.sarif": scan, [name]: text, ...more });
}

export async function importing(project, ...args) {
  const options = typeof args.at(-1) === "object" ? [args.pop()] : [];
  const ran = await project.reprieve("import", "--today", TODAY, "--format", "json", ...args, ...options);
  return { ...ran, ...JSON.parse(ran.stdout) };
}

export async function hiddenIn(project, ...args) {
  const { findings } = await project.check(...args);
  return findings
    .filter(({ state }) => state === "suppressed")
    .map(({ tool, rule, path, line }) => `${tool} ${rule} ${path}:${line}`)
    .sort();
}
