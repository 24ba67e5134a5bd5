import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** Headless Chromium from PATH, driven by the playwright-core that scripts/install-tools.sh puts in .tools/. */
export function launchChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const executablePath = candidates.find(existsSync);
  if (!executablePath) throw new Error("no chromium on PATH");
  const { chromium } = createRequire(import.meta.url)("../../.tools/node_modules/playwright-core");
  return chromium.launch({ executablePath, args: OFFLINE });
}
