import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  getScalarValue,
  mergeTag,
  nullCoreTag,
  parseEvents,
  YAMLException,
} from "js-yaml";
import { LIMITS } from "../model/limits.ts";
import { refuse } from "../model/problem.ts";
import { figure } from "../model/wording.ts";

/** Keys and indices from the top of the file. The first is the document's index. */
export type YamlPath = readonly PropertyKey[];

export interface YamlFile {
  documents: unknown[];
  /** The line of a key or item, or of the nearest thing around it that exists. */
  lineOf(path: YamlPath): number;
  /** Where a scalar's text stands, inside any quotes. */
  rangeOf(path: YamlPath): { start: number; end: number } | undefined;
}

/** Every scalar stays as it was typed, so `check_id: 007` and `version: 1.10` mean what they say. */
const AS_TYPED = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

export const CONFLICT_MARKER = /^(<{7}|>{7})( |\r?$)/m;

/** `typed` reads numbers and booleans, for files that reprieve wrote itself. */
export function parseYaml(text: string, file: string, { typed = false } = {}): YamlFile {
  const lineAt = lineFinder(text);
  const conflict = text.includes("<<<<<<<") || text.includes(">>>>>>>") ? CONFLICT_MARKER.exec(text) : null;
  if (conflict) {
    refuse("merge-conflict", "holds an unresolved merge conflict", "resolve it", {
      file,
      line: lineAt(conflict.index),
    });
  }
  let events: Event[];
  let documents: unknown[];
  try {
    events = parseEvents(text, { maxDepth: LIMITS.yamlDepth });
    documents = constructFromEvents(events, {
      source: text,
      schema: typed ? CORE_SCHEMA : AS_TYPED,
      maxAliases: LIMITS.yamlAliases,
    });
  } catch (thrown) {
    if (!(thrown instanceof YAMLException)) throw thrown;
    const line = thrown.mark ? thrown.mark.line + 1 : null;
    refuse("invalid-yaml", `is not valid YAML: ${thrown.reason}`, helpFor(thrown.reason), { file, line });
  }
  if (events.some((event) => event.type === EVENT_ID.ALIAS) && expandsPastLimit(documents)) {
    refuse("too-large", `its aliases expand to more than ${figure(LIMITS.yamlValues)} values`, "write the values out", {
      file,
    });
  }
  const tree = new EventTree(events, text);
  return {
    documents,
    lineOf: (path) => lineAt(tree.find(path).offset),
    rangeOf: (path) => {
      const { exact } = tree.find(path);
      return exact?.type === EVENT_ID.SCALAR ? { start: exact.valueStart, end: exact.valueEnd } : undefined;
    },
  };
}

function helpFor(reason: string): string {
  if (/alias|anchor|tag/.test(reason)) return "put quotes around a value that starts with *, & or !";
  if (/escape|hexadecimal/.test(reason)) return "use single quotes around a value that holds backslashes";
  if (/\btab/.test(reason)) return "indent with spaces";
  if (/duplicate/.test(reason)) return "give each key once; separate several exceptions with a line of ---";
  return "check the indentation, and put quotes around a value that holds a colon";
}

/** Counts on from the last question, since lines are mostly asked for in order. */
function lineFinder(text: string): (offset: number) => number {
  let [from, line] = [0, 1];
  return (offset) => {
    if (offset < from) [from, line] = [0, 1];
    const breaks = /\r\n?|\n/g;
    for (breaks.lastIndex = from; breaks.test(text) && breaks.lastIndex <= offset; line++) from = breaks.lastIndex;
    return line;
  };
}

function expandsPastLimit(documents: unknown[]): boolean {
  const pending = [...documents];
  for (let seen = 0; pending.length > 0; seen++) {
    if (seen + pending.length > LIMITS.yamlValues) return true;
    const value = pending.pop();
    if (typeof value === "object" && value !== null) for (const child of Object.values(value)) pending.push(child);
  }
  return false;
}

/** Follows a path through the parser's flat list of events. */
class EventTree {
  readonly #events: Event[];
  readonly #text: string;
  readonly #children = new Map<number, number[]>();

  constructor(events: Event[], text: string) {
    this.#events = events;
    this.#text = text;
  }

  #childrenOf(parent: number): number[] {
    const known = this.#children.get(parent);
    if (known) return known;
    const children: number[] = [];
    for (let index = parent + 1, depth = 0; index < this.#events.length && depth >= 0; index++) {
      const type = this.#events[index]?.type;
      if (depth === 0 && type !== EVENT_ID.POP) children.push(index);
      if (type === EVENT_ID.POP) depth--;
      else if (type !== EVENT_ID.SCALAR && type !== EVENT_ID.ALIAS) depth++;
    }
    this.#children.set(parent, children);
    return children;
  }

  find([document, ...keys]: YamlPath): { offset: number; exact?: Event } {
    let node = (this.#childrenOf(-1)[Number(document)] ?? 0) + 1;
    let offset = offsetOf(this.#events[node]);
    for (const key of keys) {
      const type = this.#events[node]?.type;
      if (type !== EVENT_ID.SEQUENCE && type !== EVENT_ID.MAPPING) return { offset };
      const children = this.#childrenOf(node);
      const at =
        type === EVENT_ID.SEQUENCE
          ? Number(key)
          : children.findIndex((child, index) => index % 2 === 0 && this.#isKey(child, key));
      const child = children[at];
      if (child === undefined) return { offset };
      offset = Math.max(offsetOf(this.#events[child]), offset);
      node = type === EVENT_ID.SEQUENCE ? child : (children[at + 1] ?? child);
    }
    return { offset, exact: this.#events[node] };
  }

  #isKey(index: number, key: PropertyKey): boolean {
    const event = this.#events[index];
    return event?.type === EVENT_ID.SCALAR && getScalarValue(this.#text, event) === key;
  }
}

function offsetOf(event: Event | undefined): number {
  if (!event) return 0;
  return Math.max("valueStart" in event ? event.valueStart : "start" in event ? event.start : 0, 0);
}
