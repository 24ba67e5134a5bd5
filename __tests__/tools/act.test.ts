import { once } from "node:events";
import { createServer } from "node:http";
import { dump } from "js-yaml";
import { ACTION, act } from "../support/act.ts";
import { exampleProject } from "../support/example.ts";

function withSteps(...steps) {
  const job = { "runs-on": "ubuntu-latest", steps: [{ uses: "actions/checkout@v5" }, ...steps] };
  return exampleProject({ ".github/workflows/reprieve.yml": dump({ on: "push", jobs: { reprieve: job } }) });
}

test("one step after the scanners fails the job, annotates the flaws and writes the summary", async () => {
  const ran = await act(withSteps({ uses: ACTION, with: { token: "", sarif: "scans" } }));
  expect(ran.jobs).toEqual({ reprieve: "failure" });
  expect(ran.outputs).toMatchObject({ gate: "fail", open: "4", resurfaced: "1", suppressed: "7" });
  expect(ran.annotations).toContainEqual(
    expect.objectContaining({ level: "error", file: "contracts/Vault.sol", line: "34" }),
  );
  expect(ran.summary).toContain("Suppressed Findings");
});

test("a later step reads the filtered SARIF of a job that passes", async () => {
  const ran = await act(
    withSteps(
      { id: "reprieve", uses: ACTION, with: { token: "", sarif: "scans/*.sarif", "fail-on": "critical" } },
      {
        shell: "node {0}",
        env: { FILE: "${{ steps.reprieve.outputs.sarif-file }}" },
        run: `const log = JSON.parse(require("fs").readFileSync(process.env.FILE));
              console.log(log.runs.flatMap((run) => run.results).length + " results on Node " + process.versions.node);`,
      },
    ),
  );
  expect(ran.jobs).toEqual({ reprieve: "success" });
  expect(ran.log).toMatch(/^5 results on Node 24\./m);
});

test("a scan that wrote no file fails the job, whatever fail-on says", async () => {
  const ran = await act(withSteps({ uses: ACTION, with: { token: "", sarif: "missing.sarif", "fail-on": "none" } }));
  expect(ran.jobs).toEqual({ reprieve: "failure" });
  expect(ran.outputs.gate).toBe("error");
  expect(ran.annotations.map((annotation) => annotation.message).join("\n")).toContain("missing.sarif");
});

test("a workflow under act reaches a stand-in for GitHub that runs in the test's process", async () => {
  const server = createServer((request, response) => response.end(`answered ${request.url}`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const project = withSteps({
      shell: "node {0}",
      run: "fetch(`${process.env.GITHUB_API_URL}/user`).then((reply) => reply.text()).then(console.log);",
    });
    const ran = await act(project, { api: `http://127.0.0.1:${server.address().port}` });
    expect(ran.log).toMatch(/^answered \/user$/m);
  } finally {
    server.close();
  }
});
