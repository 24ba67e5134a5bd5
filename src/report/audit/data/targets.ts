// SARIF has no field for the language that a rule reads. These are the conventions that stand in for one.
import type { Rule } from "../../../model/finding.ts";
import type { Tool } from "../../../model/tool.ts";

const SCRIPTS = ["JavaScript", "TypeScript", "Vue"];

/** Scanners that read one language, by tool key. */
const SPECIALISTS = new Map([
  ["slither", "Solidity"],
  ["aderyn", "Solidity"],
  ["bandit", "Python"],
  ["gosec", "Go"],
  ["brakeman", "Ruby"],
  ["detekt", "Kotlin"],
]);

/** The first part of a rule's id in Semgrep's registry and in CodeQL's packs. */
const PREFIXES = new Map(
  Object.entries({
    bash: ["Shell"],
    c: ["C", "C++"],
    cpp: ["C", "C++"],
    cs: ["C#"],
    csharp: ["C#"],
    dockerfile: ["Dockerfile"],
    go: ["Go"],
    java: ["Java"],
    javascript: SCRIPTS,
    js: SCRIPTS,
    kotlin: ["Kotlin"],
    php: ["PHP"],
    py: ["Python"],
    python: ["Python"],
    rb: ["Ruby"],
    ruby: ["Ruby"],
    rust: ["Rust"],
    scala: ["Scala"],
    solidity: ["Solidity"],
    swift: ["Swift"],
    terraform: ["HCL"],
    typescript: SCRIPTS,
  }),
);

export function specialityOf(tool: Tool): string | undefined {
  return SPECIALISTS.get(tool.key);
}

/** The languages that a rule's id says it is for. Empty when it does not say. */
export function targetsOf(tool: Tool, rule: Rule): readonly string[] {
  if (tool.key !== "semgrep" && tool.key !== "codeql") return [];
  const prefix = /^(\w+)[./]/.exec(rule.id)?.[1] ?? "";
  return tool.key === "codeql" && prefix === "java" ? ["Java", "Kotlin"] : (PREFIXES.get(prefix) ?? []);
}
