import type { Node } from "web-tree-sitter";
import {
  addFragments,
  both,
  comment,
  type Draft,
  each,
  group,
  groupUnlessUnder,
  identifiersIn,
  imported,
  optionalChildren,
  rangeOf,
  type Shapes,
  statement,
  verbatim,
} from "../shapes.ts";

const KEYED = new Set(["pair", "pair_pattern", "method_definition", "property_signature", "method_signature"]);
/** No operator can split these, so parentheses around one are a matter of taste. */
const INDIVISIBLE = new Set(["function_expression", "generator_function", "jsx_element", "jsx_self_closing_element"]);
const APPLICATIONS = new Set(["member_expression", "subscript_expression", "call_expression", "new_expression"]);

const grouping = groupUnlessUnder("if_statement while_statement do_statement switch_statement with_statement");
const optionalParentheses = optionalChildren("(", ")");

function string(node: Node, draft: Draft): void {
  // Finding a node's parent is slow, so look only at strings that could be written bare.
  const isKey =
    /^.([A-Za-z_$][\w$]*|0|[1-9]\d{0,14}).$/.test(node.text) &&
    /^(:|\?|formal_parameters|type_annotation)$/.test(node.nextSibling?.type ?? "") &&
    KEYED.has(node.parent?.type ?? "");
  draft.literals.push({ ...rangeOf(node), kind: isKey ? "key" : "quoted" });
}

function isIndivisible(node: Node | null): boolean {
  if (node?.type === "parenthesized_expression") return isIndivisible(node.firstNamedChild);
  if (node?.type === "call_expression") return isIndivisible(node.childForFieldName("function"));
  if (node?.type === "new_expression") return node.childForFieldName("arguments") !== null;
  return INDIVISIBLE.has(node?.type ?? "");
}

function parenthesized(node: Node, draft: Draft): void {
  grouping(node, draft);
  // After `new`, parentheses say how far the constructor's name goes.
  if (draft.groups.has(node.startIndex) && isIndivisible(node.firstNamedChild) && !isConstructorName(node)) {
    optionalParentheses(node, draft);
  }
}

function isConstructorName(node: Node): boolean {
  let whole = node;
  while (whole.parent?.startIndex === node.startIndex) whole = whole.parent;
  return whole.previousSibling?.type === "new";
}

/** `new A()` is `new A`, but `new A().b` is not `new A.b`. */
function construction(node: Node, draft: Draft): void {
  const list = node.childForFieldName("arguments");
  if (list?.childCount !== 2) return;
  let above = node.parent;
  while (above?.type === "parenthesized_expression") above = above.parent;
  const isApplied =
    APPLICATIONS.has(above?.type ?? "") || /\bnew\b/.test(node.childForFieldName("constructor")?.text ?? "");
  if (!isApplied) draft.optional.push(rangeOf(list));
}

function arrow(node: Node, draft: Draft): void {
  const parameters = node.childForFieldName("parameters");
  if (!parameters || !/^\(\s*[\w$]+\s*,?\s*\)$/.test(parameters.text)) return;
  for (const child of parameters.children) if (!child.isNamed) draft.optional.push(rangeOf(child));
}

function typeMembers(node: Node, draft: Draft): void {
  for (const child of node.children) {
    if (child.type === ",") draft.optional.push(rangeOf(child));
    else if (child.isNamed && child.type !== "comment") statement(child, draft);
  }
}

/** Covers TypeScript and JSX too. */
export const JAVASCRIPT: Shapes = {
  visitors: {
    comment,
    string,
    regex: verbatim,
    template_string: (node, draft) => {
      const holes = node.namedChildren.filter((part) => part.type === "template_substitution");
      addFragments(node.startIndex + 1, node.endIndex - 1, holes, draft);
    },
    jsx_text: (node, draft) => draft.literals.push({ ...rangeOf(node), kind: "markup" }),
    jsx_expression: (node, draft) => {
      if (node.endIndex - node.startIndex < 8 && /^\{(" "|' ')\}$/.test(node.text)) draft.optional.push(rangeOf(node));
    },
    parenthesized_expression: parenthesized,
    parenthesized_type: (node, draft) =>
      (node.parent?.type === "as_expression" ? optionalParentheses : group)(node, draft),
    arrow_function: arrow,
    new_expression: construction,
    union_type: (node, draft) => {
      if (node.firstChild?.type === "|") draft.optional.push(rangeOf(node.firstChild));
    },
    ...each("object_type interface_body", typeMembers),
    import_statement: both(imported, statement),
    ...each(
      `expression_statement lexical_declaration variable_declaration return_statement throw_statement break_statement
       continue_statement debugger_statement do_statement export_statement if_statement while_statement for_statement
       for_in_statement field_definition public_field_definition type_alias_declaration function_signature
       method_signature abstract_method_signature`,
      statement,
    ),
  },
  functions: [
    "function_declaration",
    "generator_function_declaration",
    "function_expression",
    "generator_function",
    "arrow_function",
    "method_definition",
    "class_static_block",
  ],
  owners: ["class_declaration", "abstract_class_declaration", "class", "internal_module"],
  constants: [
    "variable_declarator",
    "assignment_expression",
    "augmented_assignment_expression",
    "field_definition",
    "public_field_definition",
    "enum_declaration",
  ],
  bodies: ["program", "statement_block", "class_body", "object"],
  attributes: ["decorator"],
  namesOfConstant: (node) => {
    const target =
      node.childForFieldName("name") ?? node.childForFieldName("left") ?? node.childForFieldName("property");
    const property = target?.childForFieldName("property")?.text;
    // `exports.a = …` defines `a`; it says nothing about the code that uses `exports.b`.
    if (property && /^(module|exports)\b/.test(target?.text ?? "")) return property === "exports" ? [] : [property];
    if (property && /\.prototype\./.test(target?.text ?? "")) return [property];
    if (target?.childCount === 0) return [target.text];
    // `a.b = …` changes `a`, and is also what `this.b` may mean.
    return [...identifiersIn(target), ...(property ? [property] : [])];
  },
};
