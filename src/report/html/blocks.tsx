import type { VNode } from "preact";
import type { CodeLine } from "../../model/audit.ts";
import type { Block, Table } from "../audit/document.ts";
import { printable } from "../escape/log-text.ts";
import { highlighted } from "./highlight.tsx";
import { usePaging } from "./paging.tsx";
import { words } from "./words.tsx";

const ROWS = 100;

function Rows({ table }: { table: Table }): VNode {
  const [shown, more] = usePaging(table.length, ROWS);
  return (
    <>
      <table>
        <thead>
          <tr>
            {table.head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: shown }, (_slot, index) => (
            <tr key={index}>
              {table.row(index).map((cell, column) => (
                <td key={column} data-title={table.head[column]}>
                  <div class="cell">{words(cell)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

function Listing({ lines, language }: { lines: CodeLine[]; language: string | null }): VNode {
  const texts = lines.map(({ text }) => printable(text).replaceAll("\t", "    "));
  const indent = Math.min(...texts.filter(Boolean).map((text) => text.search(/\S/)));
  return (
    <pre class="listing">
      {lines.map(({ number, flagged }, index) => {
        const Line = flagged ? "mark" : "span";
        const skips = index > 0 && lines[index - 1]?.number !== number - 1;
        return (
          <Line key={number} class={skips ? "row skips" : "row"} data-number={number}>
            <code>{highlighted(texts[index]?.slice(indent) ?? "", language)}</code>
          </Line>
        );
      })}
    </pre>
  );
}

/** Any block but a figure or a list of findings. */
export function PlainBlock({ block, Heading }: { block: Block; Heading: "h3" | "h4" }): VNode | null {
  switch (block.kind) {
    case "heading":
      return <Heading>{words(block.text)}</Heading>;
    case "paragraph":
    case "note":
    case "alert":
      return <p class={block.kind}>{words(block.text)}</p>;
    case "list":
    case "checklist":
    case "steps": {
      const List = block.kind === "steps" ? "ol" : "ul";
      return (
        <List>
          {block.items.map((item, index) => (
            <li key={index}>{words(item)}</li>
          ))}
        </List>
      );
    }
    case "facts":
      return (
        <dl class="facts">
          {block.facts.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{words(value)}</dd>
            </div>
          ))}
        </dl>
      );
    case "table":
      return <Rows table={block} />;
    case "code":
      return <Listing lines={block.lines} language={block.language} />;
    case "verbatim":
      return <pre class="verbatim">{printable(block.text)}</pre>;
    default:
      return null;
  }
}
