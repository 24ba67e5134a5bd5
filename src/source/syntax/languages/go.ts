import { both, comment, each, group, imported, type Shapes, statement, verbatim } from "../shapes.ts";

export const GO: Shapes = {
  visitors: {
    comment,
    ...each("interpreted_string_literal raw_string_literal rune_literal", verbatim),
    parenthesized_expression: group,
    import_declaration: both(imported, statement),
    statement_list: (node, draft) => {
      for (const child of node.namedChildren) if (child.type !== "comment") statement(child, draft);
    },
    ...each(
      `package_clause const_spec var_spec type_spec field_declaration short_var_declaration assignment_statement
       expression_statement`,
      statement,
    ),
  },
  functions: ["function_declaration", "method_declaration", "func_literal"],
  owners: [],
  constants: ["const_spec", "var_spec"],
  bodies: ["source_file", "var_spec_list"],
  receiverOf: (node) => node.childForFieldName("receiver")?.descendantsOfType("type_identifier")[0]?.text,
};
