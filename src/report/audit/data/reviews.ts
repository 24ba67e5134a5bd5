import type { Review, Revoked } from "../../../model/audit.ts";
import { type Dismissal, standing } from "../../../model/decision.ts";
import { placeOf } from "../../../model/finding.ts";
import { groupBy } from "../../../model/grouping.ts";
import { compareText } from "../../../model/order.ts";
import type { Report } from "../../../model/outcome.ts";
import { originOf } from "../../phrases.ts";

export function reviewsOf({ policy, outcomes, secrets }: Report): Review[] {
  const used = groupBy(outcomes, ({ suppression }) => suppression && `${suppression.kind} ${suppression.id}`);
  const exceptions = policy.exceptions
    .filter(({ status }) => status === "active")
    .map(({ id, rule, paths, justification, approvedBy, reviewBy }): Review => {
      return {
        kind: "exception",
        id,
        rule,
        scope: paths.map(({ text }) => text).join(", "),
        reason: secrets.mask(justification),
        by: approvedBy === null ? null : { name: approvedBy, source: "claimed" },
        reviewBy,
        findings: used.get(`exception ${id}`)?.length ?? 0,
      };
    });
  const dismissals = standing(policy.decisions).flatMap(({ id, finding, reason, by, reviewBy }): Review[] => {
    if (reviewBy === null) return [];
    const scope = originOf({ file: finding.path, line: finding.line });
    const findings = used.get(`dismissal ${id}`)?.length ?? 0;
    const masked = secrets.mask(reason, finding.path);
    return [{ kind: "dismissal", id, rule: finding.rule, scope, reason: masked, by, reviewBy, findings }];
  });
  const ofScanners = outcomes.flatMap(({ finding, suppression }): Review[] => {
    if (suppression?.kind !== "scanner" || suppression.reviewBy === null) return [];
    const { id, reason, by, reviewBy } = suppression;
    return [{ kind: "scanner", id, rule: finding.rule.id, scope: placeOf(finding), reason, by, reviewBy, findings: 1 }];
  });
  return [...exceptions, ...dismissals, ...ofScanners].sort(
    (a, b) => compareText(a.reviewBy, b.reviewBy) || compareText(a.id, b.id),
  );
}

export function revokedOf({ policy: { decisions }, secrets }: Report): Revoked[] {
  const dismissals = new Map(decisions.flatMap((each) => (each.kind === "dismissal" ? [[each.id, each]] : [])));
  const describe = ({ finding: { tool, rule, path, line }, reason, as, by, at }: Dismissal): Revoked["dismissal"] => ({
    tool,
    rule,
    path,
    line,
    reason: secrets.mask(reason, path),
    as,
    by,
    on: at.slice(0, 10),
  });
  return decisions
    .filter((each) => each.kind === "revocation")
    .flatMap(({ revokes, by, at, reason }) =>
      revokes.map((id): Revoked => {
        const ended = dismissals.get(id);
        const masked = secrets.mask(reason, ended?.finding.path);
        return { id, by, on: at.slice(0, 10), reason: masked, dismissal: ended ? describe(ended) : null };
      }),
    )
    .sort((a, b) => compareText(a.on, b.on) || compareText(a.id, b.id));
}
