import { EVENT_ID, type Event, getScalarValue } from "js-yaml";
import { memo } from "../model/grouping.ts";

/** Keys and indices from the top of the file. The first is the document's index. */
export type YamlPath = readonly PropertyKey[];

/** Follows a path through the parser's flat list of events. */
export class EventTree {
  readonly #events: Event[];
  readonly #text: string;
  readonly #keys = new Map<number, Map<PropertyKey, number>>();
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
      const at = type === EVENT_ID.SEQUENCE ? Number(key) : (this.#keysOf(node).get(key) ?? -1);
      const child = children[at];
      if (child === undefined) return { offset };
      offset = Math.max(offsetOf(this.#events[child]), offset);
      node = type === EVENT_ID.SEQUENCE ? child : (children[at + 1] ?? child);
    }
    return { offset, exact: this.#events[node] };
  }

  /** Where each key stands among a mapping's children. */
  #keysOf(mapping: number): Map<PropertyKey, number> {
    return memo(this.#keys, mapping, () => {
      const keys = new Map<PropertyKey, number>();
      this.#childrenOf(mapping).forEach((child, at) => {
        const event = this.#events[child];
        if (at % 2 === 0 && event?.type === EVENT_ID.SCALAR) keys.set(getScalarValue(this.#text, event), at);
      });
      return keys;
    });
  }
}

function offsetOf(event: Event | undefined): number {
  if (!event) return 0;
  return Math.max("valueStart" in event ? event.valueStart : "start" in event ? event.start : 0, 0);
}
