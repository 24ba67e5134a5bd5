// Dismisses findings through the built CLI, edits the code, and looks again.
import { matches, sarif } from "../support/fixtures.ts";
import { Project } from "../support/project.ts";

export const REASON = "Only a constant that no user can reach gets here.";

/** The stand-in scanner flags every call of `run`. */
export function flagRun(files) {
  return sarif(matches(files, /\brun\([^()]*\)/, "no-run"));
}

export class Review {
  constructor(files, scanner = flagRun) {
    Object.assign(this, { files, scanner, project: new Project({ ".gitignore": "scan.sarif\n" }) });
  }

  /** Writes these changes, scans, and gives every finding by path and line. */
  async after(changes = {}) {
    this.files = Object.fromEntries(Object.entries({ ...this.files, ...changes }).filter(([, text]) => text !== null));
    this.project.write({ ...this.files, ...changes, "scan.sarif": this.scanner(this.files) });
    const report = await this.project.check();
    expect(report.problems.filter((problem) => problem.level === "error")).toEqual([]);
    return report.findings.sort((a, b) => (a.path ?? "").localeCompare(b.path ?? "") || a.line - b.line);
  }

  async statesAfter(changes) {
    return (await this.after(changes)).map((finding) => finding.state);
  }

  async dismiss(which = () => true, ...flags) {
    const ids = (await this.after()).filter(which).map((finding) => finding.id);
    const ran = await this.project.reprieve("dismiss", ...ids, "--sarif", "scan.sarif", "--reason", REASON, ...flags);
    expect(ran).toMatchObject({ code: 0 });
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
