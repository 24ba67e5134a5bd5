// The real Semgrep and Slither, and where their results point, read without any of reprieve's code.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { cachedValue, HERE, run, writeFiles } from "./cache.mjs";
import { TOOLS } from "./programs.mjs";

const COMMANDS = {
  semgrep: "scan --metrics off --disable-version-check --quiet --timeout 0 --config rules.yml --sarif -o scan.sarif .",
  // These three detectors describe a whole compilation, and here one compilation holds many cases.
  slither:
    "input.json --compile-force-framework solc-json --exclude pragma,solc-version,name-reused --fail-none --sarif scan.sarif",
};

export function solcInput(files) {
  const sources = Object.fromEntries(Object.entries(files).map(([path, content]) => [path, { content }]));
  return { language: "Solidity", sources };
}

/** The scanner's SARIF for these files, as it wrote it. */
export function scan(scanner, files) {
  const setUp =
    scanner === "semgrep"
      ? { "rules.yml": readFileSync(join(HERE, "rules.yml"), "utf8"), ".semgrepignore": "" }
      : { "input.json": JSON.stringify(solcInput(files)) };
  const version = readFileSync(join(HERE, `../../scripts/pins/${scanner}.txt`), "utf8");
  return cachedValue("scans", [version, COMMANDS[scanner], setUp, files], async () => {
    const cwd = mkdtempSync(join(tmpdir(), "reprieve-scan-"));
    try {
      writeFiles(cwd, { ...files, ...setUp });
      const env = { HOME: cwd, PATH: join(TOOLS, "bin") + delimiter + process.env.PATH };
      await run(join(TOOLS, "bin", scanner), COMMANDS[scanner].split(" "), { cwd, env });
      return JSON.parse(readFileSync(join(cwd, "scan.sarif"), "utf8"));
    } finally {
      rmSync(cwd, { recursive: true });
    }
  });
}

const CITATION = /\(([^\s()]+\.sol)#(\d+)(?:-(\d+))?\)/g;

function findingOf(result) {
  const { artifactLocation, region } = result.locations[0].physicalLocation;
  const path = artifactLocation.uri;
  const message = result.message.text;
  const cited = [...message.matchAll(CITATION)].map(([, path, from, to = from]) => ({ path, from: +from, to: +to }));
  // Slither's region is a whole function. What it flags there is the first statement that its message cites.
  const inside = cited.filter((at) => at.path === path && at.from > region.startLine && at.to <= region.endLine);
  const line = inside.length > 0 ? Math.min(...inside.map((at) => at.from)) : region.startLine;
  const wording = message.replace(CITATION, "").split("\n").sort().join("\n");
  return { key: keyOf(result), rule: result.ruleId, path, line, region, message, wording, cited };
}

export function keyOf({ ruleId, locations, message }) {
  return JSON.stringify([ruleId, locations, message.text]);
}

/** In source order. `nth` counts the rule's findings on the line, and `ordinal` those in the file. */
export function findingsOf(sarif) {
  const findings = sarif.runs[0].results.map(findingOf).sort((a, b) => {
    const [x, y] = [a.region, b.region];
    const byColumn = x.startColumn - y.startColumn || x.endLine - y.endLine || x.endColumn - y.endColumn;
    return a.line - b.line || byColumn || a.wording.localeCompare(b.wording) || a.message.localeCompare(b.message);
  });
  const counts = new Map();
  const next = (...key) => counts.set(key.join(), (counts.get(key.join()) ?? -1) + 1).get(key.join());
  return findings.map((each) => ({
    ...each,
    nth: next(each.rule, each.path, each.line),
    ordinal: next(each.rule, each.path),
  }));
}
