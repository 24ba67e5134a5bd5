// A pull request without git or GitHub: folders stand for the commits, and the trust rules are run on them.
import { diffArrays } from "diff";
import { policyOf, triageInput } from "../../../src/commands/check.ts";
import { readScans } from "../../../src/commands/read-scans.ts";
import { digest } from "../../../src/model/digest.ts";
import { gateOf } from "../../../src/triage/gate.ts";
import { trustPolicy } from "../../../src/triage/trust/policy.ts";
import { Proposals } from "../../../src/triage/trust/proposals.ts";
import { triagePull } from "../../../src/triage/trust/triage-pull.ts";
import { scanned } from "../../support/dismissing.ts";
import { folder, workspaceOf } from "../../support/in-process.ts";

function hunksBetween(before, after) {
  const hunks = [];
  let line = 1;
  let open = null;
  for (const { added, removed, value } of diffArrays(before?.split("\n") ?? [], after?.split("\n") ?? [])) {
    if (added || removed) {
      if (!open) hunks.push({ line, added: [], removed: [] });
      open = hunks.at(-1);
      open[added ? "added" : "removed"].push(...value);
    } else open = null;
    if (!removed) line += value.length;
  }
  return hunks;
}

/** An edit is a file's new text, null to delete it, or `{ from, text, hunks }` for a rename or a binary file. */
export function changed(base, edits) {
  const files = { ...base };
  const change = new Map();
  for (const [path, edit] of Object.entries(edits)) {
    const {
      from = path in base ? path : null,
      text = base[from],
      ...more
    } = edit?.length >= 0 ? { text: edit } : { ...edit };
    const deleted = edit === null;
    delete files[from];
    if (!deleted) files[path] = text;
    const hunks = hunksBetween(base[from], files[path]);
    change.set(path, { path, from, deleted, blob: digest(text), hunks, ...more });
  }
  return { files, change };
}

/** `accepted` is true for all, or an earlier pull whose proposals were accepted. `tip` is the default branch by now. */
export async function pull(base, edits, { accepted = undefined, tip = base, scan = scanned } = {}) {
  const { files, change } = changed(base, edits);
  const workspace = workspaceOf(folder(scan(files)));
  const policyIn = (each) => policyOf(workspaceOf(folder(each)));
  const sides = { trusted: await policyIn(tip), base: await policyIn(base), offered: await policyOf(workspace) };
  const isAccepted = (key) => accepted === true || accepted?.proposals.some((each) => each.digest === key);
  const proposals = new Proposals((key) => (isAccepted(key) ? "maintainer" : null));
  const { policy, isProposed } = trustPolicy(sides, change, proposals);
  const request = { sarif: ["scan.sarif"] };
  const input = triageInput(workspace, request, policy, await readScans(workspace, request, policy.settings));
  const { triaged, listed } = await triagePull(input, change, proposals, isProposed);
  const { outcomes, problems } = triaged.report;
  return {
    gate: gateOf(outcomes, problems, proposals.all),
    states: outcomes.map(({ state }) => state),
    kinds: proposals.all.map(({ kind }) => kind),
    proposals: proposals.all,
    listed: [...listed].sort(),
    outcomes,
    problems,
  };
}
