// Times `check` beside the floor: Node parsing and rewriting the same SARIF file.
// Usage: node bench/check.mjs [--dist DIR] [--multitool PROGRAM] [--keep] [large|tenfold|dismissals|typical]...
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { measure } from "./measure.mjs";
import { makeWorkload } from "./workload.mjs";

const { values, positionals } = parseArgs({
  options: { dist: { type: "string" }, multitool: { type: "string" }, keep: { type: "boolean" } },
  allowPositionals: true,
});
const cli = join(resolve(values.dist ?? fileURLToPath(new URL("../dist", import.meta.url))), "cli.js");

const temporary = mkdtempSync(join(tmpdir(), "reprieve-bench-"));

const FLOOR =
  'const fs = require("node:fs"); fs.writeFileSync("floor.sarif", JSON.stringify(JSON.parse(fs.readFileSync("scan.sarif", "utf8"))));';
const floor = { args: ["floor.cjs"] };
const check = {
  args: [cli, "check", "scan.sarif", "--output", "out.sarif", "--summary", "summary.md"],
  codes: [0, 1],
  env: () => ({ TMPDIR: temporary }),
};

/** As on a fresh CI runner: it finds no compiled code, and keeps what it compiles. */
const firstCheck = { ...check, env: () => ({ TMPDIR: mkdtempSync(join(temporary, "run-")) }) };

function report(root) {
  const { stdout } = spawnSync(process.execPath, [cli, "check", "scan.sarif", "--format", "json"], {
    cwd: root,
    maxBuffer: 2 ** 30,
  });
  return JSON.parse(stdout);
}

function dismissSome(root, wanted) {
  const { findings } = report(root);
  const step = Math.floor(findings.length / wanted);
  const ids = findings
    .filter((_finding, index) => index % step === 0)
    .slice(0, wanted)
    .map(({ id }) => id);
  execFileSync(process.execPath, [cli, "dismiss", ...ids, "--reason", "The gateway validates this field."], {
    cwd: root,
    stdio: "ignore",
  });
}

/** Every file differs from when it was reviewed, so each one with a dismissal has to be parsed. */
function touchAll({ root, sources }) {
  for (const path of sources) appendFileSync(join(root, path), "# changed\n");
}

function print(title, root, results) {
  const [[, base]] = Object.entries(results);
  const { counts } = statSync(join(root, "scan.sarif")).size < 1e8 ? report(root) : {};
  console.log(
    `\n${title} (${(statSync(join(root, "scan.sarif")).size / 1e6).toFixed(1)} MB${counts ? `, ${counts.suppressed} suppressed` : ""})`,
  );
  for (const [name, { ms, mib }] of Object.entries(results)) {
    const memory = mib ? `${mib.toFixed(0).padStart(6)} MiB ${(mib / base.mib).toFixed(2)}x` : "";
    console.log(
      `  ${name.padEnd(12)}${ms.toFixed(0).padStart(7)} ms ${(ms / base.ms).toFixed(2).padStart(6)}x${memory}`,
    );
  }
  return results;
}

let large;
const CASES = {
  large: [
    { results: 25_000, exceptions: 1000 },
    ({ root }) => {
      const suppress = [
        "suppress",
        "scan.sarif",
        "--justification",
        "Reviewed",
        "--status",
        "Accepted",
        "--output",
        "multitool",
        "--log",
        "ForceOverwrite",
      ];
      const multitool = values.multitool && {
        multitool: {
          program: resolve(values.multitool),
          args: suppress,
          env: () => ({ DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" }),
        },
      };
      large = print(
        "25,000 results, 1,000 exception files",
        root,
        measure({ floor, check, "first check": firstCheck, ...multitool }, root, 15),
      ).check;
    },
  ],
  tenfold: [
    { results: 250_000, exceptions: 1000 },
    ({ root }) => {
      const results = print("250,000 results, 1,000 exception files", root, measure({ floor, check }, root, 3));
      if (large) console.log(`  ${(results.check.ms / large.ms).toFixed(1)} times as long as 25,000`);
    },
  ],
  dismissals: [
    { results: 25_000, exceptions: 0 },
    (workload) => {
      dismissSome(workload.root, 2500);
      print("25,000 results, 2,500 dismissals", workload.root, measure({ floor, check }, workload.root, 5));
      touchAll(workload);
      print("the same, with every source file changed", workload.root, measure({ floor, check }, workload.root, 3));
    },
  ],
  typical: [
    { results: 50, exceptions: 10 },
    (workload) => {
      const commands = { node: { args: ["empty.cjs"] }, check, "first check": firstCheck };
      dismissSome(workload.root, 10);
      print("50 results, 10 exceptions, 10 dismissals", workload.root, measure(commands, workload.root, 41));
      touchAll(workload);
      print("the same, with every source file changed", workload.root, measure(commands, workload.root, 41));
    },
  ],
};

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
  const [size, run] = CASES[name];
  const workload = makeWorkload(size);
  writeFileSync(join(workload.root, "floor.cjs"), FLOOR);
  writeFileSync(join(workload.root, "empty.cjs"), "");
  run(workload);
  if (values.keep) console.log(`  kept in ${workload.root}`);
  else rmSync(workload.root, { recursive: true });
}
rmSync(temporary, { recursive: true });
