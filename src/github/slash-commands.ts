import MarkdownIt from "markdown-it";
import { LIMITS } from "../model/limits.ts";
import { SLASH_COMMANDS, type SlashCommand } from "../model/slash-command.ts";

const markdown = new MarkdownIt({ html: true });
// Only block structure matters here.
markdown.core.ruler.enableOnly(["normalize", "block"]);

const COMMAND = /^\/(reprieve(?:\s+|$))?\/?([\w-]*):?(?:\s+|$)(.*)$/is;
const ID = /^`?([0-9a-f]{6,64})`?[,:]?(?:\s+|$)/i;
// Phones turn two hyphens into a dash.
const FLAG = /^(?:--|[—–])([a-z][a-z-]*)(?:=(\S*))?(?:\s+|$)/i;
/** Where the text stops being the commenter's own, visible words. */
const HIDING = /<!--|-->|<\/?(?:blockquote|pre|code|details)\b/gi;

/** The commands in a comment: lines of plain, top-level text that start with one. Quotes and code hold none. */
export function parseSlashCommands(body: string): SlashCommand[] {
  if (body.length > LIMITS.commentLength * 4) return [];
  const commands: SlashCommand[] = [];
  let depth = 0;
  const enter = (text: string) => {
    for (const [tag] of text.replace(/<!--.*?-->|`[^`]*`/gs, "").matchAll(HIDING)) {
      depth = Math.max(0, depth + (tag.startsWith("</") || tag === "-->" ? -1 : 1));
    }
  };
  for (const token of markdown.parse(body, {})) {
    if (token.type === "html_block") enter(token.content);
    if (token.type !== "inline" || token.level !== 1) continue;
    let last: SlashCommand | undefined;
    let ticks = 0;
    for (const line of token.content.split("\n").map((each) => each.trim())) {
      const command = depth === 0 && ticks % 2 === 0 ? parseLine(line) : undefined;
      if (command) commands.push(command);
      else if (line.startsWith("/")) last = undefined;
      else if (last) last.reason = `${last.reason} ${line}`.trim();
      last = command ?? last;
      ticks += line.match(/`+/g)?.length ?? 0;
      enter(line);
    }
  }
  return commands;
}

function parseLine(line: string): SlashCommand | undefined {
  const [, addressed, word = "", tail = ""] = COMMAND.exec(line) ?? [];
  const name = SLASH_COMMANDS.find((each) => each === word.toLowerCase());
  // A bare command that is not ours may be another bot's.
  if (!name && !addressed) return undefined;
  const mistake = name || word === "" ? null : `there is no command "${word}"`;
  const command: SlashCommand = {
    name: name ?? "help",
    ids: [],
    force: false,
    as: null,
    reviewBy: null,
    reason: "",
    mistake,
  };
  let rest = tail;
  const take = (pattern: RegExp) => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  };
  for (;;) {
    const id = take(ID)?.[1];
    if (id) {
      command.ids.push(id.toLowerCase());
      continue;
    }
    const [, flag, joined] = take(FLAG) ?? [];
    if (!flag) break;
    const value = () => joined ?? take(/^(\S+)\s*/)?.[1] ?? "";
    if (flag === "force") command.force = true;
    else if (flag === "as") command.as = value();
    else if (flag === "review-by") command.reviewBy = value();
    else if (flag !== "reason" && flag !== "note") command.mistake ??= `there is no option "--${flag}"`;
    else if (joined) rest = `${joined} ${rest}`;
  }
  if (take(/^(?:--?|[—–:])\s+/) === null && / (?:--|[—–])force$/.test(rest)) {
    command.force = true;
    rest = rest.replace(/ \S+$/, "");
  }
  command.reason = rest.trim().replace(/^"([^"]*)"$/, "$1");
  return command;
}
