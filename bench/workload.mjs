// Synthetic repositories in the shape of a Semgrep scan: Python files, one result for each flagged line, and exceptions.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const RULES = 200;
const PER_FILE = 10;
const LEVELS = ["error", "warning", "warning", "note"];
const ADVICE =
  "which lets an attacker who controls it change what the program does. Check it against a list of allowed values first, " +
  "or use the safe variant of this call, which passes it as data.";

const ruleId = (rule) => `python.lang.security.audit.family-${rule % 20}.rule-${rule}`;
const pathOf = (file) => `services/s${file % 100}/module_${file}.py`;
/** Each file has findings of five rules, and each folder of ten. */
const ruleOf = (file, slot) => ((file % 100) * 2 + ((Math.floor(file / 100) % 2) * 5 + (slot % 5)) * 20) % RULES;

function sourceAndResults(file, count) {
  const lines = ["import os", "", `LIMIT = ${file}`, ""];
  const results = [];
  for (let slot = 0; slot < count; slot++) {
    const rule = ruleOf(file, slot);
    const flagged = `    result = sink_${rule}(request.args["field_${file}_${slot}"], limit=LIMIT)`;
    lines.push(
      `def handle_${file}_${slot}(request):`,
      "    if not request.user:",
      "        raise PermissionError()",
      flagged,
      "    return result",
      "",
      "",
    );
    const line = lines.length - 3;
    const region = {
      endColumn: flagged.length + 1,
      endLine: line,
      snippet: { text: flagged },
      startColumn: 14,
      startLine: line,
    };
    results.push({
      fingerprints: { "matchBasedId/v1": "requires login" },
      locations: [{ physicalLocation: { artifactLocation: { uri: pathOf(file), uriBaseId: "%SRCROOT%" }, region } }],
      message: { text: `The value 'field_${file}_${slot}' from a request reaches sink_${rule}, ${ADVICE}` },
      properties: {},
      ruleId: ruleId(rule),
    });
  }
  return { source: lines.join("\n"), results };
}

/** A fifth have a code pattern, half of those a true regular expression. */
function exception(index, files) {
  const file = (index * 7) % files;
  const rule = ruleOf(file, Math.floor(index / 100));
  const pattern =
    index % 10 === 0
      ? `  code_pattern: 'sink_${rule}\\(.*field_\\d+'\n`
      : index % 10 === 5
        ? "  code_pattern: limit=LIMIT\n"
        : "";
  const path = index % 2 ? `${dirname(pathOf(file))}/**/*.py` : pathOf(file);
  return `id: EXC-${index}
name: Reviewed use of sink_${rule}
status: active
check_id: rule-${rule}
justification: The gateway validates this field before the handler sees it (review ${index}).
scope:
  paths: ["${path}"]
${pattern}review_by: 2099-01-01
`;
}

/** Makes a git repository in a temporary folder, and returns its path and those of its source files. */
export function makeWorkload({ results: total, exceptions }) {
  const root = mkdtempSync(join(tmpdir(), "reprieve-bench-"));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const files = Math.ceil(total / PER_FILE);
  const results = [];
  for (let file = 0; file < files; file++) {
    const made = sourceAndResults(file, Math.min(PER_FILE, total - file * PER_FILE));
    write(pathOf(file), made.source);
    results.push(...made.results);
  }
  for (let index = 0; index < exceptions; index++) write(`exceptions/EXC-${index}.yml`, exception(index, files));
  const rules = Array.from({ length: RULES }, (_slot, rule) => ({
    defaultConfiguration: { level: LEVELS[rule % LEVELS.length] },
    fullDescription: { text: `A value reaches sink_${rule}, ${ADVICE}` },
    help: { text: ADVICE },
    id: ruleId(rule),
    name: ruleId(rule),
    properties: { precision: "very-high", tags: ["CWE-20: Improper Input Validation", "security"] },
    shortDescription: { text: `Semgrep Finding: ${ruleId(rule)}` },
  }));
  const run = {
    invocations: [{ executionSuccessful: true }],
    results,
    tool: { driver: { name: "Semgrep OSS", rules, semanticVersion: "1.150.0" } },
  };
  write("scan.sarif", JSON.stringify({ version: "2.1.0", runs: [run] }));
  execFileSync("git", ["init", "-q"], { cwd: root });
  return { root, sources: Array.from({ length: files }, (_slot, file) => pathOf(file)) };
}
