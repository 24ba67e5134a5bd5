import type { VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Audit, AuditFinding } from "../../model/audit.ts";
import { bandOf } from "../../model/severity.ts";
import { figure, oneLine, shorten } from "../../model/wording.ts";
import type { Inline } from "../audit/document.ts";
import { place, ruleOf, severityBadge } from "../audit/pieces.ts";
import { findingBlocks } from "../audit/sections/finding.ts";
import { nameOf } from "../phrases.ts";
import { PlainBlock } from "./blocks.tsx";
import { filtered, isFiltering } from "./filter.ts";
import { usePaging } from "./paging.tsx";
import { SelectionContext, useView } from "./view.ts";
import { words } from "./words.tsx";

const CARDS = 50;
/** The one finding that starts open. */
const WORST = "F-001";

function tagsOf({ state, change, nonBlockingBecause, advice }: AuditFinding): Inline[] {
  const tags: (Inline | false)[] = [
    state !== "suppressed" && nonBlockingBecause === null && { badge: "Blocks", tone: "bad" },
    state === "resurfaced" && { badge: "Resurfaced", tone: "warn" },
    change === "new" && { badge: "New", tone: "plain" },
    change === "back" && { badge: "Back", tone: "plain" },
    advice !== null && { badge: `Model: ${advice.word}`, tone: "plain" },
  ];
  return tags.filter((tag) => tag !== false);
}

function gistOf({ state, suppression, message }: AuditFinding): string {
  const hidden = state === "suppressed" && suppression;
  const gist = hidden ? `${nameOf(hidden)}: ${hidden.reason || "no justification given"}` : message.split("\n", 1)[0];
  return shorten(oneLine(gist ?? ""), 220);
}

interface CardProps {
  audit: Audit;
  finding: AuditFinding;
  open: boolean;
  /** Its body waits until it is opened, as cards come and go with every key that is typed. */
  lazy: boolean;
}

function Card({ audit, finding, open, lazy }: CardProps): VNode {
  const [opened, setOpened] = useState(false);
  const filled = open || opened || !lazy;
  const body = useMemo(
    () =>
      filled &&
      findingBlocks(audit, finding).map((block, index) => <PlainBlock key={index} block={block} Heading="h4" />),
    [audit, finding, filled],
  );
  return (
    <details id={finding.label} class={`card ${bandOf(finding.severity)}`} open={open} onToggle={() => setOpened(true)}>
      <summary>
        <span class="label">{finding.label}</span>
        <h3>{words(ruleOf(audit, finding).title)}</h3>
        <span class="tags">{words([...tagsOf(finding), severityBadge(finding.severity)])}</span>
        <span class="gist">{words([place(finding), gistOf(finding)])}</span>
      </summary>
      <div class="body">{body}</div>
    </details>
  );
}

export function FindingList({ findings }: { findings: AuditFinding[] }): VNode {
  const { audit, printing } = useView();
  const { filter, target } = useContext(SelectionContext);
  const [expanded, expand] = useState<boolean>();
  const matching = useMemo(() => filtered(audit, findings, filter), [audit, findings, filter]);
  const [shown, more] = usePaging(matching.length, CARDS, filter);
  const cards = matching.slice(0, shown);
  // A link must reach its finding even when that is filtered out or far down the list.
  const linked = findings.find(({ label }) => label === target);
  const extra = linked && !cards.includes(linked) ? [linked] : [];
  return (
    <div class="cards">
      <p class="list-bar">
        <span class={isFiltering(filter) ? "filtered" : undefined}>
          {isFiltering(filter)
            ? `Filtered: ${figure(matching.length)} of ${figure(findings.length)} match.`
            : "Worst first."}
        </span>
        <button type="button" class="link" onClick={() => expand(!expanded)}>
          {expanded ? "Collapse all" : "Expand all"}
        </button>
      </p>
      {[...extra, ...cards].map((finding) => (
        <Card
          key={finding.label}
          audit={audit}
          finding={finding}
          lazy={isFiltering(filter)}
          open={printing || finding === linked || (expanded ?? finding.label === WORST)}
        />
      ))}
      {more}
    </div>
  );
}
