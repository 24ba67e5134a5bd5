import { createHash } from "node:crypto";
import { script, styles } from "reprieve:page";
import { renderToString } from "preact-render-to-string";
import type { Audit } from "../../model/audit.ts";
import { auditJson } from "../audit/json.ts";
import { printable } from "../escape/log-text.ts";
import { AuditPage } from "./audit-page.tsx";

function hashOf(content: string): string {
  return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
}

/** Only the page's own script and styles run, nothing is fetched, and no string can become markup. */
function policy(): string {
  return [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(styles)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ].join("; ");
}

/** The first part of each list is in the markup, so the page reads without scripts. The script works from the data. */
export function* pageOf(audit: Audit): Iterable<string> {
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
${renderToString(<title>{printable(`Security Audit Report: ${audit.repository}`)}</title>)}
<style>${styles}</style>
</head>
<body>
<div id="page">${renderToString(<AuditPage audit={audit} />)}</div>
<script type="application/json" id="audit">`;
  for (const piece of auditJson(audit)) yield piece.replaceAll("<", "\\u003c");
  yield `</script>\n<script>${script}</script>\n</body>\n</html>\n`;
}
