// JavaScript's and TypeScript's nodes, by Babel's parser.
import { load } from "../programs.mjs";

const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Class|ClassPrivate|Object)Method)$/;
/** What can stand between a function and the whole of its declaration. */
const DECLARES =
  /^(VariableDeclarat(or|ion)|Export\w+Declaration|AssignmentExpression|ExpressionStatement|(Class|Object)Property)$/;
const COMPOUND = /^(If|For\w*|While|DoWhile|Try|Switch|Block|Labeled)Statement$|^(Function|Class)Declaration$/;
const LEAVES = {
  NumericLiteral: "number",
  StringLiteral: "string",
  DirectiveLiteral: "string",
  TemplateElement: "verbatim",
  RegExpLiteral: "verbatim",
  JSXText: "verbatim",
  Decorator: "decorator",
};

function describeFunction(chain, text) {
  let top = 0;
  while (DECLARES.test(chain[top + 1].type) && !(chain[top + 1].declarations?.length > 1)) top++;
  const names = chain.slice(0, top + 1).map((node) => node.id ?? node.key ?? node.left?.property ?? node.left);
  const target = chain.slice(0, top + 1).find((node) => node.left?.object)?.left.object;
  const parent = chain[top + 1];
  const inside = parent.type === "Program" ? "" : `${parent.type} ${parent.start}`;
  return {
    start: chain[top].start,
    end: chain[top].end,
    name: names.findLast((each) => each?.name)?.name ?? null,
    owner: target ? text.slice(target.start, target.end) : inside,
  };
}

function stops(statement) {
  return /^(Return|Throw)Statement$/.test((statement.body?.at?.(-1) ?? statement).type);
}

export function parseJavaScript(text, path) {
  const plugins = path.endsWith(".ts") ? ["typescript"] : path.endsWith(".tsx") ? ["typescript", "jsx"] : [];
  const options = { sourceType: "unambiguous", attachComment: false, plugins: [...plugins, "decorators-legacy"] };
  const nodes = [];
  const add = (kind, { start, end }, more) => nodes.push({ kind, start, end, ...more });

  function visit(chain, key, inFunction, declaring) {
    const [node, parent] = chain;
    const isFunction = FUNCTION.test(node.type);
    if (isFunction && !inFunction) add("function", describeFunction(chain, text), describeFunction(chain, text));
    if (/^(BlockStatement|Program|SwitchCase)$/.test(parent?.type) && /^(body|consequent)$/.test(key)) {
      const guard = node.type === "IfStatement" && !node.alternate && stops(node.consequent);
      add("statement", node, { simple: !COMPOUND.test(node.type), guard });
    }
    if (/^(If|While)Statement$/.test(node.type)) add("condition", node.test, { scopeEnd: node.end });
    if (key === "params" && FUNCTION.test(parent.type)) add("parameter", node);
    if (node.type in LEAVES) add(LEAVES[node.type], node);
    if (node.type === "Identifier" && (parent.computed || !/^(property|key)$/.test(key))) {
      add(declaring ? "binding" : "name", node, { name: node.name });
    }
    if (node.type === "CallExpression" && node.callee.name) add("call", node, { name: node.callee.name });
    if (node.type === "CallExpression" && node.callee.object?.type === "ThisExpression" && !node.callee.computed) {
      add("call", node, { name: node.callee.property.name, self: true });
    }
    if (node.type === "VariableDeclarator" && parent.kind === "const" && /^(Program|Export)/.test(chain[2].type)) {
      const value = node.init && !FUNCTION.test(node.init.type) && !/^require\(/.test(text.slice(node.init.start));
      if (value && node.id.name) add("constant", node.init, { name: node.id.name, owner: "" });
    }
    for (const [field, value] of Object.entries(node)) {
      const binds = /^(id|params?)$/.test(field) || (declaring && field !== "right");
      for (const child of [value].flat()) {
        if (child?.type) visit([child, ...chain], field, inFunction || isFunction, binds);
      }
    }
  }

  try {
    visit([load("@babel/parser").parse(text, options).program], "", false, false);
  } catch (error) {
    if (error.name === "SyntaxError") return null;
    throw error;
  }
  return nodes;
}
