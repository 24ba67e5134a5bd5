import type { Pin, PinLevel } from "../model/decision.ts";
import { digest } from "../model/digest.ts";
import type { Finding } from "../model/finding.ts";
import type { Lapse } from "../model/outcome.ts";

export type Release = [major: number, minor: number];

/** Reads `1.2.3`, `v1.2`, `4.2.0-4.22 (abc)` and `R2021b`. Undefined for `development` and the like. */
export function releaseOf(version: string | null): Release | undefined {
  const lettered = /^R(\d{4})([a-z])/.exec(version ?? "");
  if (lettered) return [Number(lettered[1]), Number.parseInt(lettered[2] ?? "", 36)];
  const numbered = /^(?:[A-Za-z]+[ -]?)?(\d+)(?:\.(\d+)|$)/.exec(version?.trim() ?? "");
  return numbered ? [Number(numbered[1]), Number(numbered[2] ?? 0)] : undefined;
}

export function pinOf({ tool, rule }: Pick<Finding, "tool" | "rule">): Pin {
  const { title, description, help, severity, confidence, tags } = rule;
  const fields = Object.entries({ title, description, help, severity, confidence, tags: tags.toSorted() });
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
  const [then, now] = [releaseOf(pin.version), releaseOf(version)];
  if (level !== "rule" && then && now) {
    const newer = now[0] > then[0] || (level === "minor" && now[0] === then[0] && now[1] > then[1]);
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
