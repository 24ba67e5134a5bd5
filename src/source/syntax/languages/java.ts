import { comment, each, groupUnlessUnder, imported, type Shapes, verbatim } from "../shapes.ts";

export const JAVA: Shapes = {
  visitors: {
    ...each("line_comment block_comment", comment),
    ...each("string_literal character_literal", verbatim),
    parenthesized_expression: groupUnlessUnder(
      "if_statement while_statement do_statement switch_expression synchronized_statement",
    ),
    import_declaration: imported,
  },
  functions: [
    "method_declaration",
    "constructor_declaration",
    "compact_constructor_declaration",
    "static_initializer",
    "lambda_expression",
  ],
  owners: ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"],
  constants: ["field_declaration", "constant_declaration", "enum_constant"],
  bodies: ["program", "class_body", "interface_body", "enum_body", "enum_body_declarations"],
  namesOfConstant: (node) =>
    [node, ...node.childrenForFieldName("declarator")].flatMap((each) => each.childForFieldName("name")?.text ?? []),
};
