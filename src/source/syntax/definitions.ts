import type { Node } from "web-tree-sitter";
import type { Range } from "../../model/source.ts";
import type { Definition } from "../../model/syntax.ts";
import { rangeOf, type Shapes } from "./shapes.ts";

/** Outermost functions, and the constants outside them, in source order. */
export function readDefinitions(root: Node, shapes: Shapes): Definition[] {
  const definitions: Definition[] = [];
  const owners: (Range & { name: string })[] = [];
  let functionEnd = 0;
  for (const node of root.descendantsOfType([...shapes.functions, ...shapes.owners, ...shapes.constants])) {
    // `class` is both a node and a keyword.
    if (node.startIndex < functionEnd || !node.isNamed) continue;
    while (owners.length > 0 && (owners.at(-1)?.end ?? 0) <= node.startIndex) owners.pop();
    if (shapes.owners.includes(node.type)) {
      const name = node.childForFieldName("name") ?? node.childForFieldName("type");
      owners.push({ ...rangeOf(node), name: /[\w$]+/.exec(name?.text ?? "")?.[0] ?? "class" });
      continue;
    }
    const ownerNames = owners.map((owner) => owner.name);
    if (shapes.constants.includes(node.type)) {
      const names = shapes.namesOfConstant?.(node) ?? node.childrenForFieldName("name").map((name) => name.text);
      for (const name of names) definitions.push({ ...rangeOf(node), kind: "constant", name, owners: ownerNames });
      continue;
    }
    const whole = wholeStatement(node, shapes);
    const receiver = shapes.receiverOf?.(node);
    const range = { start: startWithAttributes(whole, shapes), end: whole.endIndex };
    const { name, holder } = nameOf(node, whole);
    // `const f = () => …` has just been taken for a constant.
    if (definitions.at(-1)?.name === name && (definitions.at(-1)?.start ?? -1) >= range.start) definitions.pop();
    definitions.push({
      ...range,
      kind: node.type === "modifier_definition" ? "modifier" : "function",
      name,
      owners: [...ownerNames, ...[receiver ?? holder].filter((owner) => owner !== undefined)],
    });
    functionEnd = range.end;
  }
  return definitions.sort((a, b) => a.start - b.start);
}

/** A callback's header is the call that it is passed to: the route and the middleware stand there. */
function wholeStatement(node: Node, shapes: Shapes): Node {
  let whole = node;
  for (let parent = whole.parent; parent && !shapes.bodies.includes(parent.type); parent = whole.parent) {
    if (parent.type === "ERROR") break;
    whole = parent;
  }
  return whole;
}

function startWithAttributes(node: Node, shapes: Shapes): number {
  let start = node.startIndex;
  if (!shapes.attributes) return start;
  for (let before = node.previousNamedSibling; before; before = before.previousNamedSibling) {
    // A decorator that the grammar cannot follow still guards the function.
    if (shapes.attributes.includes(before.type) || (before.isError && before.text[0] === "@"))
      start = before.startIndex;
    else if (!before.type.endsWith("comment")) break;
  }
  return start;
}

/** The function's own name, else what it is assigned to, else the call that receives it. */
function nameOf(node: Node, whole: Node): { name: string; holder?: string } {
  const bare = (text: string): string => text.replace(/[\s"'`]+/g, "").slice(0, 100);
  const holder = whole.parent?.type === "object" ? holderOf(whole.parent) : undefined;
  if (!node.type.endsWith("_expression") && !node.type.endsWith("_function") && node.type !== "func_literal") {
    return { name: bare(node.childForFieldName("name")?.text ?? /\w+/.exec(node.text)?.[0] ?? ""), holder };
  }
  let call: string | undefined;
  for (let above = node.parent; above && above.startIndex >= whole.startIndex; above = above.parent) {
    const target = ["name", "key", "left", "property"].map((field) => above?.childForFieldName(field)).find(Boolean);
    if (target && !/^(member|binary|call)_expression$|invocation/.test(above.type)) {
      const path = bare(target.text)
        .split(".")
        .filter((part) => part !== "prototype");
      return { name: path.at(-1) ?? "", holder: holder ?? path.at(-2) };
    }
    if (above.type === "call_expression") {
      const callee = bare(above.childForFieldName("function")?.text ?? "");
      const label = above.childForFieldName("arguments")?.namedChildren.find((argument) => argument.type === "string");
      call = /^[\w$.]+$/.test(callee) ? `${callee}(${bare(label?.text ?? "")})` : call;
    }
    if (above.id === whole.id) break;
  }
  return { name: node.childForFieldName("name")?.text ?? call ?? "(anonymous)", holder };
}

/** The variable or key that holds an object literal. */
function holderOf(object: Node): string {
  const target = ["name", "key", "left"].map((field) => object.parent?.childForFieldName(field)).find(Boolean);
  return /[\w$]+(?=["']?$)/.exec(target?.text.slice(-100) ?? "")?.[0] ?? "object";
}
