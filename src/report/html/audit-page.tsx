import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Audit } from "../../model/audit.ts";
import type { Block, Section } from "../audit/document.ts";
import { sectionsOf } from "../audit/sections/all.ts";
import { PlainBlock } from "./blocks.tsx";
import { FIGURES } from "./figures.tsx";
import { type Filter, NO_FILTER } from "./filter.ts";
import { FilterBar } from "./filter-bar.tsx";
import { FindingList } from "./finding-list.tsx";
import { SelectionContext, ViewContext } from "./view.ts";
import { words } from "./words.tsx";

export interface PageProps {
  audit: Audit;
  /** The label of the finding that the address points at. */
  target?: string;
  printing?: boolean;
  /** Called when the reader changes a filter. */
  onFilter?: () => void;
}

const FILTERED_SECTIONS = ["findings", "suppressed"];

function AnyBlock({ block }: { block: Block }): VNode {
  if (block.kind === "findings") return <FindingList findings={block.findings} />;
  if (block.kind !== "figure") return <PlainBlock block={block} Heading="h3" />;
  const Figure = FIGURES[block.figure];
  return <Figure />;
}

function sectionOf({ id, title, blocks }: Section): VNode {
  return (
    <section key={id} id={id} aria-labelledby={`${id}-title`}>
      <h2 id={`${id}-title`}>{title}</h2>
      {blocks.map((block, index) => (
        <AnyBlock key={index} block={block} />
      ))}
    </section>
  );
}

export function AuditPage({ audit, target = "", printing = false, onFilter }: PageProps): VNode {
  const [filter, setFilter] = useState(NO_FILTER);
  const sections = useMemo(() => sectionsOf(audit), [audit]);
  const rendered = useMemo(() => sections.map(sectionOf), [sections]);
  const view = useMemo(() => ({ audit, printing }), [audit, printing]);
  const from = sections.findIndex(({ id }) => FILTERED_SECTIONS.includes(id));
  const to = from + FILTERED_SECTIONS.length;
  const change = (next: Filter): void => {
    setFilter(next);
    onFilter?.();
  };
  return (
    <ViewContext.Provider value={view}>
      <a class="skip" href="#summary">
        Skip to the report
      </a>
      <header>
        <p class="kicker">Security Audit Report</p>
        <h1>{words(audit.repository)}</h1>
        <p class="edition">{[audit.name, audit.date, audit.commit?.slice(0, 12)].filter(Boolean).join(" · ")}</p>
      </header>
      <nav aria-label="Contents">
        <ol>
          {sections.map(({ id, title }) => (
            <li key={id}>
              <a href={`#${id}`}>{title}</a>
            </li>
          ))}
        </ol>
      </nav>
      <main>
        {rendered.slice(0, from)}
        <SelectionContext.Provider value={{ filter, target }}>
          <div>
            {audit.findings.length > 0 && <FilterBar onChange={change} />}
            {rendered.slice(from, to)}
          </div>
        </SelectionContext.Provider>
        {rendered.slice(to)}
      </main>
    </ViewContext.Provider>
  );
}
