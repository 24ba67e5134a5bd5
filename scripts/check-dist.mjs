// Fails unless dist/ is exactly what src/ builds.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { ROOT } from "./install.mjs";

const [committed, fresh] = [join(ROOT, "dist"), join(ROOT, ".build/dist")];
await bundle(fresh);

const filesIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true }) : []).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
const same = (name) =>
  [committed, fresh].every((folder) => existsSync(join(folder, name))) &&
  readFileSync(join(committed, name)).equals(readFileSync(join(fresh, name)));
const differing = [...new Set([...filesIn(committed), ...filesIn(fresh)])].filter((name) => !same(name));

if (differing.length > 0) {
  console.error(`dist/ does not match src/: ${differing.join(", ")}\nRun \`npm run bundle\` and commit the result.`);
  process.exit(1);
}
console.log("dist/ matches src/");
