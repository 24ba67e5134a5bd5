import type { Node } from "web-tree-sitter";
import {
  addFragments,
  both,
  comment,
  type Draft,
  each,
  group,
  identifiersIn,
  imported,
  optionalChildren,
  quoted,
  rangeOf,
  type Shapes,
  statement,
  verbatim,
} from "../shapes.ts";

const BARE_TUPLE_PARENTS = new Set([
  "return_statement",
  "assignment",
  "for_statement",
  "expression_statement",
  "delete_statement",
]);
const optionalParentheses = optionalChildren("(", ")");

function isInert(node: Node | null): boolean {
  return node?.type === "string" && !node.namedChildren.some((part) => part.type === "interpolation");
}

function string(node: Node, draft: Draft): void {
  if (!/^[a-z]?[ft][a-z]?["']/i.test(node.firstChild?.text ?? "")) return quoted(node, draft);
  const parts = node.namedChildren;
  const holes = parts.filter((part) => part.type === "interpolation");
  const [opening, closing] = [parts[0], parts.at(-1)];
  if (!opening || !closing || holes.length === 0) return quoted(node, draft);
  // The prefix stays as a word, and the quotes go, since formatters change them.
  const quotes = opening.startIndex + opening.text.search(/["']/);
  draft.optional.push({ start: quotes, end: opening.endIndex }, rangeOf(closing));
  addFragments(opening.endIndex, closing.startIndex, holes, draft);
}

function tuple(node: Node, draft: Draft): void {
  const parent = node.parent?.type ?? "";
  const items = node.namedChildren.filter((child) => child.type !== "comment").length;
  const bare = BARE_TUPLE_PARENTS.has(parent) || (parent === "for_in_clause" && node.type === "tuple_pattern");
  if (!bare || items === 0) return;
  optionalParentheses(node, draft);
  if (items > 1) trailingComma(node, draft);
}

/** The comma before a closing parenthesis that is itself optional. */
function trailingComma(node: Node, draft: Draft): void {
  const last = node.children.findLast((child) => child.type !== ")" && child.type !== "comment");
  if (last?.type === ",") draft.optional.push(rangeOf(last));
}

export const PYTHON: Shapes = {
  visitors: {
    comment,
    line_continuation: (node, draft) => draft.optional.push(rangeOf(node)),
    string,
    format_specifier: verbatim,
    parenthesized_expression: group,
    block: (node, draft) => draft.indentedBlocks.push(rangeOf(node)),
    ...each("tuple tuple_pattern", tuple),
    with_clause: both(optionalParentheses, trailingComma),
    ...each(
      "import_from_statement future_import_statement",
      both(both(imported, statement), both(optionalParentheses, trailingComma)),
    ),
    import_statement: both(imported, statement),
    class_definition: (node, draft) => {
      const bases = node.childForFieldName("superclasses");
      if (bases?.namedChildCount === 0) draft.optional.push(rangeOf(bases));
    },
    expression_statement: (node, draft) =>
      node.namedChildCount === 1 && isInert(node.firstNamedChild)
        ? draft.optional.push(rangeOf(node))
        : statement(node, draft),
    ...each(
      `return_statement raise_statement assert_statement delete_statement pass_statement break_statement
       continue_statement global_statement nonlocal_statement print_statement exec_statement type_alias_statement`,
      statement,
    ),
  },
  functions: ["function_definition"],
  owners: ["class_definition"],
  constants: ["assignment", "augmented_assignment"],
  bodies: ["module", "block"],
  namesOfConstant: (node) => identifiersIn(node.childForFieldName("left")),
};
