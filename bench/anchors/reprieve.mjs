// Drives the built CLI as a team would: dismiss, commit, edit, and check in a depth-1 clone.
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { run, writeFiles } from "./cache.mjs";
import { findingsOf } from "./scanners.mjs";

const REASON = "Reviewed for the benchmark, and found harmless.";

export class Team {
  /** Warnings that a scan does not fit the checkout. Every scan here is fresh, so each one is false. */
  staleScans = [];

  constructor(cli, folder) {
    Object.assign(this, { cli, folder, work: join(folder, "work"), clone: join(folder, "clone") });
    this.env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1" };
    mkdirSync(this.work, { recursive: true });
    writeFiles(folder, { ".gitconfig": "[user]\nname = Test User\nemail = test@example.com\n" });
  }

  #git(...args) {
    return run("git", args, { cwd: this.work, env: this.env });
  }

  async #commit() {
    await this.#git("add", "--all");
    await this.#git("commit", "--quiet", "--message", "Change");
  }

  #reprieve(cwd, ...args) {
    return run(process.execPath, [this.cli, ...args], { cwd, env: this.env });
  }

  async #check(cwd, name, sarif, ...args) {
    writeFiles(this.folder, { [name]: JSON.stringify(sarif) });
    const flags = ["--format", "json", "--fail-on", "none", ...args];
    const report = JSON.parse(await this.#reprieve(cwd, "check", join(this.folder, name), ...flags));
    this.staleScans.push(...report.problems.filter((problem) => problem.code === "stale-scan"));
    return report;
  }

  async dismiss(files, sarif, findings) {
    writeFiles(this.work, files);
    await this.#git("init", "--quiet");
    await this.#commit();
    const report = await this.#check(this.work, "before.sarif", sarif);
    const all = findingsOf(sarif);
    const ids = findings.map((finding) => idOf(finding, all, report));
    await this.#reprieve(
      this.work,
      "dismiss",
      ...ids,
      "--sarif",
      join(this.folder, "before.sarif"),
      "--reason",
      REASON,
    );
    await this.#commit();
  }

  /** Resolves to a test of whether a finding of the new scan is missing from the filtered SARIF. */
  async edit(changes, sarif) {
    for (const [path, text] of Object.entries(changes)) {
      if (text === null) rmSync(join(this.work, path));
      else writeFiles(this.work, { [path]: text });
    }
    await this.#commit();
    await this.#git("clone", "--quiet", "--depth", "1", pathToFileURL(this.work).href, this.clone);
    const output = join(this.folder, "filtered.sarif");
    this.report = await this.#check(this.clone, "after.sarif", sarif, "--output", output);
    const visible = new Set(findingsOf(JSON.parse(readFileSync(output, "utf8"))).map((finding) => finding.key));
    return (finding) => !visible.has(finding.key);
  }
}

/** The report has no end column, and lists chained calls that start together from the shortest up, as `all` does. */
function idOf(finding, all, report) {
  const describe = (rule, path, line, column, message) => JSON.stringify([rule, path, line, column, message.trim()]);
  const own = ({ rule, path, region, message }) => describe(rule, path, region.startLine, region.startColumn, message);
  const alike = all.filter((each) => each.path === finding.path && own(each) === own(finding));
  const fits = report.findings.filter(
    (it) => it.path === finding.path && describe(it.rule, it.path, it.line, it.column, it.message) === own(finding),
  );
  if (fits.length !== alike.length)
    throw new Error(`the report has ${fits.length} of ${alike.length}: ${own(finding)}`);
  return fits[alike.findIndex((each) => each.key === finding.key)].id;
}
