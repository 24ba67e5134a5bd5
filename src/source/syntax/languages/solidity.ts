import { comment, each, group, imported, quoted, type Shapes } from "../shapes.ts";

export const SOLIDITY: Shapes = {
  visitors: {
    comment,
    ...each("string hex_string_literal unicode_string_literal", quoted),
    parenthesized_expression: group,
    import_directive: imported,
  },
  functions: ["function_definition", "modifier_definition", "constructor_definition", "fallback_receive_definition"],
  owners: ["contract_declaration", "library_declaration", "interface_declaration"],
  constants: ["state_variable_declaration", "constant_variable_declaration", "enum_declaration"],
  bodies: ["source_file", "contract_body"],
};
