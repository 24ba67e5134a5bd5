import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { AUDIT_FILE, type EarlierAudit } from "../../model/audit.ts";
import { LIMITS } from "../../model/limits.ts";
import { attempt, type Problem, warning } from "../../model/problem.ts";
import { parseAudit } from "../../policy/audits.ts";
import { readText } from "../../source/read-file.ts";
import { writing } from "../../source/write-file.ts";

/** The audits in a folder, newest first. Anything that bears such a name takes its number. */
export function auditsIn(folder: string): { name: string; number: number }[] {
  const names = existsSync(folder) ? writing(folder, () => readdirSync(folder)) : [];
  return names
    .filter((name) => /^audit_\d{1,15}$/i.test(name))
    .map((name) => ({ name, number: Number(name.slice("audit_".length)) }))
    .sort((a, b) => b.number - a.number);
}

/** The newest of them that can be read. Each newer one adds a warning. */
export function readEarlier(folder: string, names: readonly string[], problems: Problem[]): EarlierAudit | undefined {
  for (const name of names) {
    const file = `${name}/${AUDIT_FILE}`;
    const refusals: Problem[] = [];
    const text = attempt(refusals, () => readText(join(folder, file), file, LIMITS.sarifBytes));
    const read = text === undefined ? `it ${refusals[0]?.message}` : parseAudit(text, name);
    if (typeof read !== "string") return read;
    const help = "restore the file, or use the release that wrote it, to compare with that audit";
    problems.push(warning("unreadable-audit", `is left out of the comparison: ${read}`, help, { file }));
  }
  return undefined;
}
