import { type ComponentChild, Fragment } from "preact";
import type { Inline, Text } from "../audit/document.ts";
import { printable } from "../escape/log-text.ts";

/** In a table, longer code may wrap anywhere, and shorter code stays whole. */
const LONG_CODE = 28;

function between(texts: readonly Text[], separator: string): ComponentChild {
  return texts.map((text, index) => (
    <Fragment key={index}>
      {index > 0 && separator}
      {words(text)}
    </Fragment>
  ));
}

function inline(piece: Inline): ComponentChild {
  if (typeof piece === "string") return printable(piece.trim());
  if ("code" in piece)
    return <code class={piece.code.length > LONG_CODE ? "long" : undefined}>{printable(piece.code)}</code>;
  if ("badge" in piece) return <span class={`badge ${piece.tone}`}>{piece.badge}</span>;
  if ("strong" in piece) return <strong>{piece.strong}</strong>;
  // The page may travel without its folder, so it names the other files and links to none.
  if ("file" in piece) return <span class="file">{piece.file}</span>;
  if ("commas" in piece) return between(piece.commas, ", ");
  if ("lines" in piece)
    return piece.lines.map((line, index) => (
      <span class="line" key={index}>
        {words(line)}
      </span>
    ));
  if ("url" in piece)
    return (
      <a href={piece.url} rel="noreferrer noopener">
        {piece.url}
      </a>
    );
  return (
    <a class="label" href={`#${piece.finding}`}>
      {piece.finding}
    </a>
  );
}

export function words(text: Text): ComponentChild {
  return Array.isArray(text) ? between(text, " ") : inline(text);
}
