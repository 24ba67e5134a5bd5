// The policy allows no style attribute, so every length that depends on the data is an SVG attribute.
import type { VNode } from "preact";
import type { Review } from "../../model/audit.ts";
import { daysBetween } from "../../model/day.ts";
import { DUE_SOON_DAYS } from "../../model/exception.ts";
import { bandOf } from "../../model/severity.ts";
import { count, figure } from "../../model/wording.ts";
import { capitalised } from "../audit/pieces.ts";
import { releaseOf, sentencesOf, severityCounts } from "../audit/sections/summary.ts";
import { usePaging } from "./paging.tsx";
import { useView } from "./view.ts";
import { words } from "./words.tsx";

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

function Verdict(): VNode {
  const { audit } = useView();
  const { headline, tone } = releaseOf(audit);
  const band = bandOf(audit.riskScore);
  return (
    <div class="verdict">
      <p class={`score ${band}`}>
        <span>Repository Risk Score</span>
        <span class="number">
          <b>{audit.riskScore}</b>/10
        </span>
        <span class={`badge ${band}`}>{band.toUpperCase()}</span>
      </p>
      <div>
        <p class={`headline ${tone}`}>{headline}</p>
        <p>{words(sentencesOf(audit))}</p>
      </div>
    </div>
  );
}

function Severities(): VNode {
  const counts = severityCounts(useView().audit);
  const most = Math.max(...counts.map(({ visible, suppressed }) => visible + suppressed), 1);
  // One finding among thousands still gets a bar that can be seen.
  const share = (amount: number): number => (amount === 0 ? 0 : Math.max((amount / most) * 0.96, 0.02));
  return (
    <figure class="severities">
      <ol>
        {counts.map(({ severity, visible, suppressed }) => (
          <li key={severity} class={bandOf(severity)}>
            <span class="unseen">{`Severity ${severity}: ${figure(visible)} visible, ${figure(suppressed)} suppressed`}</span>
            <span class={visible + suppressed === 0 ? "amount zero" : "amount"} aria-hidden="true">
              <b>{figure(visible)}</b>
              {suppressed > 0 && <small>{`+${figure(suppressed)}`}</small>}
            </span>
            <svg aria-hidden="true">
              <rect
                class="hollow"
                x="15%"
                width="70%"
                y={percent(1 - share(visible) - share(suppressed))}
                height={percent(share(suppressed))}
              />
              <rect x="15%" width="70%" y={percent(1 - share(visible))} height={percent(share(visible))} />
            </svg>
            <span class="tick" aria-hidden="true">
              {severity}
            </span>
            {severity % 2 === 0 && (
              <span class="band" aria-hidden="true">
                {capitalised(bandOf(severity))}
              </span>
            )}
          </li>
        ))}
      </ol>
      <figcaption>
        Solid bars and bold figures are visible findings. Outlines and + figures are suppressed ones.
      </figcaption>
    </figure>
  );
}

function dueOf(days: number): [text: string, tone: string] {
  if (days < 0) return [`expired ${count(-days, "day")} ago`, "bad"];
  return [days === 0 ? "due today" : `in ${count(days, "day")}`, days <= DUE_SOON_DAYS ? "warn" : "good"];
}

function Timeline(): VNode {
  const { reviews, date } = useView().audit;
  const [shown, more] = usePaging(reviews.length, 50);
  const daysTo = (review: Review | undefined): number => daysBetween(date, review?.reviewBy ?? date);
  const [first, last] = [Math.min(daysTo(reviews[0]), 0), Math.max(daysTo(reviews[shown - 1]), 0)];
  const at = (days: number): string => percent(0.03 + (0.94 * (days - first)) / Math.max(last - first, 1));
  return (
    <figure class="timeline">
      <ol>
        {reviews.slice(0, shown).map((review, index) => {
          const days = daysTo(review);
          const [due, tone] = dueOf(days);
          return (
            <li key={index} class={tone}>
              <span>
                {words({
                  lines: [
                    `${review.kind} ${review.id}`,
                    [{ code: review.rule }, `(${count(review.findings, "finding")})`],
                  ],
                })}
              </span>
              <svg aria-hidden="true">
                <line class="today" x1={at(0)} x2={at(0)} y1="0" y2="100%" />
                <line x1={at(0)} x2={at(days)} y1="50%" y2="50%" />
                <circle cx={at(days)} cy="50%" r="6" />
              </svg>
              <span class="due">
                <time>{review.reviewBy}</time>
                <span>{due}</span>
              </span>
            </li>
          );
        })}
      </ol>
      {more}
      <figcaption>{`The dashed line is the day of this audit, ${date}.`}</figcaption>
    </figure>
  );
}

export const FIGURES = { verdict: Verdict, severities: Severities, timeline: Timeline };
