import type { Node } from "web-tree-sitter";
import type { Contract, ContractFiles, Routine, Variable } from "../../model/contract.ts";
import type { Source } from "../../model/source.ts";
import { oneLine } from "../../model/wording.ts";
import { withTree } from "../syntax/parser.ts";
import { assignedIn } from "./assignments.ts";

const ROUTINES = [
  "function_definition",
  "fallback_receive_definition",
  "constructor_definition",
  "modifier_definition",
];

function childrenOf(node: Node | null, ...types: string[]): Node[] {
  return node?.children.filter((child) => types.includes(child.type)) ?? [];
}

function textOf(node: Node, field: string): string {
  return oneLine(node.childForFieldName(field)?.text ?? "");
}

function routineOf(node: Node, contract: string): Routine {
  const keyword = node.firstChild?.text ?? "";
  const declared = textOf(node, "name") || (keyword === "function" ? "fallback" : keyword);
  // Before Solidity 0.5 a constructor bore its contract's name, a function was public unless it said otherwise, and
  // `view` was spelt `constant`.
  const name = declared === contract ? "constructor" : declared;
  const invoked = childrenOf(node, "modifier_invocation").map(({ text }) => oneLine(text));
  const unstated = invoked.includes("constant") ? "view" : "nonpayable";
  const callable = name !== "constructor" && keyword !== "modifier";
  return {
    name,
    signature: `${name}(${childrenOf(node, "parameter").map((parameter) => textOf(parameter, "type"))})`,
    line: node.startPosition.row + 1,
    endLine: node.endPosition.row + 1,
    visibility: callable ? (childrenOf(node, "visibility")[0]?.text ?? "public") : null,
    mutability: childrenOf(node, "state_mutability")[0]?.text ?? unstated,
    modifiers: invoked.filter((modifier) => modifier !== "constant"),
    assigns: assignedIn(node),
  };
}

function variableOf(node: Node): Variable {
  return {
    name: textOf(node, "name"),
    type: textOf(node, "type"),
    line: node.startPosition.row + 1,
    kind: (["constant", "immutable"] as const).find((word) => childrenOf(node, word).length > 0) ?? "mutable",
    private: textOf(node, "visibility") === "private",
    initialised: node.childForFieldName("value") !== null,
  };
}

function contractsIn(root: Node, path: string): Contract[] {
  const imports = childrenOf(root, "import_directive").map((node) => textOf(node, "source").slice(1, -1));
  return root.descendantsOfType(["contract_declaration", "library_declaration"]).map((node) => {
    const name = textOf(node, "name");
    const body = node.childForFieldName("body");
    return {
      name,
      path,
      imports,
      bases: childrenOf(node, "inheritance_specifier").map((base) => textOf(base, "ancestor").replace(/^.*\./, "")),
      routines: childrenOf(body, ...ROUTINES)
        .filter((routine) => routine.childForFieldName("body"))
        .map((routine) => routineOf(routine, name)),
      variables: childrenOf(body, "state_variable_declaration").map(variableOf),
    };
  });
}

/** What Foundry and npm projects keep beside their own contracts: dependencies, tests and scripts. */
export function isAncillary(path: string, source: Source): boolean {
  const library = /^(|.*?\/)lib\//.exec(path);
  return /\.[ts]\.sol$|(^|\/)node_modules\//.test(path) || (!!library && source.exists(`${library[1]}foundry.toml`));
}

export async function readContracts(paths: readonly string[], source: Source): Promise<Omit<ContractFiles, "leftOut">> {
  const contracts: Contract[] = [];
  const unparsed: string[] = [];
  for (const path of paths) {
    // A file has an outline only when it is within the parser's limits of size and depth.
    const outline = await source.outline(path);
    const text = source.file(path)?.text ?? "";
    const found = outline && (await withTree(text, "solidity", (root) => contractsIn(root, path)));
    contracts.push(...(found ?? []));
    if (!found || outline.errors.length > 0) unparsed.push(path);
  }
  return { contracts, unparsed };
}
