import { ANCHOR_VERSION, type Anchor, type Identity } from "../model/anchor.ts";
import type { Finding } from "../model/finding.ts";
import type { Sighting, Survey } from "./survey.ts";
import { siblingOf, twinsOf } from "./twins.ts";

const MOST_COPIES = 20;

async function sightingOf(finding: Finding, survey: Survey): Promise<{ own: Sighting; nearby: Sighting[] }> {
  const nearby = await survey.sightingsAt(finding.tool.key, finding.rule.key, finding.path);
  const own = nearby.find((sighting) => sighting.finding.id === finding.id);
  if (!own) throw new Error(`finding ${finding.id} is not in the survey`);
  return { own, nearby };
}

export async function identityOf(finding: Finding, survey: Survey): Promise<Identity> {
  const { own } = await sightingOf(finding, survey);
  return { symbol: own.symbol, flagged: own.flagged, snapshot: survey.snapshotOf(finding) };
}

/** What a dismissal of this finding would be bound to. */
export async function bind(finding: Finding, survey: Survey): Promise<Anchor> {
  const { own, nearby } = await sightingOf(finding, survey);
  const { symbol, flagged, position, reviewed } = own;
  const alike = twinsOf(own, nearby);
  const twins = alike.filter((other) => siblingOf(other) === siblingOf(own));
  const hasCode = reviewed.length > 0;
  const everywhere = hasCode ? await survey.sightingsOf(finding.tool.key, finding.rule.key, symbol, flagged) : [];
  const copying = everywhere.filter(
    (other) => other.finding.path !== finding.path && other.reviewed[0]?.digest === reviewed[0]?.digest,
  );
  const copies = [...new Set(copying.map((other) => other.finding.path ?? ""))].sort();
  return {
    version: ANCHOR_VERSION,
    symbol,
    flagged,
    snapshot: survey.snapshotOf(finding),
    reviewed: reviewed.map((part) => ({ ...part })),
    further: (await survey.furtherOf(finding)).map((part) => ({ ...part })),
    position,
    twin: [twins.indexOf(own), twins.length],
    ...(twins.length < alike.length && { sibling: siblingOf(own) }),
    peers: nearby.filter((other) => other.symbol === symbol).length,
    copies: copies.length > MOST_COPIES ? [] : copies,
    movable: hasCode && copies.length <= MOST_COPIES,
  };
}
