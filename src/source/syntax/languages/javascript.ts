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
  rangeOf,
  type Shapes,
  statement,
  verbatim,
} from "../shapes.ts";

function string(node: Node, draft: Draft): void {
  const range = rangeOf(node);
  // Finding a node's parent is slow, so look only at strings that could be written bare.
  const isKey =
    /^.[A-Za-z_$][\w$]*.$/.test(node.text) && node.nextSibling?.type === ":" && node.parent?.type === "pair";
  draft.literals.push({ ...range, kind: isKey ? "key" : "quoted" });
}

function optionalWhenEmpty(node: Node | null, draft: Draft): void {
  if (node?.childCount === 2) draft.optional.push(rangeOf(node));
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
    parenthesized_expression: groupUnlessUnder(
      "if_statement while_statement do_statement switch_statement with_statement",
    ),
    parenthesized_type: group,
    arrow_function: arrow,
    new_expression: (node, draft) => {
      // `new A().b` needs its parentheses; `new A.b` is something else.
      if (node.nextSibling?.type !== ".") optionalWhenEmpty(node.childForFieldName("arguments"), draft);
    },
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
    return target?.childCount === 0 ? [target.text] : identifiersIn(target);
  },
};
