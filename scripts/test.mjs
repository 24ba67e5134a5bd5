// `npm test`: installs what is missing, then runs jest, which needs a flag for ES modules.
import { spawnSync } from "node:child_process";
import { install, ROOT } from "./install.mjs";

install();
const flags = ["--experimental-vm-modules", "--no-warnings"];
const jest = ["node_modules/jest/bin/jest.js", ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, [...flags, ...jest], { cwd: ROOT, stdio: "inherit" }).status ?? 1);
