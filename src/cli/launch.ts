#!/usr/bin/env node
// Built as CommonJS, into dist/cli.js.
import { ChunkLoader } from "./chunk-loader.ts";
import { openCodeCache } from "./code-cache.ts";

// A small check is mostly Node compiling code that it runs once. No other command is run often enough for that to matter.
const isCheck = process.argv.includes("check") && !process.argv.some((word) => word === "--help" || word === "-h");
const loader = new ChunkLoader(__dirname, isCheck ? openCodeCache() : undefined);

process.on("exit", () => {
  // A refusal leaves most of a check uncompiled.
  if (process.exitCode === 0 || process.exitCode === 1) loader.keepCompiled();
});
loader.load("./command-line.js");
