// Runs inside a network namespace: `act-namespace.mjs SOCKETS PROGRAM ARGS...`.
// Each Unix socket in the folder SOCKETS is named after a port, and answers on that loopback port while PROGRAM runs.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { forward } from "./forward.mjs";

const [sockets, program, ...args] = process.argv.slice(2);
execFileSync("ip", ["link", "set", "lo", "up"]);
for (const port of readdirSync(sockets)) {
  await forward({ host: "127.0.0.1", port: Number(port) }, { path: join(sockets, port) });
}
const [code] = await once(spawn(program, args, { stdio: "inherit" }), "exit");
process.exit(code ?? 1);
