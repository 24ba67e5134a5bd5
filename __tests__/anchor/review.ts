// Dismisses findings in real files, edits the code, and looks again.

import { dismissIn } from "../support/dismissing.ts";
import { matches, sarif } from "../support/fixtures.ts";
import { decide, folder } from "../support/in-process.ts";

export const REASON = "Only a constant that no user can reach gets here.";

/** The stand-in scanner flags every call of `run`. */
export function flagRun(files) {
  return sarif(matches(files, /\brun\([^()]*\)/, "no-run"));
}

export class Review {
  constructor(files, scanner = flagRun) {
    Object.assign(this, { files, scanner, project: folder() });
  }

  /** Writes these changes, scans, and gives every finding by path and line. */
  async after(changes = {}) {
    this.files = Object.fromEntries(Object.entries({ ...this.files, ...changes }).filter(([, text]) => text !== null));
    this.project.write({ ...this.files, ...changes, "scan.sarif": this.scanner(this.files) });
    const report = await decide(this.project);
    expect(report.problems.filter((problem) => problem.level === "error")).toEqual([]);
    return report.findings.sort((a, b) => (a.path ?? "").localeCompare(b.path ?? "") || a.line - b.line);
  }

  async statesAfter(changes) {
    return (await this.after(changes)).map((finding) => finding.state);
  }

  async dismiss(which = () => true, request = {}) {
    const ids = (await this.after()).filter(which).map((finding) => finding.id);
    expect(ids).not.toEqual([]);
    await dismissIn(this.project, { reason: REASON, by: "Test User", ...request }, ({ finding }) =>
      ids.includes(finding.id),
    );
    return this;
  }

  /** The text of each decision file. */
  decisions() {
    return this.project.list(".reprieve/decisions").map((name) => this.project.read(`.reprieve/decisions/${name}`));
  }
}

/** Fails when there is nothing to replace, so that no test passes on an edit that never happened. */
export function swap(text, from, to) {
  const edited = text.replace(from, to);
  if (edited === text) throw new Error(`${from} is not in the sample`);
  return edited;
}
