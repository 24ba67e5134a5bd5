import { load } from "js-yaml";
import { exception, result, sarifRun } from "../support/fixtures.ts";
import { Project, TODAY } from "../support/project.ts";
import { ANSWERS, CASES, hiddenIn, importing, leak, osvFinding, projectFor, scanOf, trivyFinding } from "./cases.ts";

const SCAN = ["--sarif", "scan.sarif", ...ANSWERS];
const notes = ({ entries }) => entries.filter(({ result }) => result === "skipped").map(({ note }) => note);

test.each(Object.entries(CASES))(
  "%s hides what its own tool did and no more, and a second import adds nothing",
  async (format, sample) => {
    const project = projectFor(sample);
    const first = await importing(project, sample.name, ...SCAN);
    expect(first).toMatchObject({ code: 0, schema: 1, format, written: true });
    expect(notes(first).every(Boolean)).toBe(true);
    expect(await hiddenIn(project)).toEqual(sample.hidden);

    project.commit();
    const second = await importing(project, sample.name, "--sarif", "scan.sarif");
    expect(second.entries.map(({ result, id }) => [result, id])).toEqual(
      first.entries.map(({ result, id }) => [result.replace("imported", "present"), id]),
    );
    expect(project.git("status", "--porcelain")).toBe("");
  },
);

describe("Trivy", () => {
  test("an entry keeps its reason, and ends when its expiry date begins", async () => {
    const project = projectFor(CASES.trivyignore);
    const imported = await importing(project, ".trivyignore", ...ANSWERS);
    expect(load(project.read("exceptions/EXC-001.yml"))).toMatchObject({
      name: "Imported from .trivyignore",
      check_id: "CVE-2026-1001",
      tool: "trivy",
      justification: "Only the café’s build uses it",
      review_by: "2027-02-28",
    });
    expect(project.read("exceptions/EXC-002.yml")).toContain(`justification: ${ANSWERS[1]}`);
    expect(notes(imported)).toEqual(["it has expired: its last whole day was 2027-01-14"]);
    expect(await hiddenIn(project, "--today", "2027-02-28")).toHaveLength(2);
    expect(await hiddenIn(project, "--today", "2027-03-01")).toHaveLength(1);
  });

  test("a list in a subfolder covers that folder, unless --folder says otherwise", async () => {
    const scan = scanOf(
      sarifRun(
        ["w[e]b/a/go.mod", "web/go.mod"].map((path) => trivyFinding("CVE-2026-1", path)),
        { tool: "Trivy" },
      ),
    );
    const project = new Project({ "scan.sarif": scan, "w[e]b/.trivyignore": "CVE-2026-1\n" });
    await importing(project, ".trivyignore", ...ANSWERS, { cwd: project.path("w[e]b") });
    expect(await hiddenIn(project)).toEqual(["Trivy CVE-2026-1 w[e]b/a/go.mod:1"]);
    await importing(project, "w[e]b/.trivyignore", "--folder", ".", ...ANSWERS);
    expect(await hiddenIn(project)).toHaveLength(2);
  });

  test("entries that cannot be carried over exactly are listed with the reason", async () => {
    const project = new Project({
      ".trivyignore": "CVE-2026-1 exp:01/02/2028\nCVE-2026-2 expires:2028-01-01\nCVE-2026-3 exp:2028-02-30\n*\n",
      ".trivyignore.yaml": `vulnerabilities:
  - {id: CVE-2026-1, path: [a]}
  - {id: CVE-2026-2, paths: [vendor/]}
  - {id: CVE-2026-3, paths: }
  - {id: CVE-2026-4, purls: [pkg:deb/debian/curl]}
  - {id: "*"}
secrets:
  - id: CVE-2026-5
`,
    });
    expect(notes(await importing(project, ".trivyignore", ...ANSWERS))).toEqual([
      'its expiry is "01/02/2028", which is ambiguous: day and month come in either order',
      "it seems to have an expiry, but not as exp:YYYY-MM-DD",
      'its expiry is "2028-02-30", which is not a day of the calendar',
      "it is not an id",
    ]);
    expect(notes(await importing(project, ".trivyignore.yaml", ...ANSWERS))).toEqual([
      "unknown key `path` (did you mean `paths`?)",
      'the path "vendor/" would match more here than it does in Trivy',
      "paths is missing",
      "one of its purls names a distribution or a qualifier, which SARIF does not record",
      "it is not the id of a rule",
      "Trivy does not look for such an id under secrets",
    ]);
    expect(project.exists("exceptions")).toBe(false);
  });
});

test("a Snyk entry ends on the last whole day before its instant, and None Given is no reason", async () => {
  const project = projectFor(CASES.snyk);
  const refused = await importing(project, ".snyk", "--sarif", "scan.sarif", "--review-by", "2027-06-01");
  expect(refused.problems).toMatchObject([{ code: "reason-required", message: "2 entries need a reason" }]);
  const { entries } = await importing(project, ".snyk", ...SCAN);
  expect(entries[0]).toMatchObject({ line: 4, entry: "SNYK-JS-QS-1", reviewBy: "2027-02-28" });
  expect(notes({ entries })).toEqual([
    "it holds for one chain of dependencies, and SARIF does not record chains",
    "it holds only while there is no fix, which SARIF does not record",
    "it has expired: its last whole day was 2027-01-14",
  ]);
});

describe("OSV-Scanner", () => {
  test("only the first entry for an id or a package counts, even once it has expired", async () => {
    const twice = (table, fields, until) => `[[${table}]]\n${fields}\n${until} = 2026-01-01\n[[${table}]]\n${fields}\n`;
    const project = new Project({
      "scan.sarif": scanOf(sarifRun([osvFinding("CVE-1", "uv.lock", "a@1")], { tool: "osv-scanner" })),
      "osv-scanner.toml":
        twice("IgnoredVulns", 'id = "CVE-1"', "ignoreUntil") +
        twice("PackageOverrides", 'name = "a"\nignore = true', "effectiveUntil"),
    });
    const imported = await importing(project, "osv-scanner.toml", ...SCAN);
    expect(notes(imported)).toEqual([
      expect.stringContaining("expired"),
      "OSV-Scanner uses only the first entry for an id",
      expect.stringContaining("expired"),
      "an earlier override may take its place",
    ]);
  });

  test("an override that SARIF cannot be checked against is listed with the reason", async () => {
    expect(notes(await importing(projectFor(CASES["osv-scanner"]), "osv-scanner.toml", ...SCAN)).slice(1)).toEqual([
      "it ignores no vulnerabilities",
      "it selects a dependency group, which SARIF does not record",
      "it has a version but no name, which may have been lost",
    ]);
  });

  test("an offset counts, and a day that the calendar lacks is refused", async () => {
    const until = (date) => ({ "osv-scanner.toml": `[[IgnoredVulns]]\nid = "CVE-1"\nignoreUntil = ${date}\n` });
    const project = new Project(until("2027-03-02T01:00:00+09:00"));
    const { entries } = await importing(project, "osv-scanner.toml", "--dry-run", ...ANSWERS);
    expect(entries).toMatchObject([{ reviewBy: "2027-02-28", note: "its aliases need --sarif" }]);
    expect(await importing(project.write(until("2027-02-30")), "osv-scanner.toml", ...ANSWERS)).toMatchObject({
      code: 2,
      problems: [{ code: "invalid-date", file: "osv-scanner.toml", line: 3 }],
    });
  });
});

describe("gitleaks", () => {
  test("an entry with a commit is carried over only while its line is still what the commit had", async () => {
    const project = new Project({ "a.env": "A=first-value-123\n", "b.env": "B=second-value-456\n" });
    const commit = project.commit();
    project.write({
      "b.env": "B=another-value-789\n",
      "scan.sarif": scanOf(sarifRun([leak("a.env", 1, commit), leak("b.env", 1, commit)], { tool: "gitleaks" })),
      ".gitleaksignore": `${commit}:a.env:generic-api-key:1\n${commit}:b.env:generic-api-key:1\n`,
    });
    expect(notes(await importing(project, ".gitleaksignore", ...SCAN))).toEqual([
      "that line of the file may hold something else today",
    ]);
    expect(await hiddenIn(project)).toEqual(["gitleaks generic-api-key a.env:1"]);
  });

  test("a secret in the list is neither printed nor stored", async () => {
    const project = new Project({
      "conf/a.env": "A=first-value-123\n",
      "scan.sarif": scanOf(sarifRun([leak("conf/a.env", 1, "", "first-value-123")], { tool: "gitleaks" })),
      ".gitleaksignore": "# first-value-123 is a dummy\nconf\\a.env:generic-api-key:1\npasted-value-456\n",
    });
    const { stdout } = await importing(project, ".gitleaksignore", ...SCAN);
    const stored = project.read(`.reprieve/decisions/${project.list(".reprieve/decisions")[0]}`);
    expect(stored).toContain("[secret] is a dummy");
    expect(stdout + stored).not.toMatch(/-value-/);
  });
});

test("a .semgrepignore follows :include, and a negation there takes files back", async () => {
  const paths = ["api/out/a.py", "api/out/kept.py", "out/a.py", "api/vendor/b.py", "vendor/b.py"];
  const project = new Project({
    ...Object.fromEntries(paths.map((path) => [path, "x = 1\n"])),
    "scan.sarif": scanOf(
      sarifRun(
        paths.map((path) => result("r.eval", path, 1)),
        { tool: "Semgrep OSS" },
      ),
    ),
    "api/.semgrepignore": "out/*\n:include more\n:include ../../elsewhere\n",
    "api/more": "vendor/\n!kept.py\n",
  });
  const { entries } = await importing(project, "api/.semgrepignore", ...ANSWERS);
  expect(entries.map(({ result }) => result)).toEqual(["imported", "imported", "skipped", "skipped"]);
  expect(entries[0].note).toBe("an exception cannot say !kept.py, so it lists the 1 file ignored today");
  expect(project.list("exceptions")).toEqual(["EXC-001.yml"]);
  expect(await hiddenIn(project)).toEqual([
    "Semgrep OSS r.eval api/out/a.py:1",
    "Semgrep OSS r.eval api/vendor/b.py:1",
  ]);
});

test("a star is every rule of the tool named beside it, and selects nothing without one or in a marker", async () => {
  const project = new Project({
    "a.py": "eval(x)  # reprieve-ignore: * -- all of it is reviewed\n",
    "scan.sarif": scanOf(
      sarifRun([result("r.eval", "a.py", 1), result("r.exec", "a.py", 1)], { tool: "Semgrep OSS" }),
      sarifRun([result("B307", "a.py", 1)], { tool: "Bandit" }),
    ),
    "exceptions/EXC-001.yml": exception({ check_id: "*" }),
  });
  expect(await hiddenIn(project)).toEqual([]);
  project.write({ "exceptions/EXC-001.yml": exception({ check_id: "*", tool: "semgrep" }) });
  expect(await hiddenIn(project)).toEqual(["Semgrep OSS r.eval a.py:1", "Semgrep OSS r.exec a.py:1"]);
});

test("a crimes entry from feedback stays pinned to its minor version", async () => {
  const pinned = (symbol, version) => ({
    fingerprint: `large_function::app.py::${symbol}`,
    reason: "Generated",
    source: "feedback",
    crimes_version_pinned: version,
  });
  const project = projectFor({
    ...CASES.crimes,
    text: { suppressions: [pinned("first", "1.2"), pinned("second", "1.1")] },
  });
  const imported = await importing(project, CASES.crimes.name, ...SCAN);
  expect(notes(imported)).toEqual(["it was pinned to crimes 1.1, and this is 1.2.3"]);
  expect(await hiddenIn(project)).toEqual(CASES.crimes.hidden);
  project.write({ "scan.sarif": project.read("scan.sarif").replace("1.2.3", "1.3.0") });
  expect(await hiddenIn(project)).toEqual([]);
});

describe("the command", () => {
  test("a dry run shows what would happen and writes nothing", async () => {
    const project = projectFor(CASES.trivyignore);
    project.commit();
    const { code, stdout } = await project.reprieve("import", ".trivyignore", "--dry-run", "--today", TODAY);
    expect(code).toBe(0);
    expect(stdout).toBe(`Read .trivyignore as trivyignore.

Would import:
  line 2: CVE-2026-1001
    EXC-001  trivy: CVE-2026-1001 in **  until 2027-02-28

Not carried over:
  line 4: CVE-2026-1002
    it has expired: its last whole day was 2027-01-14
  line 6: CVE-2026-1004
    it needs --reason and --review-by

Would add 1 exception and 0 dismissals; 0 already there, 2 not carried over.
This was a dry run: nothing was written.
`);
    await importing(project, ".trivyignore", "--dry-run", ...SCAN);
    expect(project.git("status", "--porcelain")).toBe("");
  });

  test("with nobody to ask, a missing reason, date or scan is refused and nothing is written", async () => {
    const project = projectFor(CASES.trivyignore, { ".gitleaksignore": CASES.gitleaksignore.text });
    project.commit();
    const refused = await importing(project, ".trivyignore");
    expect(refused).toMatchObject({
      code: 2,
      problems: [{ code: "reason-required" }, { code: "review-date-required" }],
    });
    expect(await importing(project, ".gitleaksignore", ...ANSWERS)).toMatchObject({
      code: 2,
      problems: [{ code: "no-sarif" }],
    });
    expect(project.git("status", "--porcelain")).toBe("");
  });

  test("importing again revives nothing that was reopened or switched off", async () => {
    const project = projectFor(CASES.rugproof);
    await importing(project, ".rugproof.yml", ...SCAN);
    const { id } = (await project.check()).findings.find(({ suppression }) => suppression?.kind === "dismissal");
    expect((await project.reprieve("reopen", id, "--sarif", "scan.sarif")).code).toBe(0);
    project.write({ "exceptions/EXC-001.yml": project.read("exceptions/EXC-001.yml").replace("active", "inactive") });
    expect(notes(await importing(project, ".rugproof.yml", ...SCAN))).toContain(
      "it has been reopened here, or marked a true positive",
    );
    expect(await hiddenIn(project)).toEqual([]);
  });

  test("a critical finding is dismissed only with --force", async () => {
    const sample = CASES["slither-db"];
    const project = projectFor(sample, { ".reprieve.yml": "severity:\n  unchecked-send: critical\n" });
    expect(notes(await importing(project, sample.name, ...SCAN))).toEqual([
      expect.stringContaining("is critical; it needs --force"),
    ]);
    await importing(project, sample.name, "--force", ...SCAN);
    const { findings } = await project.check();
    expect(findings.filter(({ state }) => state === "suppressed")).toMatchObject([
      { message: expect.stringContaining("a.send(1)") },
    ]);
  });

  test("max-review-days brings a distant date forward, and says so", async () => {
    const project = new Project({
      ".reprieve.yml": "max-review-days: 30\n",
      ".trivyignore": "CVE-2026-1 exp:9999-01-01\n",
    });
    expect((await importing(project, ".trivyignore", ...ANSWERS)).entries).toMatchObject([
      { reviewBy: "2027-02-14", note: "max-review-days brought its date forward from 9998-12-31" },
    ]);
  });

  test("when the dismissals cannot be stored, no exception is left behind", async () => {
    const project = projectFor(CASES.rugproof, { ".reprieve": "not a folder" });
    expect(await importing(project, ".rugproof.yml", ...SCAN)).toMatchObject({
      code: 2,
      problems: [{ code: "write-failed" }],
    });
    expect(project.list("exceptions")).toEqual([]);
  });

  test("--from names the format, and --tool the scanner", async () => {
    const project = projectFor(CASES.trivyignore, { list: "CVE-2026-1001\n" });
    await importing(project, "list", "--from", "trivyignore", "--tool", "Grype", ...ANSWERS);
    expect(await hiddenIn(project)).toEqual(["Grype CVE-2026-1001 web/package-lock.json:1"]);
  });

  test.each([
    ["notes.md", "# Notes\nSee docs/a.md for more.\n", "unknown-format", null],
    [".gitignore", "dist/\n*.log\n", "unknown-format", null],
    ["package.json", '{"name": "app"}', "unknown-format", null],
    ["slither.db.json", '[{"check": "a",\n"description": ', "invalid-json", null],
    [".trivyignore", "CVE-2026-1\n<<<<<<< HEAD\nCVE-2026-2\n", "merge-conflict", 2],
    [".trivyignore.yaml", "vulnerabilities:\n  - id: CVE-2026-1\npaths: [a]\n", "invalid-import", 3],
    [".semgrepignore", "gen/*\n\0\0\0\0kept.py\n", "invalid-import", 2],
    ["osv-scanner.toml", '[[IgnoredVulns]]\nid = "CVE', "invalid-toml", 2],
  ])("a bad %s is refused at its line", async (file, text, code, line) => {
    const refused = await importing(new Project({ [file]: text }), file, ...ANSWERS);
    expect(refused).toMatchObject({ code: 2, problems: [{ code, file, line }] });
  });
});
