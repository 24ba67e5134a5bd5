import { comment, each, group, imported, rangeOf, type Shapes, verbatim } from "../shapes.ts";

export const RUST: Shapes = {
  visitors: {
    ...each("line_comment block_comment", comment),
    ...each("string_literal raw_string_literal char_literal", verbatim),
    parenthesized_expression: group,
    use_declaration: imported,
    match_arm: (node, draft) => {
      const last = node.lastChild;
      if (last?.type === "," && node.childForFieldName("value")?.type === "block") draft.optional.push(rangeOf(last));
    },
  },
  functions: ["function_item", "macro_definition"],
  owners: ["impl_item", "trait_item", "mod_item"],
  constants: ["const_item", "static_item"],
  bodies: ["source_file", "declaration_list"],
  attributes: ["attribute_item"],
};
