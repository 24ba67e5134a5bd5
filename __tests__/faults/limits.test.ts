// Each input is past a limit, or built to make a careless reader run for ever. A small heap and a deadline cap the run.
import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { exception, result, sarif, slitherResult } from "../support/fixtures.ts";
import { folder } from "../support/in-process.ts";
import { DIST, ENV } from "../support/project.ts";

const MIB = 1024 * 1024;
const scan = sarif([result("no-eval", "a.js", 1)]);

function capped(files, sizes = {}) {
  const project = folder({ "a.js": "eval(x)\n", "scan.sarif": scan, ...files });
  for (const [name, size] of Object.entries(sizes)) truncateSync(project.path(name), size);
  const args = [
    "--max-old-space-size=256",
    join(DIST, "cli.js"),
    "check",
    "scan.sarif",
    "--format",
    "json",
    "--summary",
    "s.md",
    "--root",
    ".",
  ];
  const { status, stdout, signal } = spawnSync(process.execPath, args, {
    cwd: project.root,
    env: ENV,
    encoding: "utf8",
    timeout: 60_000,
    maxBuffer: 100 * MIB,
  });
  expect(signal).toBeNull();
  const { problems, findings } = JSON.parse(stdout);
  return { status, codes: problems.map(({ code }) => code), visible: findings.length };
}

const bomb = Array.from(
  { length: 12 },
  (_slot, level) =>
    `x-${level}: &a${level} [${Array(9)
      .fill(level ? `*a${level - 1}` : "x")
      .join(", ")}]\n`,
).join("");

test.each([
  ["SARIF past 500 MiB", {}, { "scan.sarif": 501 * MIB }, "too-large"],
  ["an exception file past 16 MiB", { "exceptions/a.yml": "" }, { "exceptions/a.yml": 17 * MIB }, "too-large"],
  ["more than 50,000 exceptions", { "exceptions/a.yml": "- {}\n".repeat(50_001) }, {}, "too-large"],
  ["aliases that expand without end", { "exceptions/a.yml": bomb + exception() }, {}, "too-large"],
  ["an alias that holds itself", { "exceptions/a.yml": `x-a: &a [*a]\n${exception()}` }, {}, "too-large"],
  [
    "more than 5,000 aliases",
    { "exceptions/a.yml": `x-a: &a b\nx-b: [${"*a,".repeat(5001)}]\n${exception()}` },
    {},
    "invalid-yaml",
  ],
  ["deep YAML", { ".reprieve.yml": `a: ${"[".repeat(100_000)}` }, {}, "invalid-yaml"],
  ["a long pattern", { "exceptions/a.yml": exception({ code_pattern: "a".repeat(2001) }) }, {}, "invalid-pattern"],
  [
    "a pattern that compiles to millions of states",
    { "exceptions/a.yml": exception({ code_pattern: "((a{1000}){1000}){1000}" }) },
    {},
    "invalid-pattern",
  ],
  ["a long glob", { "exceptions/a.yml": exception({ paths: ["a/".repeat(501)] }) }, {}, "invalid-glob"],
  [
    "a glob of a billion alternatives",
    { "exceptions/a.yml": exception({ paths: ["{a,b}".repeat(30)] }) },
    {},
    "invalid-glob",
  ],
  ["a glob of many globstars", { "exceptions/a.yml": exception({ paths: ["**/a/".repeat(25)] }) }, {}, "invalid-glob"],
  ["an ignore line that backtracks", { ".reprieveignore": "*a".repeat(30) }, {}, "invalid-glob"],
])("%s is refused", (_name, files, sizes, code) => {
  const { status, codes } = capped(files, sizes);
  expect([status, codes[0]]).toEqual([2, code]);
});

const long = (piece) => piece.repeat(Math.floor(MIB / piece.length));
const secret = (path) => sarif([result("generic-api-key", path, 1)]);

test.each([
  ["a source file past 16 MiB", { "a.js": "" }, { "a.js": 17 * MIB }],
  [
    "a pattern that backtracks elsewhere",
    { "a.js": `${"a".repeat(50_000)}!`, "exceptions/a.yml": exception({ code_pattern: "^(a+)+$" }) },
  ],
  [
    "a deep path under four globstars",
    {
      "scan.sarif": sarif([result("no-eval", `${"a/".repeat(60)}b`, 1)]),
      "exceptions/a.yml": exception({ paths: [`${"**/a/".repeat(4)}c/b`] }),
      ".reprieveignore": `${"**/a/".repeat(4)}c`,
    },
  ],
  [
    "a path of a million characters",
    {
      "scan.sarif": sarif([result("no-eval", long("/a"), 1)]),
      "exceptions/a.yml": exception({ paths: ["b/**"] }),
      ".reprieveignore": "b",
    },
  ],
  ["a rule id of a million dots", { "scan.sarif": sarif([result(long("."), "a.js", 1)], { tool: "semgrep" }) }],
  ...[" ", "`", "[", "\n", "\t\n "].map((piece) => [
    `a message of ${JSON.stringify(piece)}`,
    { "scan.sarif": sarif([result("r", "a.js", 1, { relatedLocations: [], message: { text: `a${long(piece)}b` } })]) },
  ]),
  ...[" (", " (a#1) "].map((piece) => [
    `a Slither message of ${JSON.stringify(piece)}`,
    { "scan.sarif": sarif([slitherResult("0-1-x", "a.sol", [1, 1], long(piece))], { tool: "Slither" }) },
  ]),
  ...['"', "a", " ", "\\'"].map((piece) => [
    `a secret on a line of ${piece}`,
    { "a.txt": `a${long(piece)}b`, "scan.sarif": secret("a.txt") },
  ]),
  ...["/* ", '"\\', "// reprieve-ignore", "<<A "].map((piece) => [
    `a marker in a file of ${piece}`,
    { "a.php": `${long(piece)}\n// reprieve-ignore`, "scan.sarif": sarif([result("r", "a.php", 1)]) },
  ]),
])("%s is decided, and hides nothing", (_name, files, sizes = {}) => {
  expect(capped(files, sizes)).toMatchObject({ status: 1, visible: 1 });
});
