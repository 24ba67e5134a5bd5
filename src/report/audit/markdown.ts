import type { Audit, AuditFinding, CodeLine } from "../../model/audit.ts";
import { count } from "../../model/wording.ts";
import { code, fence, prose, row, tableHead, webAddress } from "../escape/markdown.ts";
import { numbered } from "../excerpt.ts";
import type { Block, Inline, Text } from "./document.ts";
import { issueFile, isVisibleLabel, ruleOf } from "./pieces.ts";
import { findingBlocks } from "./sections/finding.ts";

/** Flagged lines start with `>`. */
function listing(lines: readonly CodeLine[], language: string | null): string {
  const marked = numbered(lines).map((line, index) => `${lines[index]?.flagged ? ">" : " "} ${line}`);
  return fence(marked.join("\n"), language?.toLowerCase().replace(/[^\w+#]/g, "-"));
}

/** Renders the audit's blocks, piece by piece, for a file that `top` leads from to the audit folder. */
export class Markdown {
  readonly #audit: Audit;
  readonly #top: string;

  constructor(audit: Audit, top = "") {
    this.#audit = audit;
    this.#top = top;
  }

  *titled(title: Text, blocks: readonly Block[], level: number): Iterable<string> {
    yield `${"#".repeat(level)} ${this.#text(title)}\n\n`;
    for (const block of blocks) yield* this.#block(block, level + 1);
  }

  finding(finding: AuditFinding, level: number): Iterable<string> {
    const title = `${finding.label}: ${ruleOf(this.#audit, finding).title}`;
    return this.titled(title, findingBlocks(this.#audit, finding), level);
  }

  *#block(block: Block, level: number): Iterable<string> {
    switch (block.kind) {
      case "heading":
        return yield* this.titled(block.text, [], level);
      case "figure":
        for (const each of block.otherwise) yield* this.#block(each, level);
        return;
      case "findings": {
        const shown = block.findings.filter(({ severity }) => severity >= block.fromSeverity);
        for (const finding of shown) yield* this.finding(finding, level);
        const rest = block.findings.length - shown.length;
        if (rest > 0)
          yield `The roadmap lists ${count(rest, "finding")} under severity ${block.fromSeverity}, each with a file of its own.\n\n`;
        return;
      }
      case "table":
        yield tableHead(block.head);
        for (let index = 0; index < block.length; index++) yield row(block.row(index).map((each) => this.#text(each)));
        return yield "\n";
      case "facts":
        return yield this.#items(
          "-",
          block.facts.map(([name, value]) => [{ strong: `${name}:` }, value].flat()),
        );
      case "list":
        return yield this.#items("-", block.items);
      case "steps":
        return yield this.#items("1.", block.items);
      case "checklist":
        return yield this.#items("- [ ]", block.items);
      case "code":
        return yield `${listing(block.lines, block.language)}\n`;
      case "verbatim":
        return yield `${fence(block.text)}\n`;
      default:
        yield `${block.kind === "alert" ? "> " : ""}${this.#text(block.text)}\n\n`;
    }
  }

  #items(bullet: string, items: readonly Text[]): string {
    const marker = (index: number): string => (bullet === "1." ? `${index + 1}.` : bullet);
    return `${items.map((item, index) => `${marker(index)} ${this.#text(item)}\n`).join("")}\n`;
  }

  #text(text: Text): string {
    return Array.isArray(text) ? text.map((piece) => this.#inline(piece)).join(" ") : this.#inline(text);
  }

  #inline(piece: Inline): string {
    if (typeof piece === "string") return prose(piece);
    if ("code" in piece) return code(piece.code);
    if ("badge" in piece) return piece.badge;
    if ("strong" in piece) return `**${piece.strong}**`;
    if ("url" in piece) return `<${webAddress(piece.url)}>`;
    if ("file" in piece) return `[${code(piece.file)}](${this.#top}${piece.file})`;
    if ("commas" in piece) return piece.commas.map((each) => this.#text(each)).join(", ");
    if ("lines" in piece)
      return piece.lines
        .map((each) => this.#text(each))
        .filter(Boolean)
        .join("<br>");
    return isVisibleLabel(piece.finding)
      ? `[${piece.finding}](${this.#top}${issueFile(piece.finding)})`
      : piece.finding;
  }
}
