// Mutation testing: node bench/mutation/run.mjs [PART]. See docs/mutation-testing.md.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { install, ROOT } from "../../scripts/install.mjs";
import { PARTS } from "./parts.mjs";
import { summarise } from "./summary.mjs";

const TOOLS = join(ROOT, ".tools/mutation");
const PACKAGES = { "@stryker-mutator/core": "9.6.1", "@stryker-mutator/mocha-runner": "9.6.1", mocha: "11.8.0" };

function run(program, args, cwd) {
  const { status } = spawnSync(program, args, { cwd, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

function installStryker() {
  const isInstalled = ([name, version]) => {
    const manifest = join(TOOLS, "node_modules", name, "package.json");
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
  };
  if (Object.entries(PACKAGES).every(isInstalled)) return;
  mkdirSync(TOOLS, { recursive: true });
  writeFileSync(join(TOOLS, "package.json"), JSON.stringify({ private: true, dependencies: PACKAGES }));
  run("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], TOOLS);
}

function mutate(part) {
  const report = join(TOOLS, `${part}.json`);
  const settings = join(TOOLS, `${part}.config.json`);
  const options = {
    mutate: PARTS[part].mutate,
    mutator: { excludedMutations: ["StringLiteral"] },
    ignoreStatic: true,
    ignorePatterns: ["/*", "!/src", "!/__tests__", "!/bench", "/bench/*", "!/bench/mutation", "!/package.json"],
    tempDirName: `.stryker-tmp/${part}`,
    cleanTempDir: "always",
    symlinkNodeModules: false,
    disableTypeChecks: false,
    buildCommand: `node bench/mutation/build.mjs ${part}`,
    plugins: [join(TOOLS, "node_modules/@stryker-mutator/mocha-runner/dist/src/index.js")],
    testRunner: "mocha",
    mochaOptions: { spec: ["tests.mjs"] },
    concurrency: 1,
    // A timeout counts as caught, so a busy machine must not cause one. Endless loops are stopped by their count.
    timeoutMS: 30_000,
    jsonReporter: { fileName: report },
    reporters: ["json", "progress-append-only"],
  };
  writeFileSync(settings, JSON.stringify(options));
  run(process.execPath, [join(TOOLS, "node_modules/@stryker-mutator/core/bin/stryker.js"), "run", settings], ROOT);
  console.log(summarise(JSON.parse(readFileSync(report, "utf8"))));
}

const [part] = process.argv.slice(2);
if (part !== undefined && !Object.hasOwn(PARTS, part)) {
  console.error(`There is no part named ${part}. Choose from: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
install();
installStryker();
const { default: setUp } = await import("../../__tests__/support/set-up.mjs");
await setUp();
for (const each of part ? [part] : Object.keys(PARTS)) mutate(each);
