import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dump, load } from "js-yaml";
import { ACTION, act } from "../support/act.ts";
import { GUARDED, REASON, stories } from "../support/github/app.ts";
import { commentEvent, pullRequestEvent } from "../support/github/events.ts";
import { Project, scratch } from "../support/project.ts";

const start = stories();
const GATE = ".github/workflows/reprieve.yml";
const COMMANDS = ".github/workflows/reprieve-commands.yml";

/** The artifact actions cannot be fetched offline, so these keep artifacts in a folder. */
function artifactActions(store) {
  const composite = (run) => {
    const step = { shell: "bash", run, env: { KEPT: `${store}/\${{ inputs.name }}`, PLACE: "${{ inputs.path }}" } };
    const inputs = { name: {}, path: {}, overwrite: {}, "if-no-files-found": {} };
    return new Project({
      "action.yml": dump({ name: "artifact", inputs, runs: { using: "composite", steps: [step] } }),
    }).root;
  };
  return {
    "actions/upload-artifact@v6": composite('mkdir -p "$KEPT" && find "$PLACE" -type f -exec cp {} "$KEPT" \\;'),
    "actions/download-artifact@v7": composite('mkdir -p "$PLACE" && cp "$KEPT"/* "$PLACE"'),
  };
}

/** What init writes, with `scan` in place of installing and running Semgrep. */
async function workflows(scan) {
  const project = new Project({ "app.py": "" });
  await project.reprieve("init", "--yes", "--action", ACTION);
  const gate = load(project.read(GATE));
  gate.jobs.scan.steps.find(({ name }) => name === "Semgrep").run = scan;
  return { [GATE]: dump(gate), [COMMANDS]: project.read(COMMANDS) };
}

function runUnderAct(story, pull, workflow, job, { name, payload }, store) {
  const { hub } = story;
  const project = story.checkOut(story.runOf(pull).merge);
  const token = hub.token(load(project.read(workflow)).jobs[job].permissions);
  const options = { event: name, payload: { number: pull.number, ...payload }, workflow, token };
  return act(project, { ...options, api: hub.url, actions: artifactActions(store) });
}

test("with init's workflows, a finding gets a comment, /dismiss is recorded, and the re-run passes", async () => {
  const story = await start(await workflows('cp found.json "$RUNNER_TEMP/sarif/semgrep.sarif"'));
  const { hub } = story;
  const pull = story.open("alice", { "app.py": GUARDED, "found.json": story.scan({ "app.py": GUARDED }) });
  const store = scratch();
  const gate = () => runUnderAct(story, pull, GATE, "reprieve", pullRequestEvent(hub, pull), store);

  expect((await gate()).jobs).toEqual({ scan: "success", reprieve: "failure" });
  expect(pull.threads).toMatchObject([{ path: "app.py", line: 11 }]);
  const run = Object.assign(story.runOf(pull), { status: "completed", gateStatus: "completed" });
  hub.upload(run, "reprieve-findings-1", readFileSync(join(store, "reprieve-findings-1/findings.json"), "utf8"));

  const comment = hub.addComment(pull, "alice", `/dismiss ${REASON}`, pull.threads[0]);
  const answered = await runUnderAct(story, pull, COMMANDS, "commands", commentEvent(hub, pull, comment), store);
  expect(answered.jobs).toEqual({ commands: "success" });
  expect([story.records.length, run.reruns]).toEqual([1, ["reprieve"]]);

  expect((await gate()).jobs).toEqual({ scan: "success", reprieve: "success" });
  expect(story.summaryOf(pull)).toContain("reprieve: pass");
});

test("when the scan job fails, the required job fails and is not skipped", async () => {
  const story = await start(await workflows("exit 1"));
  const pull = story.open("alice", { "app.py": GUARDED });
  const ran = await runUnderAct(story, pull, GATE, "reprieve", pullRequestEvent(story.hub, pull), scratch());
  expect(ran.jobs).toEqual({ scan: "failure", reprieve: "failure" });
  expect(ran.log).toContain("The scan job did not succeed");
});
