// Preloaded into a measured process. Where there is a /proc, its figure leaves out what the parent held at the fork.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");

process.on("exit", () => {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  writeFileSync("peak.txt", /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? String(process.resourceUsage().maxRSS));
});
