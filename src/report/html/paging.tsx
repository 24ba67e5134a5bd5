import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { figure } from "../../model/wording.ts";
import { useView } from "./view.ts";

/** Paper gets this many pages of a list. More would hang the print dialogue. */
const PRINTED_PAGES = 10;

/** How many of a long list to show, and the control that shows more. A change of `list` starts again. */
export function usePaging(length: number, page: number, list?: unknown): [shown: number, more: VNode | null] {
  const { printing } = useView();
  const [asked, ask] = useState({ list, pages: 1 });
  const pages = asked.list === list ? asked.pages : 1;
  const shown = Math.min(length, page * Math.max(pages, printing ? PRINTED_PAGES : 1));
  if (shown === length) return [shown, null];
  return [
    shown,
    <p class="more" key="more">
      <button type="button" onClick={() => ask({ list, pages: pages * 2 })}>
        {`Show ${figure(Math.min(shown, length - shown))} more`}
      </button>
      {` ${figure(shown)} of ${figure(length)} are shown here. The audit folder has them all.`}
    </p>,
  ];
}
