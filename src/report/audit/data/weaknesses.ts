import type { AuditRule, Catalogue, Weakness } from "../../../model/audit.ts";
import type { Rule } from "../../../model/finding.ts";
import { CWE_TOP_25, SMART_CONTRACT_TOP_10 } from "./catalogues.ts";

export function categoriesOf(rule: Rule, forSolidity: boolean): AuditRule["categories"] {
  const name = (rule.shortNames.at(-1) ?? rule.key).toLowerCase();
  const ofContracts = SMART_CONTRACT_TOP_10.listed
    .filter(({ id, pattern }) => rule.tags.some((tag) => tag.startsWith(id)) || (forSolidity && pattern.test(name)))
    .map(({ id, name, consequence }) => ({ id, name, consequence }));
  const common = rule.weaknesses.map((number) => {
    const id = `CWE-${number}`;
    const tagged = rule.tags.find((tag) => tag.startsWith(`${id}: `))?.slice(id.length + 2);
    return CWE_TOP_25.listed.find((each) => each.id === id) ?? { id, name: tagged ?? "", consequence: null };
  });
  return [...ofContracts, ...common];
}

function weaknessOf({ id, name }: { id: string; name: string }, all: readonly AuditRule[]): Weakness {
  const rules = all.filter((rule) => rule.verdict !== "N/A" && rule.categories.some((each) => each.id === id));
  const findings = rules.flatMap((rule) => rule.findings).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const unfound = rules.every(({ verdict }) => verdict === "PASS") ? "clean" : "partial";
  const status = findings.length > 0 ? "found" : rules.length === 0 ? "not-covered" : unfound;
  return { id, name, status, rules: rules.length, findings };
}

export function cataloguesOf(rules: readonly AuditRule[], hasSolidity: boolean): Catalogue[] {
  const catalogue = ({ listed, ...about }: typeof CWE_TOP_25, note: string): Catalogue => ({
    ...about,
    note,
    weaknesses: listed.map((each) => weaknessOf(each, rules)),
  });
  const common = catalogue(
    CWE_TOP_25,
    "A rule counts for a weakness only when its scanner tags it with that very CWE number.",
  );
  const ofContracts = catalogue(
    SMART_CONTRACT_TOP_10,
    "Solidity rules are sorted into these categories by their names. The sorting is reprieve's, not OWASP's.",
  );
  return hasSolidity ? [common, ofContracts] : [common];
}
