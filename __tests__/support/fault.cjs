// Preloaded into the CLI. At the FAULT_AT-th change to the file system it kills the process, or fills the disk from then on.
// A write that is hit gets half of its bytes out first, as a real one can.
const fs = require("node:fs");

const { FAULT, FAULT_AT } = process.env;
let changes = 0;
let inside = false;

for (const name of ["writeFileSync", "appendFileSync", "fsyncSync", "mkdirSync", "renameSync", "linkSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (inside) return real(...args);
    inside = true;
    try {
      const needsRoom = name === "writeFileSync" || name === "appendFileSync";
      if (FAULT === "full" && !needsRoom) return real(...args);
      if (++changes < Number(FAULT_AT)) return real(...args);
      if (needsRoom) real(args[0], args[1].slice(0, args[1].length >> 1));
      if (FAULT === "kill") process.kill(process.pid, "SIGKILL");
      throw Object.assign(new Error("ENOSPC: no space left on device"), { code: "ENOSPC" });
    } finally {
      inside = false;
    }
  };
}
require("node:module").syncBuiltinESMExports();
