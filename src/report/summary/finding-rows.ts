import type { Finding, Rule } from "../../model/finding.ts";
import { memo } from "../../model/grouping.ts";
import type { Outcome, Suppression } from "../../model/outcome.ts";
import type { Source } from "../../model/source.ts";
import { shorten } from "../../model/wording.ts";
import { cell, code, encodePath, prose, runOn } from "../escape/markdown.ts";
import { accountOf, NON_BLOCKING, nameOf, notesOf, particularsOf, severityLabel } from "../phrases.ts";

const MESSAGE_LENGTH = 500;

/**
 * Table rows for findings. What many rows share is escaped once. A `brief` row leaves out the message and the notes,
 * but never a justification.
 */
export class FindingRows {
  readonly #source: Source;
  readonly #blobUrl: string;
  readonly #rules = new Map<Rule, string>();
  readonly #messages = new Map<Rule, { message: string; text: string }>();
  readonly #places = new Map<string, (line: number | undefined) => string>();
  readonly #suppressions = new Map<Suppression, string>();
  readonly #texts = new Map<string, string>();

  /** `blobUrl` is what a repository path is appended to, for a link. Empty gives relative links. */
  constructor(source: Source, blobUrl: string) {
    this.#source = source;
    this.#blobUrl = blobUrl;
  }

  static readonly VISIBLE = ["Severity", "Location", "Finding", "Status", "Id"];
  static readonly SUPPRESSED = ["Severity", "Location", "Finding", "Suppressed by", "Justification", "Id"];

  visible(outcome: Outcome, brief: boolean): string {
    const { finding, lapse, suppression, nonBlockingBecause } = outcome;
    let status = nonBlockingBecause ? `Not blocking: ${NON_BLOCKING[nonBlockingBecause]}` : "**Blocking**";
    if (lapse && suppression)
      status += `<br>Back because ${this.#text(lapse.detail)}.<br>Was hidden by ${this.#text(accountOf(suppression))}`;
    if (!brief) for (const note of notesOf(outcome)) status += `<br>Note: ${this.#text(note)}`;
    return `${this.#opening(finding, brief)}${status} | \`${finding.id}\` |\n`;
  }

  suppressed({ finding, suppression }: Outcome, brief: boolean): string {
    const by =
      suppression &&
      (this.#suppressions.get(suppression) ??
        memo(this.#suppressions, suppression, () => suppressionCells(suppression)));
    return `${this.#opening(finding, brief)}${by} | \`${finding.id}\` |\n`;
  }

  place({ path, span }: Pick<Finding, "path" | "span">): string {
    if (path === null) return "no location";
    return (this.#places.get(path) ?? memo(this.#places, path, () => this.#linker(path)))(span?.line);
  }

  #linker(path: string): (line: number | undefined) => string {
    const label = cell(code(path));
    const closing = /\s?`+$/.exec(label)?.[0] ?? "";
    const opening = label.slice(0, label.length - closing.length);
    const target = this.#source.exists(path) ? this.#blobUrl + encodePath(path) : undefined;
    return (line) => {
      const text = line === undefined ? label : `${opening}:${line}${closing}`;
      return target === undefined ? text : `[${text}](${target}${line === undefined ? "" : `#L${line}`})`;
    };
  }

  #opening(finding: Finding, brief: boolean): string {
    const { rule, tool, severity, overriddenFrom, message } = finding;
    const name =
      this.#rules.get(rule) ??
      memo(this.#rules, rule, () => cell(`${code(shorten(rule.id, 300))} (${prose(shorten(tool.name, 100))})`));
    const overridden = overriddenFrom === null ? "" : ` (overridden from ${overriddenFrom})`;
    const said = brief ? "" : `<br>${this.#message(rule, message)}`;
    return `| ${severityLabel(severity)}${overridden} | ${this.place(finding)} | ${name}${said} | `;
  }

  /** A rule's findings often say the same. */
  #message(rule: Rule, message: string): string {
    const last = this.#messages.get(rule);
    if (last?.message === message) return last.text;
    const text = cell(runOn(shorten(message, MESSAGE_LENGTH)));
    this.#messages.set(rule, { message, text });
    return text;
  }

  #text(text: string): string {
    return this.#texts.get(text) ?? memo(this.#texts, text, () => cell(prose(text)));
  }
}

function suppressionCells(suppression: Suppression): string {
  const by = prose(`${nameOf(suppression)}\n${particularsOf(suppression)}`);
  return `${cell(by)} | ${suppression.reason === "" ? "_No reason given._" : cell(prose(suppression.reason))}`;
}
