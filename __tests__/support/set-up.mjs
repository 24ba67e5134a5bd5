import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../../scripts/bundle.mjs";

// Tests drive a fresh bundle, copied away from node_modules. `npm run check:dist` ties it to the committed one.
export default async function setUp() {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "reprieve-test-")));
  process.env.REPRIEVE_SCRATCH = scratch;
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  await bundle(join(scratch, "reprieve/dist"));
}
