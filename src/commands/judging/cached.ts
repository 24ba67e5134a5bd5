import { bind } from "../../anchor/bind.ts";
import { Survey } from "../../anchor/survey.ts";
import { digestsOf, sameParts } from "../../anchor/twins.ts";
import type { Anchor } from "../../model/anchor.ts";
import type { Finding } from "../../model/finding.ts";
import { groupBy } from "../../model/grouping.ts";
import type { Report } from "../../model/outcome.ts";
import type { Problem } from "../../model/problem.ts";
import { type Citation, evidenceOf, type Ruling } from "../../model/ruling.ts";
import { MASK } from "../../model/secrets.ts";
import type { Source, Tree } from "../../model/source.ts";
import { oneLine } from "../../model/wording.ts";
import { readRulings } from "../../policy/rulings.ts";

/** The cached rulings that still stand, by finding id. Loads nothing of the judge, and calls no model. */
export async function cachedRulings(
  { outcomes, source, secrets }: Pick<Report, "outcomes" | "source" | "secrets">,
  tree: Tree,
): Promise<{ rulings: Map<string, Ruling>; problems: Problem[] }> {
  const { rulings: stored, problems } = readRulings(tree);
  const rulings = new Map<string, Ruling>();
  if (stored.length === 0) return { rulings, problems };

  const findings = outcomes.map(({ finding }) => finding);
  const survey = new Survey(findings, source, secrets);
  const byPlace = groupBy(stored, ({ finding }) => JSON.stringify([finding.tool, finding.rule, finding.path]));
  for (const finding of findings) {
    const candidates = byPlace.get(JSON.stringify([finding.tool.key, finding.rule.key, finding.path]));
    if (!candidates || finding.stale) continue;
    const anchor = await bind(finding, survey);
    const [newest] = candidates
      .filter((each) => isSame(each.anchor, anchor) && stands(each.ruling, finding, source))
      .sort((a, b) => Date.parse(b.ruling.at) - Date.parse(a.ruling.at));
    if (newest) rulings.set(finding.id, newest.ruling);
  }
  return { rulings, problems };
}

function isSame(then: Anchor, now: Anchor): boolean {
  const identity = (each: Anchor) =>
    JSON.stringify([each.symbol, each.flagged, each.position, each.twin, each.sibling]);
  const sameFurther = !then.further || digestsOf(then.further) === digestsOf(now.further ?? []);
  return identity(then) === identity(now) && sameParts(then.reviewed, now.reviewed) && sameFurther;
}

/** A checker may have cited a guard far from the anchored code. */
function stands(ruling: Ruling, finding: Finding, source: Source): boolean {
  const isThere = ({ path, quote }: Citation) => {
    const text = oneLine(source.file(path)?.text ?? "");
    return quote.split(MASK).every((piece) => text.includes(piece));
  };
  return ruling.claimed === finding.severity && evidenceOf(ruling).every(isThere);
}
