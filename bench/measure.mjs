import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PEAK = fileURLToPath(new URL("peak-memory.cjs", import.meta.url));
// Extra certificates slow every start of Node, which would flatter each ratio.
const { NODE_EXTRA_CA_CERTS: _certificates, NODE_OPTIONS: _options, ...INHERITED } = process.env;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function once({ program = process.execPath, args, codes = [0], env }, cwd, preload = []) {
  const out = openSync(join(cwd, "stdout.txt"), "w");
  const variables = { ...INHERITED, ...env?.() };
  const start = performance.now();
  const { status, stderr } = spawnSync(program, [...preload, ...args], {
    cwd,
    env: variables,
    stdio: ["ignore", out, "pipe"],
    encoding: "utf8",
  });
  const ms = performance.now() - start;
  closeSync(out);
  if (!codes.includes(status)) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
  return ms;
}

/** Median wall time and peak memory of each command. They take turns, so that a busy moment costs them all alike. */
export function measure(commands, cwd, rounds) {
  const entries = Object.entries(commands);
  const peaks = entries.map(([, command]) => {
    // Also the warm-up. Only Node can be asked for its peak.
    once(command, cwd, command.program ? [] : ["--require", PEAK]);
    return command.program ? undefined : Number(readFileSync(join(cwd, "peak.txt"), "utf8")) / 1024;
  });
  const times = Array.from({ length: rounds }, () => entries.map(([, command]) => once(command, cwd)));
  return Object.fromEntries(
    entries.map(([name], index) => [name, { ms: median(times.map((round) => round[index])), mib: peaks[index] }]),
  );
}
