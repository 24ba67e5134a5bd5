import { hydrate, options, render } from "preact";
import type { Audit } from "../../../model/audit.ts";
import { AuditPage, type PageProps } from "../audit-page.tsx";

const root = document.getElementById("page") as HTMLElement;
const audit: Audit = JSON.parse(document.getElementById("audit")?.textContent ?? "");
let props: PageProps = { audit, onFilter: () => props.target && update({ target: "" }) };

let renderQueued = (): void => {};
options.debounceRendering = (queued) => {
  renderQueued = queued;
  queueMicrotask(queued);
};

/** Renders at once, nested parts too, which links and printing depend on. */
function update(change: Partial<PageProps>): void {
  props = { ...props, ...change };
  render(<AuditPage {...props} />, root);
  renderQueued();
}

function reveal(label: string): void {
  if (!/^[FS]-\d+$/.test(label)) return;
  update({ target: label });
  const card = document.getElementById(label);
  if (!(card instanceof HTMLDetailsElement)) return;
  card.open = true;
  card.scrollIntoView();
  card.querySelector("summary")?.focus({ preventScroll: true });
}

hydrate(<AuditPage {...props} />, root);
document.documentElement.classList.add("scripted");

// After the browser's own jump to the address, which cannot reach a finding that is not in the markup.
addEventListener("load", () => requestAnimationFrame(() => reveal(location.hash.slice(1))));
addEventListener("hashchange", () => reveal(location.hash.slice(1)));
// A second click on the same link changes no address.
addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.getAttribute("href") === location.hash)
    reveal(location.hash.slice(1));
});
addEventListener("beforeprint", () => update({ printing: true }));
addEventListener("afterprint", () => update({ printing: false }));
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  document.getElementById("search")?.focus();
});
