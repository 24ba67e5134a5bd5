// Solidity's nodes, by the ANTLR parser in @solidity-parser/parser.
import { load } from "../programs.mjs";

const COMPOUND = /^(If|For|While|DoWhile|Try|Unchecked|InlineAssembly)Statement$|^Block$/;
const LEAVES = { NumberLiteral: "number", DecimalNumber: "number", StringLiteral: "string", HexLiteral: "verbatim" };

function stops(statement) {
  const last = statement.statements?.at(-1) ?? statement;
  return /^(Return|Revert)Statement$/.test(last.type) || /^(require|revert)$/.test(last.expression?.expression?.name);
}

function treeOf(text) {
  const { parse, ParserError } = load("@solidity-parser/parser");
  try {
    return parse(text, { range: true });
  } catch (error) {
    // The parser also trips over the tree that it builds for broken code.
    if (error instanceof ParserError || error instanceof TypeError || /Unrecognized/.test(error.message)) return null;
    throw error;
  }
}

export function parseSolidity(text) {
  const nodes = [];
  const add = (kind, { range }, more) => range && nodes.push({ kind, start: range[0], end: range[1] + 1, ...more });

  function visit(node, key, owner) {
    const { type, name } = node;
    if (/^(Function|Modifier)Definition$/.test(type) && node.body) {
      add("function", node, { name, owner, modifier: type === "ModifierDefinition" });
    }
    if (key === "statements") {
      const guard = type === "IfStatement" ? !node.falseBody && stops(node.trueBody) : stops({ ...node, type: "" });
      add("statement", node, { simple: !COMPOUND.test(type), guard });
    }
    if (/^(If|While)Statement$/.test(type)) add("condition", node.condition, { scopeEnd: node.range[1] + 1 });
    if (key === "parameters") add("parameter", node);
    if (type === "ModifierInvocation") add("decorator", node, { name });
    if (type in LEAVES) add(LEAVES[type], node);
    if (type === "Identifier") add(key === "identifier" ? "binding" : "name", node, { name });
    if (type === "FunctionCall" && node.expression.type === "Identifier") {
      add("call", node, { name: node.expression.name, self: true });
    }
    if (type === "FileLevelConstant") add("constant", node.initialValue, { name, owner });
    if (type === "StateVariableDeclaration" && node.variables[0].isDeclaredConst) {
      add("constant", node.initialValue, { name: node.variables[0].name, owner });
    }
    for (const [field, value] of Object.entries(node)) {
      for (const child of [value].flat()) {
        if (child?.type) visit(child, field, type === "ContractDefinition" ? name : owner);
      }
    }
  }

  const tree = treeOf(text);
  if (!tree) return null;
  visit(tree, "", "");
  return nodes;
}
