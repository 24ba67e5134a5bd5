import type { Node } from "web-tree-sitter";

const WRITES = [
  "assignment_expression",
  "augmented_assignment_expression",
  "update_expression",
  "unary_expression",
  "call_expression",
];
const SCOPES = new Set(["block_statement", "function_body", "for_statement", "try_statement", "catch_clause"]);

/**
 * The variables that a target such as `(a, b[i].c)` writes to. The grammar binds `[]` and `.` too loosely, so that
 * `x + b[i]++` arrives as `((x + b)[i])++`: `side` says which operand the operator really touches.
 */
function rootsOf(target: Node | null | undefined, side: "left" | "right"): Node[] {
  switch (target?.type) {
    case "identifier":
      return [target];
    case "expression":
    case "parenthesized_expression":
    case "tuple_expression":
      return target.namedChildren.flatMap((child) => rootsOf(child, side));
    case "array_access":
      return rootsOf(target.childForFieldName("base"), side);
    case "member_expression":
      return rootsOf(target.childForFieldName("object"), side);
    case "binary_expression":
      return rootsOf(target.childForFieldName(side), side);
    default:
      return [];
  }
}

function writtenBy(node: Node): Node[] {
  const argument = node.childForFieldName("argument");
  if (node.type === "update_expression")
    return rootsOf(argument, argument?.startIndex === node.startIndex ? "right" : "left");
  if (node.type === "unary_expression") return node.firstChild?.type === "delete" ? rootsOf(argument, "left") : [];
  if (node.type !== "call_expression") return rootsOf(node.childForFieldName("left"), "right");
  const callee = node.childForFieldName("function")?.firstNamedChild;
  return /^(push|pop)$/.test(callee?.childForFieldName("property")?.text ?? "") ? rootsOf(callee, "right") : [];
}

function endOfScope(declaration: Node, routine: Node): number {
  let scope = declaration.parent;
  while (scope && scope.id !== routine.id && !SCOPES.has(scope.type)) scope = scope.parent;
  return (scope ?? routine).endIndex;
}

/** The names that a function assigns, deletes, pushes to or pops, apart from its own parameters and locals. */
export function assignedIn(routine: Node): string[] {
  const locals = routine.descendantsOfType(["parameter", "variable_declaration"]).map((declaration) => ({
    name: declaration.childForFieldName("name")?.text,
    start: declaration.startIndex,
    end: endOfScope(declaration, routine),
  }));
  const isLocal = ({ text, startIndex }: Node): boolean =>
    locals.some(({ name, start, end }) => name === text && start <= startIndex && startIndex < end);
  const written = routine.descendantsOfType(WRITES).flatMap(writtenBy);
  return [...new Set(written.filter((name) => !isLocal(name)).map(({ text }) => text))];
}
