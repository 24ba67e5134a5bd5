import { addDays } from "../model/day.ts";
import { DUE_SOON_DAYS } from "../model/exception.ts";
import { placeOf } from "../model/finding.ts";
import { compareText } from "../model/order.ts";
import type { Report } from "../model/outcome.ts";
import { shorten } from "../model/wording.ts";
import { code, prose, row, tableHead } from "./escape/markdown.ts";
import { originOf } from "./phrases.ts";
import { fitting } from "./pull-request/summary-comment.ts";

/** An owner written as a GitHub name is mentioned, since telling them is the issue's purpose. */
function ownerCell(owner: string | null): string {
  return owner !== null && /^@[\w-]+(\/[\w-]+)?$/.test(owner) ? owner : prose(shorten(owner ?? "", 100));
}

/** What has expired or falls due. The text holds no count of days, so it changes only when the list does. */
export function trackingIssue({ exceptions, outcomes, today, secrets }: Report): {
  title: string;
  body: string;
  due: boolean;
} {
  const items = [
    ...exceptions
      .filter(({ exception }) => exception.status === "active")
      .map(({ exception: { id, name, reviewBy, owner, origin } }) => ({
        reviewBy,
        owner,
        what: `${id} ${name}`,
        where: originOf(origin),
      })),
    ...outcomes.flatMap(({ finding, suppression }) => {
      if (suppression?.kind !== "dismissal" || suppression.reviewBy === null) return [];
      const { by, reviewBy } = suppression;
      const owner = by && `${by.source === "github" ? "@" : ""}${by.name}`;
      return { reviewBy, owner, what: `Dismissal of ${finding.rule.key} (${finding.id})`, where: placeOf(finding) };
    }),
  ];
  const rows = items
    .filter(({ reviewBy }) => reviewBy <= addDays(today, DUE_SOON_DAYS))
    .sort((a, b) => compareText(a.reviewBy, b.reviewBy))
    .map(({ reviewBy, owner, what, where }) =>
      row([
        reviewBy < today ? "**Expired**" : "Due",
        reviewBy,
        prose(shorten(secrets.mask(what), 200)),
        ownerCell(owner),
        code(shorten(where, 200)),
      ]),
    );
  const body = `${tableHead(["State", "Review by", "What", "Owner", "Where"])}${fitting(rows).text}
Review each one, then fix the code or renew it with \`reprieve exception renew\` or \`reprieve reconfirm\`. reprieve rewrites this text, and closes the issue when nothing is due.`;
  return {
    title: "Suppressions due for review",
    body: rows.length > 0 ? body : "Nothing is due for review.",
    due: rows.length > 0,
  };
}
