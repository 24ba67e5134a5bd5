// Times `feedback summary` beside the floor: Node parsing each line of the same log.
// Usage: node bench/verdicts.mjs [DIST]
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { measure } from "./measure.mjs";

const cli = join(resolve(process.argv[2] ?? fileURLToPath(new URL("../dist", import.meta.url))), "cli.js");
const FLOOR =
  'require("node:fs").readFileSync(".reprieve/feedback.jsonl", "utf8").trimEnd().split("\\n").map((line) => JSON.parse(line));';
const MOST_TIMES_FLOOR = 5;

/** Five verdicts for every four findings, over 200 rules and 40 releases. */
function lineOf(index, size) {
  const finding = index % (size * 0.8);
  return JSON.stringify({
    version: 1,
    at: new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString(),
    by: { name: `user-${index % 50}`, source: "git" },
    tool: finding % 2 === 0 ? "semgrep" : "slither",
    tool_version: `1.${Math.floor((index / size) * 40)}.0`,
    rule: `python.security.rule-${finding % 200}`,
    finding: createHash("sha256").update(String(finding)).digest("hex").slice(0, 12),
    path: `src/module${finding % 97}/file${finding % 1009}.py`,
    line: 1 + (finding % 400),
    severity: 7,
    verdict: ["fp", "fp", "tp", "fp", "known", "fp", "tp"][index % 7],
    note: `The gateway validates field ${index} before it gets here.`,
    resurfaced_from: null,
  });
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
const root = mkdtempSync(join(tmpdir(), "reprieve-verdicts-"));
try {
  mkdirSync(join(root, ".reprieve"));
  writeFileSync(join(root, "floor.cjs"), FLOOR);
  const programs = { floor: { args: ["floor.cjs"] }, summary: { args: [cli, "--root", ".", "feedback", "summary"] } };
  for (const size of [25_000, 100_000, 200_000]) {
    writeFileSync(
      join(root, ".reprieve/feedback.jsonl"),
      Array.from({ length: size }, (_, index) => `${lineOf(index, size)}\n`).join(""),
    );
    const { floor, summary } = measure(programs, root, 3);
    const ratio = summary.ms / floor.ms;
    console.log(
      `${size} verdicts: floor ${floor.ms.toFixed(0)} ms, summary ${summary.ms.toFixed(0)} ms, ${ratio.toFixed(1)}x, ${((1000 * summary.ms) / size).toFixed(1)} µs a verdict`,
    );
    if (size === 100_000 && ratio > MOST_TIMES_FLOOR) process.exitCode = 1;
  }
} finally {
  rmSync(root, { recursive: true });
}
