import type { Node } from "web-tree-sitter";
import {
  comment,
  type Draft,
  each,
  group,
  imported,
  optionalChildren,
  type Shapes,
  statement,
  verbatim,
} from "../shapes.ts";

/** rustfmt puts braces around a lone expression when it wraps it, and a semicolon after a lone jump. */
function optionalBraces(body: Node | null, draft: Draft): void {
  if (body?.type !== "block") return;
  const [only, another] = body.namedChildren.filter((child) => !child.type.endsWith("comment"));
  if (!only || another) return;
  const jumps = only.type === "expression_statement" && /^(return|break|continue)_/.test(only.firstChild?.type ?? "");
  if (only.lastChild?.type === ";" && !jumps) return;
  optionalChildren("{", "}")(body, draft);
  if (jumps) optionalChildren(";")(only, draft);
}

export const RUST: Shapes = {
  visitors: {
    ...each("line_comment block_comment", comment),
    ...each("string_literal raw_string_literal char_literal", verbatim),
    parenthesized_expression: group,
    use_declaration: imported,
    closure_expression: (node, draft) => optionalBraces(node.childForFieldName("body"), draft),
    match_arm: (node, draft) => {
      optionalBraces(node.childForFieldName("value"), draft);
      optionalChildren(",")(node, draft);
      statement(node, draft);
    },
  },
  functions: ["function_item", "macro_definition"],
  owners: ["impl_item", "trait_item", "mod_item"],
  constants: ["const_item", "static_item"],
  bodies: ["source_file", "declaration_list"],
  attributes: ["attribute_item"],
};
