#!/usr/bin/env node
// The two calls that Slither makes to `solc`, answered by the compiler in npm's solc package.
const { readFileSync } = require("node:fs");
const solc = require("../.tools/node_modules/solc");

function readImport(path) {
  try {
    return { contents: readFileSync(path, "utf8") };
  } catch (error) {
    return { error: error.message };
  }
}

if (process.argv.includes("--version")) {
  console.log(`Version: ${solc.version()}`);
} else if (process.argv.includes("--standard-json")) {
  console.log(solc.compile(readFileSync(0, "utf8"), { import: readImport }));
} else {
  console.error("This solc takes only --version and --standard-json: give Slither a standard JSON input file.");
  process.exitCode = 2;
}
