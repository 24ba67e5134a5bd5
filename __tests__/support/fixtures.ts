// Builders for SARIF in the shapes that scanners write, and for exception files.
import { dump } from "js-yaml";

export function location(path, region) {
  return { physicalLocation: { artifactLocation: { uri: path }, ...(region && { region }) } };
}

export function result(rule, path, line, more = {}) {
  const region = typeof line === "number" ? { startLine: line } : line;
  return {
    ruleId: rule,
    level: "error",
    message: { text: `${rule} found` },
    locations: [location(path, region)],
    ...more,
  };
}

export function sarifRun(results, { tool = "Scanner", version = "1.2.3", rules = [], ...more } = {}) {
  return { tool: { driver: { name: tool, version, rules } }, results, ...more };
}

export function sarif(results, options = {}) {
  return { version: "2.1.0", runs: [sarifRun(results, options)] };
}

/** A stand-in scanner: one result, with columns and a snippet, for each match in each file. */
export function matches(files, pattern, rule = "no-eval", more = {}) {
  return Object.entries(files).flatMap(([path, content]) => {
    if (typeof content !== "string") return [];
    const text = content.replaceAll("\r\n", "\n");
    const lines = text.split("\n");
    const at = (offset) => {
      const before = text.slice(0, offset).split("\n");
      return [before.length, before.at(-1).length + 1];
    };
    return [...text.matchAll(new RegExp(pattern, "g"))].map((match) => {
      const [startLine, startColumn] = at(match.index);
      const [endLine, endColumn] = at(match.index + match[0].length);
      const snippet = { text: lines.slice(startLine - 1, endLine).join("\n") };
      return result(rule, path, { startLine, startColumn, endLine, endColumn, snippet }, more);
    });
  });
}

export function slitherResult(id, path, [startLine, endLine], text) {
  return result(id, path, { startLine, endLine }, { level: "warning", message: { text } });
}

export function exception({ paths = ["**"], code_pattern = undefined, ...fields } = {}) {
  const all = {
    id: "EXC-001",
    name: "Reviewed",
    status: "active",
    check_id: "no-eval",
    justification: "The argument is a constant that no user can reach.",
    scope: { paths, code_pattern },
    review_by: "2027-06-01",
    ...fields,
  };
  return dump(all, { skipInvalid: true });
}
