const FAMILIES: [RegExp, string][] = [
  [/^(semgrep|opengrep)( |$)/, "semgrep"],
  [/^codeql( |$)/, "codeql"],
];

/** One name for a scanner however its editions and its users spell it: "Semgrep OSS" and "semgrep" are the same. */
export function toolKey(name: string): string {
  const lower = name.trim().toLowerCase();
  return FAMILIES.find(([pattern]) => pattern.test(lower))?.[1] ?? lower.replace(/[\s_-]+/g, "");
}

export interface Tool {
  /** As the scanner wrote it. */
  name: string;
  key: string;
  version: string | null;
}
