import type { Pin, PinLevel } from "../model/decision.ts";
import { digest } from "../model/digest.ts";
import type { Finding, Rule } from "../model/finding.ts";
import type { Lapse } from "../model/outcome.ts";

type Release = [major: number, minor: number, patch: number];

/** Reads `1.2.3`, `v1.2`, `4.2.0-4.22 (abc)` and `R2021b`. Undefined for `development`, a commit and the like. */
function releaseOf(version: string | null): Release | undefined {
  const text = version?.trim() ?? "";
  const lettered = /^R(\d{4})([a-z])/.exec(text);
  if (lettered) return [Number(lettered[1]), Number.parseInt(lettered[2] ?? "", 36), 0];
  const numbered = /^(?:v|[a-z]+[ -]v?)?(\d+)(?:\.(\d+)(?:\.(\d+))?|$)/i.exec(text);
  return numbered ? [Number(numbered[1]), Number(numbered[2] ?? 0), Number(numbered[3] ?? 0)] : undefined;
}

const PARTS = { major: 1, minor: 2, patch: 3 };

/** Whether `now` is a later release than `then`, as far down as `level`. Undefined when either cannot be read. */
export function isNewer(now: string | null, then: string | null, level: keyof typeof PARTS): boolean | undefined {
  const [later, earlier] = [releaseOf(now), releaseOf(then)];
  if (!later || !earlier) return undefined;
  const steps = later.slice(0, PARTS[level]).map((part, index) => part - (earlier[index] ?? 0));
  return (steps.find((step) => step !== 0) ?? 0) > 0;
}

/** The parts of a rule's definition that a pin holds. */
export function definitionOf({ title, description, help, severity, confidence, tags }: Rule): Record<string, unknown> {
  return { title, description, help, severity, confidence, tags: tags.toSorted() };
}

export function pinOf({ tool, rule }: Pick<Finding, "tool" | "rule">): Pin {
  const fields = Object.entries(definitionOf(rule));
  return {
    version: tool.version,
    rule: Object.fromEntries(fields.map(([name, value]) => [name, digest(JSON.stringify(value), 8)])),
  };
}

/** The fields of the rule's definition that differ from the pinned ones. */
export function changedFields(pin: Pin, finding: Finding): string[] {
  const now = pinOf(finding).rule;
  return Object.keys(pin.rule).filter((field) => pin.rule[field] !== now[field]);
}

/** Patch releases and downgrades stay quiet. Where a version cannot be read, the rule's definition stands in for it. */
export function lapseOfPin(pin: Pin, level: PinLevel, finding: Finding): Lapse | null {
  const { name, version } = finding.tool;
  const newer = level === "rule" ? undefined : isNewer(version, pin.version, level);
  if (newer !== undefined) {
    return newer
      ? { because: "scanner-upgraded", detail: `it was pinned to ${name} ${pin.version}, and this is ${version}` }
      : null;
  }
  const changed = changedFields(pin, finding);
  if (changed.length === 0) return null;
  return {
    because: "scanner-upgraded",
    detail: `the rule's ${changed.join(", ")} changed since it was pinned${pin.version ? ` to ${name} ${pin.version}` : ""}`,
  };
}
