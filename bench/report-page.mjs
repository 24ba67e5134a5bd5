// Times `reprieve report` and its page: node bench/report-page.mjs [findings]
// Needs Chromium on PATH and scripts/install-tools.sh.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../__tests__/support/chromium.mjs";
import { bundle } from "../scripts/bundle.mjs";

const FINDINGS = Number(process.argv[2] ?? 25_000);
const PER_FILE = 25;
const ROUNDS = 3;

/** One finding a function, under 200 rules. A fifth of them are suppressed. */
function writeProject(root) {
  const results = [];
  mkdirSync(root);
  for (let file = 0; results.length < FINDINGS; file++) {
    let code = "";
    for (let nth = 0; nth < PER_FILE && results.length < FINDINGS; nth++) {
      const number = results.length;
      code += `def handler_${number}(request):\n    value = request.args["key_${number}"]\n    return run(value, ${number})\n\n`;
      const physicalLocation = { artifactLocation: { uri: `module_${file}.py` }, region: { startLine: nth * 4 + 3 } };
      results.push({
        ruleId: `rule-${number % 200}`,
        level: ["error", "warning", "note"][number % 3],
        message: { text: `Request data reaches a dangerous call in handler_${number}.` },
        locations: [{ physicalLocation }],
        suppressions: number % 5 === 0 ? [{ kind: "external", justification: "Checked by the caller." }] : [],
      });
    }
    writeFileSync(join(root, `module_${file}.py`), code);
  }
  const runs = [{ tool: { driver: { name: "Scanner" } }, results }];
  writeFileSync(join(root, "scan.sarif"), JSON.stringify({ version: "2.1.0", runs }));
}

/** Milliseconds from the change of a control until the frame after it has been drawn. */
function timeChange(page, id, value) {
  return page.evaluate(
    async ([id, value]) => {
      const control = document.getElementById(id);
      const status = () => document.querySelector("[role=status]").textContent;
      const [before, start] = [status(), performance.now()];
      control.value = value;
      control.dispatchEvent(new Event(id === "search" ? "input" : "change"));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (status() === before) throw new Error(`${id} changed nothing`);
      return performance.now() - start;
    },
    [id, value],
  );
}

/** For each step, the time on the clock and the time that the page's thread ran, which other load changes less. */
async function timePage(browser, file) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  const timed = async (step) => {
    const before = await busy();
    return { clock: await step(), thread: (await busy()) - before };
  };
  const open = async () => {
    await page.goto(pathToFileURL(file).href, { timeout: 0 });
    return page.evaluate(() => performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd);
  };
  const times = {
    "open, until ready to filter": await timed(open),
    "filter by severity": await timed(() => timeChange(page, "filter-severity", "medium")),
    "first search": await timed(() => timeChange(page, "search", "module_1")),
    "next search": await timed(() => timeChange(page, "search", "module_12")),
  };
  await page.close();
  return times;
}

const scratch = mkdtempSync(join(tmpdir(), "reprieve-bench-"));
const browser = await launchChromium();
try {
  const root = join(scratch, "project");
  await bundle(join(scratch, "dist"));
  writeProject(root);
  const start = performance.now();
  execFileSync(process.execPath, [join(scratch, "dist/cli.js"), "report", "scan.sarif"], { cwd: root });
  const seconds = (performance.now() - start) / 1000;
  const file = join(root, "audit_1/report.html");
  console.log(`${cpus().length} x ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}, Chromium ${browser.version()}`);
  console.log(
    `${FINDINGS} findings: written in ${seconds.toFixed(1)} s, page of ${(statSync(file).size / 1e6).toFixed(1)} MB`,
  );
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await timePage(browser, file));
  for (const step of Object.keys(rounds[0])) {
    const median = (kind) => Math.round(rounds.map((times) => times[step][kind]).sort((a, b) => a - b)[ROUNDS >> 1]);
    console.log(`${step}: ${median("clock")} ms, of which the page ran ${median("thread")} ms`);
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
