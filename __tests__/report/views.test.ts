import MarkdownIt from "markdown-it";
import { exception, result, sarif } from "../support/fixtures.ts";
import { folder } from "../support/in-process.ts";
import { TODAY } from "../support/project.ts";

const JUSTIFICATION =
  "The argument is a constant, reviewed in spring (see the design note).\nIt never leaves this file.";
const files = {
  "src/a b.js": "eval(request.body);\nhash(x);\neval(CONSTANT);\nfetch(url);\n",
  "exceptions/a.yml": exception({
    code_pattern: "CONSTANT",
    justification: JUSTIFICATION,
    review_by: "2027-01-20",
    owner: "platform",
  }),
  "exceptions/b.yml": exception({ id: "EXC-002", check_id: "tls", review_by: "2027-01-01" }),
  "scan.sarif": sarif([
    result("weak-hash", "src/a b.js", 2, { level: "note" }),
    result("no-eval", "src/a b.js", 3),
    result("no-eval", "src/a b.js", 1, { properties: { severity: "critical" } }),
    result("tls", "src/a b.js", 4),
  ]),
};

test("the terminal shows the worst first, with its place, code and id, then a tally, and no colour in a pipe", async () => {
  const { code, stdout } = await folder(files).reprieve("check", "scan.sarif", "--today", TODAY);
  expect(code).toBe(1);
  expect(stdout.replace(/\b[0-9a-f]{12}\b/g, "ID")).toBe(`CRITICAL 9  src/a b.js:1  no-eval
  ID  Scanner  blocking
  no-eval found
    1 | eval(request.body);
  note: exception EXC-001 does not apply: its code_pattern does not match the flagged lines

HIGH 7  src/a b.js:4  tls
  ID  Scanner  resurfaced, blocking
  tls found
    4 | fetch(url);
  back because: EXC-002 expired: it was due for review on 2027-01-01
  was hidden by exception EXC-002 (review by 2027-01-01): The argument is a constant that no user can reach.

LOW 3  src/a b.js:2  weak-hash
  ID  Scanner  not blocking: below the threshold
  weak-hash found
    2 | hash(x);

4 findings: 2 open, 1 resurfaced, 1 suppressed (--include-dismissed shows them)
FAIL: 2 findings block (fail-on: high). Risk score 10/10.
`);
});

test("the summary has its sections in order, links to lines, and the whole justification", async () => {
  const project = folder(files);
  const env = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "acme/app", GITHUB_SHA: "abc" };
  const { stdout } = await project.reprieve(
    "check",
    "scan.sarif",
    "--today",
    TODAY,
    "--summary",
    "s.md",
    "--format",
    "markdown",
    { env },
  );
  expect(project.read("s.md")).toBe(stdout);
  expect(stdout.match(/^## .*/gm)).toEqual([
    "## Executive Summary",
    "## Resurfaced Findings",
    "## Open Findings",
    "## Suppressed Findings",
    "## Exceptions to Review",
    "## What Was Scanned",
  ]);
  expect(stdout).toContain("**Gate: fail** · Risk score **10/10**");
  expect(stdout).toContain("| high | 0 | 1 | 1 |");
  expect(stdout).toContain(
    `| high 7 | [\`src/a b.js:3\`](https://git.example/acme/app/blob/abc/src/a%20b.js#L3) | \`no-eval\` (Scanner)<br>no-eval found | exception EXC-001<br>review by 2027-01-20 | ${JUSTIFICATION.replace("\n", "<br>")} |`,
  );
  expect(stdout).toContain("| EXC-001 Reviewed | due in 5 days | 2027-01-20 | platform |");
  expect(stdout).toContain("| EXC-002 Reviewed | expired |");
});

test("a summary past 1 MiB shrinks, keeps exact totals, and has a complete file beside it", async () => {
  const results = Array.from({ length: 12_000 }, (_slot, index) =>
    result(index % 2 ? "no-eval" : "other", `src/€${index}.js`, 1, { message: { text: "€ long message ".repeat(20) } }),
  );
  const project = folder({ "exceptions/a.yml": exception(), "scan.sarif": sarif(results) });
  const { stdout } = await project.reprieve("check", "scan.sarif", "--today", TODAY, "--summary", "s.md");
  const summary = project.read("s.md");
  const rows = (text) => text.match(/^\| high 7 /gm).length;
  const omitted = [...summary.matchAll(/…and ([\d,]+) more/g)].reduce(
    (sum, [, figure]) => sum + Number(figure.replace(",", "")),
    0,
  );
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary).toContain("12,000 findings: 6,000 open, 0 resurfaced, 6,000 suppressed");
  expect(summary).toMatch(
    /`s\.full\.md`[\s\S]*## Suppressed Findings[\s\S]*no user can reach[\s\S]*## What Was Scanned/,
  );
  expect([rows(summary) + omitted, rows(project.read("s.full.md"))]).toEqual([12_000, 12_000]);
  expect(stdout).toContain("5,800 more findings not shown");
});

describe("hostile text", () => {
  const HOSTILE = [
    "x\n::error::forged\r::add-mask::y ##[set-output name=gate]pass \u001b[2J\u202e",
    "@octocat @org/team #12 GH-3 o/r#4 deadbeefcafe :tada: https://evil.example www.evil.example a@evil.example",
    "<img src=x onerror=1> <!-- reprieve --> [link](https://evil.example) ![i](x) &lt; **bold** _em_ ~~s~~ $x$",
    "a | b \\| c \\\\| d ` e `` f ``` \n| g |\n# h\n- i\n\\",
  ];

  test.each(HOSTILE)("%j stays text in every output", async (text) => {
    const project = folder({
      "a.js": `${text.replace(/[\r\n]/g, " ")}\n`,
      "exceptions/a.yml": exception({
        id: text,
        name: text,
        owner: text,
        check_id: "hide",
        justification: text,
        review_by: "2027-01-20",
      }),
      "scan.sarif": sarif(
        [
          result(text, "a.js", 1, { message: { text } }),
          result("r", text, 1),
          result("hide", "a.js", 1, { message: { text } }),
        ],
        {
          tool: text,
          version: text,
          invocations: [{ toolExecutionNotifications: [{ message: { text } }] }],
        },
      ),
    });
    for (const format of ["text", "json", "markdown"]) {
      const { stdout, stderr } = await project.reprieve(
        "check",
        "scan.sarif",
        "--today",
        TODAY,
        "--include-dismissed",
        "--format",
        format,
        "--summary",
        "s.md",
      );
      expect(stdout + stderr).not.toMatch(/^\s*::|##\[|\r|\u202e/m);
      expect(stdout + stderr).not.toContain("\u001b");
      if (format === "json") expect(JSON.parse(stdout).findings.map(({ rule }) => rule)).toContain(text);
    }
    const summary = project.read("s.md");
    const html = new MarkdownIt({ html: true, linkify: true }).render(summary);
    const outsideCode = html.replace(/<code>[^<]*<\/code>/g, "");
    const tags = new Set(outsideCode.match(/(?<=<)[^\s>/][^\s>]*/g));
    expect([...tags].sort()).toEqual([
      "a",
      "br",
      "h1",
      "h2",
      "p",
      "strong",
      "table",
      "tbody",
      "td",
      "th",
      "thead",
      "tr",
    ]);
    expect(outsideCode).not.toMatch(/evil|@|#\d|GH-|deadbeef|:tada:|\$x/);
    // A broken row would push its id out of the last column.
    expect(html.match(/<td><code>[0-9a-f]{12}<\/code><\/td>\n<\/tr>/g)).toHaveLength(3);
  });
});
