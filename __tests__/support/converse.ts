import { spawn } from "node:child_process";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { DIST, ENV, ROOT, TODAY } from "./project.ts";

export const [DOWN, ENTER, CLEAR, CTRL_C] = ["\x1b[B", "\r", "\x15", "\x03"];

/** Runs the CLI as on a terminal. Each step is a question to wait for, and the keys to press then. */
export function converse(project, args, steps) {
  const preload = ["--require", join(ROOT, "__tests__/support/terminal.cjs")];
  const child = spawn(process.execPath, [...preload, join(DIST, "cli.js"), "--today", TODAY, ...args], {
    cwd: project.root,
    env: ENV,
    timeout: 40_000,
  });
  const pending = [...steps];
  let [screen, unread] = ["", ""];
  child.stderr.setEncoding("utf8").on("data", (chunk) => {
    screen += chunk;
  });
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    screen += chunk;
    unread += chunk;
    if (pending.length === 0 || !unread.includes(pending[0][0])) return;
    unread = "";
    child.stdin.write(pending.shift()[1]);
    if (pending.length === 0) child.stdin.end();
  });
  return new Promise((resolve) =>
    child.on("close", (code) => resolve({ code, screen: stripVTControlCharacters(screen), unasked: pending })),
  );
}
