// Counts the API calls that a fresh bundle makes to the GitHub stand-in, as findings and ledger records grow.
// Usage: node bench/api-calls.mjs
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import setUp from "../__tests__/support/set-up.mjs";
import { ROOT } from "../scripts/install.mjs";

const MOST_CALLS = 15;
const SIZES = [
  [1, 1],
  [100, 100],
  [2000, 900],
];

/** Node 20 cannot import TypeScript. The copy lies as deep as its sources, which find the repository from there. */
async function loadStory() {
  const folder = mkdtempSync(join(ROOT, "bench/.story-"));
  const outfile = join(folder, "story.mjs");
  try {
    const entryPoints = [join(ROOT, "__tests__/support/github/story.ts")];
    await build({ entryPoints, outfile, bundle: true, packages: "external", format: "esm", platform: "node" });
    return (await import(pathToFileURL(outfile))).Story;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const code = (count) =>
  Array.from({ length: count }, (_, at) => `def f${at}(x):\n    return eval(x + ${at})\n`).join("");

/** One real record, copied to each of `count` merged pull requests. */
async function fillLedger(story, count) {
  const { hub } = story;
  const pull = story.open("alice", { "old.py": code(1) });
  await story.gate(pull);
  await story.say(pull, "alice", "/dismiss reviewed", pull.threads[0]);
  story.squash(pull);
  const record = JSON.parse(hub.repository.read("reprieve/decisions", story.records[0]));
  const copies = Array.from({ length: count - 1 }, (_, at) => {
    const { number } = hub.addPull({ author: "bob", branch: `old-${at}`, state: "merged" });
    const decisions = [{ ...record.decisions[0], id: `D-${String(at).padStart(12, "0")}` }];
    return [`pulls/${number}/comment-1.json`, JSON.stringify({ ...record, pull: number, decisions })];
  });
  hub.repository.append("reprieve/decisions", Object.fromEntries(copies));
}

await setUp();
const Story = await loadStory();
console.log(
  "| Findings | Ledger records | First check | `/dismiss` | Re-run | Default branch |\n|---|---|---|---|---|---|",
);
for (const [findings, records] of SIZES) {
  const story = await Story.start({});
  await fillLedger(story, records);
  const pull = story.open("alice", { "new.py": code(findings) });
  const runs = [await story.gate(pull), await story.say(pull, "alice", "/dismiss reviewed", pull.threads[0])];
  runs.push(await story.gate(pull), await story.onMain());
  const violations = await story.end();
  if (violations.length > 0 || runs[2].outputs.suppressed !== "2")
    throw new Error(`the story went wrong: ${violations}`);
  const counts = runs.map(({ calls }) => calls.length);
  console.log(`| ${[findings, records, ...counts].join(" | ")} |`);
  if (Math.max(...counts) > MOST_CALLS) process.exitCode = 1;
}
