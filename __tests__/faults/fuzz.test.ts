import fc from "fast-check";
import { checkAgainst } from "../../src/commands/check.ts";
import { parseSlashCommands } from "../../src/github/slash-commands.ts";
import { attempt } from "../../src/model/problem.ts";
import { Secrets } from "../../src/model/secrets.ts";
import { SourceFile } from "../../src/model/source.ts";
import { loadLedger, serialiseRecord, withRecords } from "../../src/policy/ledger.ts";
import { loadPolicy } from "../../src/policy/load.ts";
import { parseYaml } from "../../src/policy/yaml.ts";
import { readYamlFiles } from "../../src/policy/yaml-files.ts";
import { Summary } from "../../src/report/summary/summary.ts";
import { paint, renderTerminal } from "../../src/report/terminal.ts";
import { filteredLog, serialiseLog } from "../../src/sarif/write.ts";
import { revocationOf } from "../../src/triage/decide.ts";
import { markersIn } from "../../src/triage/markers.ts";
import { dismissIn, HANDLER, scanned } from "../support/dismissing.ts";
import { exception, location, result, sarifRun, slitherResult } from "../support/fixtures.ts";
import { decide, folder, workspaceOf } from "../support/in-process.ts";

const seeded = (numRuns) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1225),
  numRuns: numRuns * Number(process.env.FUZZ_SCALE ?? 1),
});

function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  return [path, ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))];
}

function replaced(value, [key, ...rest], by) {
  if (key === undefined) return by;
  if (typeof value !== "object" || value === null) return value;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value[key], rest, by) });
}

/** Cuts, repeats and overwrites pieces of a text. */
const damaged = (text) =>
  fc
    .array(
      fc.tuple(
        fc.nat(text.length),
        fc.nat(12),
        fc.constantFrom("", "", "\n", " ", ":", "#", "'", "-", "*", "\0", "é", "9", "[", "&a ", "\t"),
      ),
      { minLength: 1, maxLength: 3 },
    )
    .map((edits) =>
      edits.reduce((current, [at, length, by]) => current.slice(0, at) + by + current.slice(at + length), text),
    );

test("SARIF with any value in any place is decided or refused, and hides nothing", async () => {
  const region = { startLine: 1, startColumn: 1, endLine: 1, endColumn: 8, snippet: { text: "eval(x)" } };
  const step = { location: { ...location("a.js", { startLine: 1 }), message: { text: "source" } } };
  const rich = result("js.no-eval", "a.js", region, {
    ruleIndex: 0,
    rule: { id: "js.no-eval", toolComponent: { index: 0 } },
    kind: "fail",
    message: { id: "m", arguments: ["x"] },
    provenance: { invocationIndex: 0 },
    properties: { severity: "high" },
    codeFlows: [{ threadFlows: [{ locations: [step] }] }],
    fixes: [{ description: { text: "d" }, artifactChanges: [{ replacements: [{ insertedContent: { text: "x" } }] }] }],
  });
  const rules = [
    {
      id: "js.no-eval",
      messageStrings: { m: { text: "{0}" } },
      properties: { tags: ["CWE-798"], "security-severity": "8" },
      help: { text: "h" },
    },
  ];
  const invocations = [
    { executionSuccessful: true, toolExecutionNotifications: [{ level: "note", message: { text: "n" } }] },
  ];
  const clean = {
    version: "2.1.0",
    runs: [
      sarifRun([rich], {
        tool: "Semgrep OSS",
        rules,
        invocations,
        originalUriBaseIds: { S: { uri: "file:///s/" } },
        artifacts: [{ location: { uri: "a.js", uriBaseId: "S" } }],
      }),
      sarifRun([slitherResult("0-1-x", "a.js", [1, 1], "V.eval() (a.js#1) calls y (a.js#1-2)")], { tool: "Slither" }),
      sarifRun([result("r", "a.js", { byteOffset: 1, byteLength: 2 })], { tool: "Aderyn" }),
    ],
  };
  const junk = fc.oneof(
    fc.constantFrom(
      undefined,
      null,
      -1,
      0,
      1e21,
      2 ** 40,
      0.5,
      "",
      "__proto__",
      "constructor",
      "../..",
      "/",
      "\0",
      "%",
      "\ud800",
      true,
      [],
      {},
      [null],
      [[]],
      { toString: 1 },
    ),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const project = folder({
    "a.js": "eval(x)\n",
    ".reprieveignore": "vendor/",
    "exceptions/a.yml": exception({ paths: ["tests/**"] }),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.constantFrom(...pathsIn(clean).slice(1)), junk), { minLength: 1, maxLength: 4 }),
      async (edits) => {
        const log = edits.reduce((current, [path, by]) => replaced(current, path, by), clean);
        const { states, checked } = await decide(project.write({ "scan.sarif": log }));
        expect(states).not.toContain("suppressed");
        expect([...new Summary(checked.report).complete()].join("")).toContain("Executive Summary");
        expect(renderTerminal(checked.report, { paint: paint(false), includeDismissed: true, all: true })).toContain(
          "finding",
        );
        expect(JSON.parse([...serialiseLog(filteredLog(checked.scans, new Map()))].join(""))).toHaveProperty("runs");
      },
    ),
    // An object that cannot be made a string is tried in every place.
    {
      ...seeded(600),
      examples: pathsIn(clean)
        .slice(1)
        .map((path) => [[[path, { toString: 1 }]]]),
    },
  );
});

test("a SARIF file cut short anywhere never passes", async () => {
  const text = JSON.stringify(scanned({ "app.py": HANDLER })["scan.sarif"]);
  const project = folder();
  for (let length = 0; length < text.length; length += 7) {
    expect((await decide(project.write({ "scan.sarif": text.slice(0, length) }))).gate).toBe("error");
  }
});

test("a marker needs its rule and a reason in a comment, whatever surrounds it", async () => {
  const pieces = [
    "reprieve-ignore",
    ":",
    " ",
    "no-eval",
    ",",
    "—",
    " - ",
    "--",
    "why",
    "//",
    "/*",
    "*/",
    '"',
    "\n",
    "\\",
    "'",
  ];
  const source = { outline: async () => undefined };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces, "// reprieve-ignore: "), { maxLength: 14 }), async (parts) => {
      const file = new SourceFile("a.c", parts.join(""));
      for (const { rules, reason, line } of await markersIn(file, source, new Secrets())) {
        expect(file.lines(1, line)).toMatch(/\/[/*][\s\S]*reprieve-ignore/);
        if (rules.length > 0 && reason) expect(file.lines(line)).toMatch(/reprieve-ignore\s*:.*\S.*[—:-].*[a-z]/);
      }
    }),
    seeded(3000),
  );
});

test("a damaged exception for another rule, or damaged settings, hide nothing", async () => {
  const project = folder(scanned({ "app.py": HANDLER }));
  const settings = "fail-on: high\nscans:\n  - name: all\n    sarif: scan.sarif\nseverity:\n  no-eval: 8\npin: rule\n";
  await fc.assert(
    fc.asyncProperty(
      damaged(exception({ check_id: "weak-hash", code_pattern: "md5\\(" })),
      damaged(settings),
      async (text, broken) => {
        expect((await decide(project.write({ "exceptions/a.yml": text, ".reprieve.yml": broken }))).states).toEqual([
          "open",
          "open",
        ]);
      },
    ),
    seeded(300),
  );
});

test("a damaged dismissal never hides a finding that its clean form leaves visible", async () => {
  const project = folder(scanned({ "app.py": HANDLER }));
  const [{ dismissal }] = await dismissIn(project);
  const file = `.reprieve/decisions/${dismissal.id}.yml`;
  project.write(scanned({ "app.py": HANDLER.replace("10", "99") }));
  await fc.assert(
    fc.asyncProperty(damaged(project.read(file)), async (text) => {
      expect((await decide(project.write({ [file]: text }))).states).not.toContain("suppressed");
    }),
    seeded(200),
  );
});

test("a YAML file reads the same among others as by itself", () => {
  const texts = fc.array(
    fc.oneof(
      damaged(`# Note\n${exception({ justification: "Two\nlines\n\n" })}`),
      fc.constantFrom(exception(), "a: |+\n  b\n\n", 'a: "b\n', 'c"\n', "|\nb\n"),
    ),
    { maxLength: 4 },
  );
  const view = (yaml) =>
    yaml && [yaml.documents, yaml.documents[0]?.id && yaml.lineOf([0]), yaml.lineOf([0, "scope", "paths"])];
  fc.assert(
    fc.property(texts, (all) => {
      const together = [...readYamlFiles({ read: (index) => all[index] }, Object.keys(all), [])];
      expect(together.map(({ yaml }) => view(yaml))).toEqual(
        all.map((text) => view(attempt([], () => parseYaml(text, "")))),
      );
    }),
    seeded(1000),
  );
});

describe("the ledger", () => {
  const recordOf = (decision) =>
    serialiseRecord({
      pull: 1,
      root: "",
      head: "abc123",
      comment: "",
      by: "a",
      at: decision.at,
      decisions: [decision],
      verdicts: [],
      acceptances: [],
      reply: "",
    });
  const dismissal = async () => (await dismissIn(folder(scanned({ "app.py": HANDLER }))))[0].dismissal;

  async function hidden(project, texts) {
    const workspace = workspaceOf(project);
    const { records } = loadLedger({ list: () => Object.keys(texts), read: (index) => texts[index] }, "abc123", "");
    const policy = withRecords(await loadPolicy(workspace.checkout), [...records.values()]);
    const { report } = await checkAgainst(workspace, { sarif: ["scan.sarif"] }, { policy, ledger: null });
    return report.outcomes.filter(({ state }) => state === "suppressed").length;
  }

  test("a damaged record never hides a finding that its clean form leaves visible", async () => {
    const project = folder(scanned({ "app.py": HANDLER.replace("10", "99") }));
    await fc.assert(
      fc.asyncProperty(damaged(recordOf(await dismissal())), async (text) => (await hidden(project, [text])) === 0),
      seeded(200),
    );
  });

  test("a revocation cut short anywhere after its target's id still ends it", async () => {
    const project = folder(scanned({ "app.py": HANDLER }));
    const target = await dismissal();
    const revocation = recordOf(revocationOf([target.id], "", { by: target.by, at: target.at, commit: null }));
    expect(await hidden(project, [recordOf(target)])).toBe(1);
    for (let length = revocation.indexOf(target.id) + target.id.length; length <= revocation.length; length += 9) {
      expect(await hidden(project, [recordOf(target), revocation.slice(0, length)])).toBe(0);
    }
  });
});

describe("a comment of any words", () => {
  const word = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.constantFrom("\n/dismiss ", "\n/accept\n", "\n/reprieve ", "3f9a1c ", "\n", "\r\n", " "),
    },
    fc.constantFrom("--force ", "—force", "--as ", "--reason=", "--review-by=", "--x ", "- ", '"', "\t", "\r", "\0"),
    fc.constantFrom("> ", "`", "```", "~~~", "<!--", "-->", "<details>", "</details>", "    ", "\u2028"),
    fc.string({ maxLength: 5 }),
  );
  const comment = fc.array(word, { maxLength: 30, size: "max" }).map((words) => words.join(""));
  const linesOf = (body) => body.split(/\r\n?|\n/);

  test("gives no command, id or --force that was not typed", () => {
    let found = 0;
    const holds = (body) => {
      const commands = parseSlashCommands(body);
      found += commands.length;
      expect(commands.length).toBeLessThanOrEqual(linesOf(body).filter((line) => line.trim().startsWith("/")).length);
      expect(commands.flatMap(({ ids }) => ids).filter((id) => !body.toLowerCase().includes(id))).toEqual([]);
      expect(commands.some(({ force }) => force) && !body.includes("force")).toBe(false);
    };
    fc.assert(fc.property(comment, holds), seeded(1000));
    expect(found).toBeGreaterThan(500);
  });

  test.each(["> ", "    "])("gives none once each line starts with %j", (lead) => {
    const holds = (body) => {
      const lines = linesOf(body).map((line) => lead + line);
      expect(parseSlashCommands(lines.join("\n"))).toEqual([]);
    };
    fc.assert(fc.property(comment, holds), seeded(1000));
  });
});
