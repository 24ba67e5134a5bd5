const MIB = 1024 * 1024;

/** Input past one of these is refused, or handled as docs/limits.md says. */
export const LIMITS = {
  /** Below the longest string that Node can hold. */
  sarifBytes: 500 * MIB,
  sarifDepth: 200,
  exceptions: 50_000,
  policyFileBytes: 16 * MIB,
  /** The baseline and the verdict log. */
  logBytes: 256 * MIB,
  yamlDepth: 50,
  yamlAliases: 5_000,
  /** What one YAML file may hold once its aliases are expanded. */
  yamlValues: 1_000_000,
  patternLength: 2_000,
  globLength: 1_000,
  globAlternatives: 1_000,
  /** `*` in one name, and `**` in one glob; matching time grows with their number as a power. */
  globStars: 4,
  /** A longer or deeper path matches no glob. */
  pathLength: 4_096,
  pathDepth: 64,
  sourceBytes: 16 * MIB,
  /** Larger source files get line-based anchors. */
  parsedSourceBytes: 1 * MIB,
  reasonLength: 10_000,
  commentLength: 65_536,
} as const;

export function inMebibytes(bytes: number): string {
  return `${Math.round(bytes / MIB)} MiB`;
}
