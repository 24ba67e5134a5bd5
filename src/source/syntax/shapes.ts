import type { Node } from "web-tree-sitter";
import type { Range } from "../../model/source.ts";
import type { Literal } from "../../model/syntax.ts";

/** The lists of an outline that a language's nodes add to. */
export interface Draft {
  comments: Range[];
  optional: Range[];
  literals: Literal[];
  groups: Set<number>;
  statementEnds: number[];
  indentedBlocks: Range[];
  imports: Range[];
}

export type Visitor = (node: Node, draft: Draft) => void;

/** How one language's syntax tree is read. Every string is a node type of its grammar. */
export interface Shapes {
  visitors: Record<string, Visitor>;
  /** Nodes with a body that runs later. */
  functions: readonly string[];
  /** Classes, contracts and modules. */
  owners: readonly string[];
  /** Declarations that count as constants when they stand outside any function. */
  constants: readonly string[];
  /** Nodes whose children are whole statements or members. */
  bodies: readonly string[];
  /** Siblings that belong to the definition after them. */
  attributes?: readonly string[];
  namesOfConstant?(node: Node): string[];
  /** For a method that is declared outside its type. */
  receiverOf?(node: Node): string | undefined;
}

export function rangeOf(node: Node): Range {
  return { start: node.startIndex, end: node.endIndex };
}

/** The same visitor for several node types. */
export function each(types: string, visitor: Visitor): Record<string, Visitor> {
  return Object.fromEntries(types.split(/\s+/).map((type) => [type, visitor]));
}

export const comment: Visitor = (node, draft) => draft.comments.push(rangeOf(node));
export const imported: Visitor = (node, draft) => draft.imports.push(rangeOf(node));
export const quoted: Visitor = (node, draft) => draft.literals.push({ ...rangeOf(node), kind: "quoted" });
export const verbatim: Visitor = (node, draft) => draft.literals.push({ ...rangeOf(node), kind: "verbatim" });
export const group: Visitor = (node, draft) => draft.groups.add(node.startIndex);
export const statement: Visitor = (node, draft) => draft.statementEnds.push(node.endIndex);

export function both(first: Visitor, second: Visitor): Visitor {
  return (node, draft) => {
    first(node, draft);
    second(node, draft);
  };
}

/** A group, unless it is the pair of parentheses that one of these statements requires. */
export function groupUnlessUnder(types: string): Visitor {
  const required = new Set(types.split(" "));
  return (node, draft) => {
    if (!required.has(node.parent?.type ?? "")) group(node, draft);
  };
}

/** Marks a node's own punctuation of these types as optional. */
export function optionalChildren(...types: string[]): Visitor {
  return (node, draft) => {
    for (const child of node.children) if (types.includes(child.type)) draft.optional.push(rangeOf(child));
  };
}

/** The text between a template's holes, from `start` to `end`. */
export function addFragments(start: number, end: number, holes: readonly Node[], draft: Draft): void {
  let from = start;
  for (const hole of holes) {
    draft.literals.push({ start: from, end: hole.startIndex, kind: "fragment" });
    from = hole.endIndex;
  }
  draft.literals.push({ start: from, end, kind: "fragment" });
}

export function identifiersIn(node: Node | null): string[] {
  return (
    node?.descendantsOfType(["identifier", "shorthand_property_identifier_pattern"]).map((name) => name.text) ?? []
  );
}
