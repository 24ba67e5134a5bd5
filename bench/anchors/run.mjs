// The anchor benchmark. docs/anchor-benchmark.md has the method and the options.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { bundle } from "../../scripts/bundle.mjs";
import { batchesOf, drawCases, GROUPS, KINDS } from "./cases.mjs";
import { HARMLESS } from "./harmless-edits.mjs";
import { replay } from "./replay.mjs";
import { Team } from "./reprieve.mjs";
import { tables } from "./tables.mjs";

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "4" },
    cases: { type: "string", default: "56" },
    groups: { type: "string", default: "" },
    kinds: { type: "string", default: "" },
  },
});
const groups = GROUPS.filter((group) => new RegExp(options.groups).test(group.join(",")));
const kinds = Object.keys(KINDS).filter((kind) => new RegExp(options.kinds).test(kind));

const scratch = mkdtempSync(join(tmpdir(), "reprieve-anchors-"));
await bundle(join(scratch, "dist"));

const cases = await drawCases(groups, kinds, Number(options.cases), options.seed);
if (cases.length === 0) throw new Error("--cases, --groups and --kinds leave no cases");
const batches = batchesOf(cases);
console.error(`${cases.length} cases in ${batches.length} repositories under ${scratch}`);

async function replayInScratch(batch, index) {
  const team = new Team(join(scratch, "dist/cli.js"), join(scratch, String(index)));
  const { outcomes, strays } = await replay(batch, team);
  return { outcomes: outcomes.map((outcome) => ({ ...outcome, team })), strays, staleScans: team.staleScans };
}
const limit = pLimit(availableParallelism());
const replays = await Promise.all(batches.map((batch, index) => limit(replayInScratch, batch, index)));
const all = (field) => replays.flatMap((each) => each[field]);
const outcomes = all("outcomes")
  .filter((outcome) => !outcome.void)
  .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
const voided = all("outcomes").filter((outcome) => outcome.void);

console.log(`${tables(outcomes)}\n`);
console.log(`Void cases: ${voided.length}, of them harmless: ${voided.filter((it) => it.kind in HARMLESS).length}`);
console.log(`Findings hidden in files that no case touched: ${all("strays").length}`);
console.log(`False stale-scan warnings: ${all("staleScans").length}`);

const misses = outcomes.filter(({ kind, reprieve }) => reprieve.wronglyHidden || (kind in HARMLESS && !reprieve.kept));
for (const { kind, reprieve, finding, team } of misses) {
  const place = `${join(team.work, finding.path)}:${finding.line}`;
  console.log(`${reprieve.wronglyHidden ? "WRONGLY HIDDEN" : "lost"}: ${kind}: ${finding.rule} at ${place}`);
}
for (const { file, line, message } of all("staleScans")) console.log(`stale-scan: ${file}:${line}: ${message}`);

const wrong = misses.some(({ reprieve }) => reprieve.wronglyHidden) || all("strays").length > 0;
// The repositories of a run with misses are left in place: `git show` there is the edit.
if (!wrong && misses.length === 0) rmSync(scratch, { recursive: true });
process.exit(wrong ? 1 : 0);
