// Replays one batch of cases: scan, dismiss, edit, scan again, and see what each method hides.
import { applied } from "./cases.mjs";
import { HARMLESS } from "./harmless-edits.mjs";
import { RIVALS } from "./rivals.mjs";
import { findingsOf, scan } from "./scanners.mjs";

export const METHODS = ["reprieve", ...Object.keys(RIVALS)];

async function scanned(scanner, files) {
  const sarif = await scan(scanner, files);
  return { files, sarif, findings: findingsOf(sarif) };
}

function findingAt(place, { rule, nth }, { findings }) {
  return findings.find((it) => it.rule === rule && it.path === place?.path && it.line === place.line && it.nth === nth);
}

/** The case's finding in the second scan. Undefined when the scanner's results do not show the edit as it was meant. */
function subjectOf(each, dismissed, before, after) {
  const [was, is] = [before, after].map(({ findings }) =>
    findings.filter((it) => it.rule === each.rule && it.path === dismissed.path),
  );
  if (each.byOrder) {
    // Slither gives no columns, so the order of findings on one line is unknown. Its wording ignores layout, though.
    const words = (finding) => finding.wording.replace(/\d+/g, "");
    const alike = (finding) => each.scanner !== "slither" || words(finding) === words(dismissed);
    return was.length === is.length ? is.filter(alike)[was.filter(alike).indexOf(dismissed)] : undefined;
  }
  if (each.addsFinding && is.length <= was.length) return undefined;
  if (each.removesFinding && is.length >= was.length) return undefined;
  return findingAt(each.subject, each, after);
}

export async function replay({ scanner, cases }, team) {
  const changes = Object.assign({}, ...cases.map((each) => each.changes));
  const before = await scanned(scanner, Object.assign({}, ...cases.map((each) => each.files)));
  const after = await scanned(scanner, applied(before.files, changes));
  const targets = cases.map((each) => findingAt(each.dismissed, each, before));
  const dismissals = targets.filter(Boolean);
  if (dismissals.length === 0) return { outcomes: cases.map((each) => ({ ...each, void: true })), strays: [] };

  await team.dismiss(before.files, before.sarif, dismissals);
  const hidden = { reprieve: after.findings.filter(await team.edit(changes, after.sarif)) };
  for (const [method, fingerprint] of Object.entries(RIVALS)) {
    const seen = new Set(dismissals.map((finding) => fingerprint(finding, before.files)));
    hidden[method] = after.findings.filter((finding) => seen.has(fingerprint(finding, after.files)));
  }

  const outcomes = cases.map((each, index) => {
    const subject = targets[index] && subjectOf(each, targets[index], before, after);
    if (!subject) return { ...each, void: true };
    // Whatever else is hidden in the case's files was never dismissed.
    const allowed = each.kind in HARMLESS ? subject : findingAt(each.original, each, after);
    const judge = (method) => ({
      kept: hidden[method].includes(subject),
      wronglyHidden: hidden[method].some((finding) => finding.path in each.changes && finding !== allowed),
    });
    return { ...each, finding: subject, ...Object.fromEntries(METHODS.map((method) => [method, judge(method)])) };
  });
  return { outcomes, strays: hidden.reprieve.filter((finding) => !(finding.path in changes)) };
}
