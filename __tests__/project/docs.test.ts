// Runs the examples in the docs and in --help, and follows the links between pages.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { load } from "js-yaml";
import MarkdownIt from "markdown-it";
import { scriptedModel } from "../judge/scripted-model.ts";
import { converse, ENTER } from "../support/converse.ts";
import { exampleProject } from "../support/example.ts";
import { sarif } from "../support/fixtures.ts";
import { decide } from "../support/in-process.ts";
import { DIST, ROOT, run, scratch } from "../support/project.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const PAGES = [
  "README.md",
  "SECURITY.md",
  "CONTRIBUTING.md",
  "examples/README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const tokensOf = (page) => new MarkdownIt({ html: true }).parse(read(page), {});
const blocksOf = (page, ...kinds) =>
  tokensOf(page)
    .filter(({ type, info }) => type === "fence" && kinds.includes(info))
    .map(({ content }) => content);
const commandsIn = (text) => text.match(/(?<=^(?:\s*\$ )?)reprieve .*/gm) ?? [];

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const targets = tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []);
  const broken = targets.filter((target) => {
    if (/^https?:/.test(target)) return false;
    const [path, heading] = target.split("#");
    const file = path ? join(dirname(page), path) : page;
    if (!existsSync(join(ROOT, file))) return true;
    const slugs = () =>
      read(file)
        .match(/(?<=^#+ ).*/gm)
        .map((title) =>
          title
            .toLowerCase()
            .replace(/[^\w -]/g, "")
            .replaceAll(" ", "-"),
        );
    return heading !== undefined && !slugs().includes(heading);
  });
  expect(broken).toEqual([]);
});

test("the README's first command prints what the README shows", async () => {
  const [command] = blocksOf("README.md", "sh")[0].split("\n");
  const { code, stdout } = await run("sh", ["-c", command.replace("dist/", `${DIST}/`)]);
  expect(code).toBe(1);
  for (const piece of blocksOf("README.md", "text")[0].split("…\n")) expect(stdout).toContain(piece);
});

test.each(PAGES.flatMap((page) => blocksOf(page, "yaml").map((text) => [page, text])))(
  "a YAML example in %s is valid",
  async (_page, text) => {
    const value = load(text);
    const steps = [value.steps ?? value].flat().filter((step) => step.uses || step.run);
    if (steps.length > 0) {
      const { inputs, outputs } = load(read("action.yml"));
      const used = steps.filter(({ uses }) => uses?.includes("/reprieve@")).flatMap((step) => Object.keys(step.with));
      expect(Object.keys(inputs)).toEqual(expect.arrayContaining(used));
      expect(Object.keys(outputs)).toEqual(expect.arrayContaining(text.match(/(?<=reprieve\.outputs\.)[\w-]+/g) ?? []));
    } else if (Array.isArray(value)) {
      const model = await scriptedModel();
      const project = exampleProject({ "reasons.yml": text, ".reprieve.yml": "judge: { reasons: reasons.yml }" });
      await project.reprieve(
        "judge",
        "--sarif",
        "scans",
        "--provider",
        "openai-compatible",
        "--base-url",
        model.url,
        "--model",
        "m",
      );
      await model.close();
      expect(model.sent()).toContain(value[0].id);
    } else {
      const { problems } = await decide({
        [value.check_id ? "exceptions/a.yml" : ".reprieve.yml"]: text,
        "scan.sarif": sarif([]),
        "scans/slither.sarif": sarif([]),
      });
      expect(problems.filter(({ level }) => level === "error")).toEqual([]);
    }
  },
);

/** A page's commands run in turn in one repository, and so do those of one command's --help. */
const SEQUENCES = [
  ...PAGES.map((page) => [page, commandsIn(blocksOf(page, "sh", "console").join("\n"))]),
  ...blocksOf("docs/reference/commands.md", "text").map((help) => [
    `${/Usage: ([a-z ]+[a-z])/.exec(help)[1]} --help`,
    commandsIn(help.split("Examples:")[1] ?? ""),
  ]),
].filter(([, commands]) => commands.length > 0);

/** On a terminal these ask questions. */
const ANSWERS = [
  [/^reprieve reconfirm$/, [["What is it?", ENTER]]],
  [
    /^reprieve exception new\s*(#|$)/,
    [
      ["Which finding?", ENTER],
      ["What is it?", ENTER],
      ["Why is it safe", `It is a constant${ENTER}`],
      ...["In which paths?", "Which code?", "by when?", "What now?"].map((question) => [question, ENTER]),
    ],
  ],
  [/^reprieve init(?!.*--yes)/, [["Write these files?", "y"]]],
];

test.each(SEQUENCES)("the commands in %s work", async (_name, commands) => {
  const model = await scriptedModel();
  const github = createServer((_request, response) => response.setHeader("content-type", "application/json").end("[]"));
  await new Promise((resolve) => github.listen(0, "127.0.0.1", resolve));
  const report =
    "Number,Title,Summary\n1,Reentrancy,withdraw in contracts/Vault.sol can be re-entered and an attacker drains every deposit\n";
  const project = exampleProject({
    ".trivyignore": "# Not reachable\nCVE-2020-0001\n",
    "slither.db.json": "[]",
    "reports.csv": report,
    "labelled.csv": report,
  });
  project.write({
    "scan.sarif": {
      version: "2.1.0",
      runs: ["semgrep", "slither"].flatMap((tool) => project.json(`scans/${tool}.sarif`).runs),
    },
    ...(commands.some((command) => command.includes("judge")) && { ".reprieve.yml": "judge: { provider: anthropic }" }),
  });
  project.git(
    "update-ref",
    "refs/remotes/origin/reprieve/decisions",
    project.git("commit-tree", "-m", "Start", project.git("mktree")),
  );
  const [{ id }] = (await project.check()).findings;
  if (commands[0].startsWith("reprieve reopen")) await project.reprieve("dismiss", id, "--reason", "Reviewed");
  const api = `http://127.0.0.1:${github.address().port}`;
  const env = {
    REPRIEVE_HOME: scratch(),
    ANTHROPIC_API_KEY: "test-key",
    ANTHROPIC_BASE_URL: model.url.replace("/v1", ""),
    GITHUB_API_URL: api,
    GITHUB_SERVER_URL: api,
    GITHUB_REPOSITORY: "acme/app",
  };
  const failures = [];
  for (const command of commands) {
    const line = command.replace("3f9a1c", id).replace("http://localhost:8080/v1", model.url).replace("/tmp/", "./");
    const answers = ANSWERS.find(([pattern]) => pattern.test(line))?.[1];
    const ran = answers
      ? await converse(project, line.replace(/#.*/, "").trim().split(" ").slice(1), answers)
      : await run("sh", ["-c", `reprieve() { node "${DIST}/cli.js" "$@"; }; ${line}`], {
          cwd: project.root,
          env: { ...env, ...(line.includes("--alerts") && { GH_TOKEN: "test" }) },
        });
    if (ran.code !== (line.startsWith("reprieve check") ? 1 : 0) || ran.unasked?.length)
      failures.push([command, ran.stderr ?? ran.screen]);
  }
  await Promise.all([model.close(), new Promise((resolve) => github.close(resolve).closeAllConnections())]);
  expect(failures).toEqual([]);
});
