import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { BANDS } from "../../model/severity.ts";
import { count, figure } from "../../model/wording.ts";
import { printable } from "../escape/log-text.ts";
import { type Filter, filtered, isFiltering, NO_FILTER } from "./filter.ts";
import { SelectionContext, useView } from "./view.ts";

export function FilterBar({ onChange }: { onChange: (filter: Filter) => void }): VNode {
  const { audit } = useView();
  const { filter } = useContext(SelectionContext);
  const choices = useMemo(() => {
    const fired = audit.rules.filter(({ findings }) => findings.length > 0);
    return {
      state: ["open", "resurfaced", "suppressed"],
      severity: BANDS,
      tool: [...new Set(fired.map(({ tool }) => tool))],
      rule: [...new Set(fired.map(({ id }) => id))],
    };
  }, [audit]);
  const matching = filtered(audit, audit.findings, filter);
  const suppressed = matching.filter(({ state }) => state === "suppressed").length;
  const select = (key: keyof typeof choices, label: string): VNode => (
    <div class="field">
      <label for={`filter-${key}`}>{label}</label>
      <select
        id={`filter-${key}`}
        value={filter[key]}
        onChange={(event) => onChange({ ...filter, [key]: event.currentTarget.value })}
      >
        <option value="">All</option>
        {choices[key].map((choice) => (
          <option key={choice} value={choice}>
            {printable(choice)}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <search class="filters" aria-label="Filter the findings">
      <div class="field wide">
        <label for="search">Search</label>
        <input
          id="search"
          type="search"
          placeholder="Path, message, CWE, reason…"
          aria-keyshortcuts="/"
          autocomplete="off"
          value={filter.search}
          onInput={(event) => onChange({ ...filter, search: event.currentTarget.value })}
        />
      </div>
      {select("state", "State")}
      {select("severity", "Severity")}
      {select("tool", "Tool")}
      {select("rule", "Rule")}
      <p class="matches">
        <span role="status">
          {`${figure(matching.length)} of ${count(audit.findings.length, "finding")}: `}
          <a href="#findings">{`${figure(matching.length - suppressed)} visible`}</a>
          {", "}
          <a href="#suppressed">{`${figure(suppressed)} suppressed`}</a>
        </span>
        <button type="button" class="link" aria-disabled={!isFiltering(filter)} onClick={() => onChange(NO_FILTER)}>
          Clear filters
        </button>
      </p>
    </search>
  );
}
