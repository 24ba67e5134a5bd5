/** What one of our comments is, kept in a hidden first line. Comments outlive releases, so fields are only added. */
export type Tag =
  | { kind: "summary" }
  | { kind: "tracking" }
  | { kind: "finding"; id: string; tool: string; state: string }
  /** `warned` is a commit that the commenter was told to look at. */
  | { kind: "reply"; to: string; warned: string | null };

export function tagged(tag: Tag, body: string): string {
  const { kind, ...fields } = tag;
  const set = Object.entries(fields).filter((field): field is [string, string] => typeof field[1] === "string");
  // An HTML comment ends at "--".
  const query = new URLSearchParams(set).toString().replaceAll("-", "%2D");
  return `<!-- reprieve:1 ${kind} ${query} -->\n${body}`;
}

/** Only the very start of a comment counts, since scanner text further down could imitate a tag. */
export function untag(text: string): { tag: Tag; body: string } | undefined {
  const match = /^<!-- reprieve:1 (\w+) (\S*) -->\r?\n/.exec(text);
  if (!match) return undefined;
  const [line, kind, query] = match;
  const fields = new URLSearchParams(query);
  const field = (name: string) => fields.get(name) ?? "";
  const body = text.slice(line.length);
  if (kind === "summary" || kind === "tracking") return { tag: { kind }, body };
  if (kind === "finding") return { tag: { kind, id: field("id"), tool: field("tool"), state: field("state") }, body };
  if (kind === "reply") return { tag: { kind, to: field("to"), warned: fields.get("warned") }, body };
  return undefined;
}
