import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  mergeTag,
  nullCoreTag,
  parseEvents,
  YAMLException,
} from "js-yaml";
import { LIMITS } from "../model/limits.ts";
import { firstIndex } from "../model/order.ts";
import { refuse } from "../model/problem.ts";
import { figure } from "../model/wording.ts";
import { EventTree, type YamlPath } from "./yaml-events.ts";

export type { YamlPath };

export interface YamlFile {
  documents: unknown[];
  /** The line of a key or item, or of the nearest thing around it that exists. */
  lineOf(path: YamlPath): number;
  /** Where a scalar's text stands, inside any quotes. */
  rangeOf(path: YamlPath): { start: number; end: number } | undefined;
}

/** Every scalar stays as it was typed, so `check_id: 007` and `version: 1.10` mean what they say. */
const AS_TYPED = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

const CONFLICT_MARKER = /^(<{7}|>{7})( |\r?$)/m;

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

function lineFinder(text: string): (offset: number) => number {
  let lineEnds: number[] | undefined;
  return (offset) => {
    lineEnds ??= [...text.matchAll(/\r\n?|\n/g)].map(({ index }) => index);
    return firstIndex(lineEnds, (end) => end >= offset) + 1;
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
