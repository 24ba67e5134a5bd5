// What the edits need to know about each language. `parse` resolves to null on a syntax error, and otherwise to a
// flat list of `{ kind, start, end }`:
//
//   function    an outermost one, with its decorators; `name`, `owner`, and `modifier` for Solidity's
//   statement   one in a block; `simple` when it holds no block, `guard` when it can stop the function early
//   condition   of an `if` or `while` that ends at `scopeEnd`
//   constant    the value of a top-level constant; `name`, `owner`
//   call        of `name`; `self` when through `self` or `this`
//   decorator   also an annotation or a Solidity modifier's use; `name`
//   parameter, name (a use), binding (a declaration), number, string, docstring
//   verbatim    other text whose spacing counts
import { join } from "node:path";
import { HERE } from "../cache.mjs";
import { PYTHON, prettier } from "../programs.mjs";
import { parseJavaScript } from "./javascript.mjs";
import { askByLine, inUtf16 } from "./server.mjs";
import { parseSolidity } from "./solidity.mjs";

const program = (name) => join(HERE, "languages", name);
const python = askByLine(PYTHON, [program("python.py")]);
const go = askByLine("go", ["run", program("go.go")]);
const java = askByLine("java", [program("Nodes.java")]);

const BRACES = { comment: "//", comments: /\/\/.*|\/\*[\s\S]*?\*\//g, negate: (test) => `!(${test})` };

const javascript = {
  ...BRACES,
  parse: parseJavaScript,
  statement: "globalThis.audited = 1;",
  definition: "const auditLimit = 10;",
  parameters: ["extra, "],
  decorator: "@audited",
  format: (text, path, pick) =>
    prettier(text, path, {
      printWidth: pick([50, 140]),
      semi: pick([true, false]),
      singleQuote: pick([true, false]),
      jsxSingleQuote: pick([true, false]),
      trailingComma: pick(["all", "none"]),
      arrowParens: pick(["always", "avoid"]),
      quoteProps: pick(["as-needed", "consistent"]),
    }),
};

export const LANGUAGES = {
  python: {
    parse: async (text) => inUtf16(await python(text, "parse"), text),
    comment: "#",
    comments: /#.*/g,
    negate: (test) => `not (${test})`,
    statement: "audited = 1",
    definition: "AUDIT_LIMIT = 10",
    parameters: ["extra, ", "extra=None, "],
    decorator: "@audited",
    format: (text, _, pick) => python(text, String(pick([50, 140]))),
  },
  javascript,
  typescript: javascript,
  solidity: {
    ...BRACES,
    parse: parseSolidity,
    statement: "assert(gasleft() > 1);",
    definition: "uint256 constant AUDIT_LIMIT = 10;",
    parameters: ["uint256 extra, "],
    format: (text, path, pick) =>
      prettier(
        text,
        path,
        { printWidth: pick([50, 160]), singleQuote: pick([true, false]), bracketSpacing: pick([true, false]) },
        "prettier-plugin-solidity",
      ),
  },
  // gofmt has no width to set.
  go: {
    ...BRACES,
    parse: async (text) => inUtf16(await go(text), text),
    statement: "audited()",
    definition: "const auditLimit = 10",
    parameters: ["extra int, "],
  },
  java: {
    ...BRACES,
    parse: (text) => java(text),
    statement: "audited();",
    definition: "static final int AUDIT_LIMIT = 10;",
    parameters: ["int extra, "],
    decorator: "@Audited",
    format: (text, path, pick) => prettier(text, path, { printWidth: pick([50, 160]) }, "prettier-plugin-java"),
  },
};
